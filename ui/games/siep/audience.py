"""The search as the class sees it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import ceil
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtCore import QRectF, Qt

from console.game import Game
from console.games.siep.view import RowView, SearchView, result_text
from console.games.siep.words.narration import kind_titles
from console.i18n import _
from ui.audience.pieces import Dice, Feature, Live, Panel, Scene, Text, Timer, centred, cut, glyph, grid
from ui.audience.scenes import GameScenes, Seen
from ui.bridge import Bridge, Presented, Timing
from ui.games.siep.record import RecordGrid
from ui.games.siep.school import School
from ui.games.siep.table_art import card_icon, cards_of, team_icon
from ui.games.siep.turn import TurnPanel

if TYPE_CHECKING:
    from console.games.siep.game import Siep

_ROW = 74
_ASKING = ("show", "answer", "close")
_ON_THE_TABLE = ("move", *_ASKING)


class _LargeRecord(RecordGrid):
    """Fewer rows than on the console, in larger lettering."""

    def __init__(self) -> None:
        super().__init__()
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def row_height(self) -> int:
        return max(12, self.width() // 26)


class SearchScenes(GameScenes[SearchView]):
    def __init__(self, game: Game[Any]) -> None:
        super().__init__(game)
        self._board: School | RecordGrid | None = None
        self._shown: SearchView | None = None
        self._table: TurnPanel | None = None

    def brief(self, view: SearchView) -> Sequence[tuple[str, Callable[[QRectF], Scene]]]:
        return [
            (_("Before we start"), self._care),
            (_("Story"), self.story),
            (_("Teams"), partial(self._teams, view)),
            (_("Cards"), partial(_all_cards, view)),
            (_("Rules"), self.rules),
        ]

    def presented(self, bridge: Bridge) -> Presented:
        """The turn timer and the turning of the envelope's cards are the table's own, outside the game's state."""
        if self._table is None and (owner := bridge.parent()) is not None:
            self._table = owner.findChild(TurnPanel)
            if self._table is not None:
                self._table.drawn.connect(bridge.presented_changed)
        if self._table is None:
            return bridge.presented
        timer = self._table.timer
        timing = None if timer is None else Timing(timer.seconds, timer.left)
        return replace(bridge.presented, timer=timing, face_down=3 - self._table.turned)

    def play(self, box: QRectF, seen: Seen[SearchView], presented: Presented) -> Scene:
        view = seen.view
        strip, box = cut(box, "bottom", 66)
        scene = grid(strip, [_team_chip(view, team) for team in range(len(view.teams))], len(view.teams), 8)
        if seen.prompt is None:
            return [*scene, *_ending(box, seen, presented.face_down)]
        board = self._board_showing(view)
        if view.board is None:
            top, rest = cut(box, "top", 170)
            if view.awaiting in _ON_THE_TABLE:
                table, top = cut(top, "right", top.width() * 0.46)
                scene += _on_the_table(table, seen)
            return [*scene, *_now(top, seen, presented), (rest, Live(board))]
        left, right = cut(box, "left", min(box.height(), box.width() / 2))
        top, rest = cut(right, "top", 160)
        rows = view.record[:-1] if view.awaiting in _ASKING else view.record
        if view.awaiting in _ON_THE_TABLE:
            table, rest = cut(rest, "top", 190)
            scene += _on_the_table(table, seen)
        return [*scene, (left, Live(board)), *_now(top, seen, presented), *_last_rows(rest, view, rows)]

    def _board_showing(self, view: SearchView) -> School | RecordGrid:
        self._board = self._board or (_LargeRecord() if view.board is None else School())
        if view is not self._shown:
            self._shown = view
            self._board.show_view(view)
        return self._board

    def _care(self, box: QRectF) -> Scene:
        game = cast("Siep", self.game)
        adult, helpline = game.help_contacts
        texts = (
            *(Text(game.retold(text), 32) for text in game.pack.care),
            Text(adult and _("An adult you can turn to: {adult}").format(adult=adult), 32, "accent", True),
            Text(helpline and _("A helpline: {helpline}").format(helpline=helpline), 32, "accent", True),
        )
        return [(box, Feature(texts, glyph("lifebuoy"), 110, padding=40))]

    def _teams(self, view: SearchView, box: QRectF) -> Scene:
        panels: list[Panel] = []
        for number, team in enumerate(cast("Siep", self.game).box.teams):
            texts = (
                Text(view.teams[number].name, 40, bold=True),
                Text(cards_of(view)[team.character].title if team.name else "", 26, "muted"),
                Text(", ".join(filter(None, team.members)), 28),
                Text(_("This team begins") if number == view.team and view.turn == 1 else "", 26, "accent", True),
            )
            panels.append(Feature(texts, team_icon(view, number), 110, padding=24))
        return grid(box, panels, 2)


def _all_cards(view: SearchView, box: QRectF) -> Scene:
    kinds = dict(zip(kind_titles(), (view.characters, view.tools, view.places), strict=True))
    scene: Scene = []
    width, most = (box.width() - 28) / 3, max(map(len, kinds.values()))
    for title, cards in kinds.items():
        column, box = cut(box, "left", width)
        top, rest = cut(column, "top", 40)
        rest.setHeight((rest.height() + 6) * len(cards) / most - 6)
        panels: list[Panel] = [Feature((Text(one.title, 28),), card_icon(one.id), 50, padding=10) for one in cards]
        scene += [(top, Panel((Text(title, 30, "accent", True),), fill=None, padding=2)), *grid(rest, panels, 1, 6)]
    return scene


def _team_chip(view: SearchView, team: int) -> Panel:
    name, token = view.teams[team].name, team_icon(view, team)
    for applies, note, tone in (
        (team == view.winner, _("Solved it"), "success"),
        (team == view.asked, _("Shows a card"), "warning"),
        (team == view.team, _("Their turn"), "accent"),
    ):
        if applies:
            texts = (Text(name, 22, bold=True), Text(note, 18, tone, True))
            return Panel(texts, token, 40, fill=f"{tone}_soft", edge=tone, padding=8)
    if view.teams[team].out:
        texts = (Text(name, 22, "muted", True), Text(_("Out, still shows"), 18, "muted"))
        return Panel(texts, token, 40, fill="raised", padding=8)
    return Panel((Text(name, 22, bold=True),), token, 40, padding=8)


def _now(box: QRectF, seen: Seen[SearchView], presented: Presented) -> Scene:
    view, prompt = seen.view, seen.prompt
    assert prompt is not None
    scene: Scene = []
    if (timer := presented.timer) is not None and view.awaiting not in ("show", "answer"):
        place, box = cut(box, "right", 130)
        scene.append((place, Timer(ceil(timer.left), timer.whole, _("This turn"))))
    texts = (Text(prompt.heading, 26, "accent", True), Text(prompt.question, 36, bold=True))
    return [*scene, (box, Panel(texts, fill="accent_soft", edge="accent_soft"))]


def _cards(view: SearchView, cards: Sequence[str], size: int, side: int) -> list[Panel]:
    titles = cards_of(view)
    return [
        Feature(
            (Text(titles[card].title, size, bold=True),), card_icon(card), side, "centre", edge="accent", padding=10
        )
        for card in cards
    ]


def _on_the_table(box: QRectF, seen: Seen[SearchView]) -> Scene:
    """The dice, or the three cards that are being asked about."""
    view = seen.view
    if view.awaiting == "move" and view.dice is not None and seen.prompt is not None:
        dice, rest = cut(box, "left", 250)
        return [(dice, Dice(view.dice, view.turn)), (rest, Panel((Text(seen.prompt.working, 32, bold=True),)))]
    row = view.record[-1]
    return grid(box, _cards(view, (row.character, row.tool, row.place), 26, 96), 3)


def _last_rows(box: QRectF, view: SearchView, rows: Sequence[RowView]) -> Scene:
    if not view.record:
        waiting = Text(_("Each hypothesis appears here, with who passed and who showed a card."), 26, "muted")
        return [(box, Panel((waiting,), align="centre", padding=24))]
    fitting = max(1, int((box.height() + 6) // (_ROW + 6)))
    pitch, titles = (box.height() + 6) / fitting, cards_of(view)
    scene: Scene = []
    for place, row in enumerate(rows[::-1][:fitting]):
        asked = " · ".join(titles[card].title for card in (row.character, row.tool, row.place))
        texts = (Text(asked, 25, bold=True), Text(_answer_text(view, row), 22, "muted"))
        fill = {"right": "success_soft", "wrong": "danger_soft"}.get(row.result, "surface")
        line = QRectF(box.x(), box.y() + place * pitch, box.width(), pitch - 6)
        scene.append((line, Panel(texts, team_icon(view, row.team), 44, fill=fill, padding=10)))
    return scene


def _answer_text(view: SearchView, row: RowView) -> str:
    return result_text(view, row) or _("Asked by: {team}").format(team=view.teams[row.team].name)


def _ending(box: QRectF, seen: Seen[SearchView], face_down: int) -> Scene:
    view = seen.view
    tone = "accent" if view.winner is None else "success"
    headline = (Text(seen.outcome.headline if seen.outcome else "", 44, bold=True),)
    if view.envelope is None:
        return [(box, Feature(headline, glyph("card"), 150, "centre", f"{tone}_soft", tone, 72))]
    top, rest = cut(box, "top", 140)
    panels = _cards(view, view.envelope[: 3 - face_down], 40, 230)
    for asked in (_("Who can help?"), _("With what?"), _("Where?"))[len(panels) :]:
        back = (Text(asked, 40, "on_accent", True),)
        panels.append(Panel(back, glyph("lock", "on_accent"), 130, "centre", "accent", "accent"))
    cards = grid(centred(rest, rest.width(), min(rest.height(), 420)), panels, 3)
    return [(top, Feature(headline, align="centre", fill=f"{tone}_soft", edge=tone)), *cards]


SCENES = SearchScenes
