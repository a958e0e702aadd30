"""The hike as the room sees it."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtCore import QRectF
from PySide6.QtGui import QIcon

from console.game import Game, Prompt
from console.games.ridge.view import EventView, HikeView, LandmarkView, Viewfinder
from console.games.ridge.words.sentences import drawn_effect
from console.i18n import _
from ui.audience.pieces import Dice, Feature, Live, Panel, Scene, Text, Timer, cut, glyph, grid
from ui.audience.scenes import GameScenes, Seen
from ui.bridge import Presented
from ui.games.ridge.ascent import Ascent
from ui.games.ridge.bars import BARS, Bar
from ui.games.ridge.board_input import BoardInput
from ui.games.ridge.guide import leader_text
from ui.games.ridge.latest import card_in_sight, drawer_text, worth_telling
from ui.games.ridge.mountain import landmarks_text, lasting_lines
from ui.games.ridge.pictures import art
from ui.games.ridge.planner import Planner

if TYPE_CHECKING:
    from console.games.ridge.game import Ridge

_BAR = 54
_NEEDS_THE_BOARD = ("move", "pick", "choice")


class HikeScenes(GameScenes[HikeView]):
    def __init__(self, game: Game[Any]) -> None:
        super().__init__(game)
        self._board: BoardInput | Ascent | None = None
        self._planner = Planner()
        self._bars = [Bar(bar) for bar in BARS]
        self._shown: HikeView | None = None
        # A drawn card may be back in the pile already, where no view shows it.
        self._faces = Viewfinder(cast("Ridge", game).box, ()).events

    def brief(self, view: HikeView) -> Sequence[tuple[str, Callable[[QRectF], Scene]]]:
        return [(_("Story"), self.story), (_("Characters"), partial(_characters, view)), (_("Rules"), self.rules)]

    def pause_text(self, view: HikeView) -> str:
        return _("Paused") if view.mode == "table" else _("Paused for questions")

    def play(self, box: QRectF, seen: Seen[HikeView], presented: Presented) -> Scene:
        view = seen.view
        card = self._faces.get(card_in_sight(view, seen.recent) or "")
        board = self._board_showing(view)
        left, right = cut(box, "left", min(box.height(), box.width() * 0.52))
        if left.height() - left.width() > 2 * _BAR:
            bars, left = cut(left, "bottom", 2 * _BAR)
        else:
            bars, right = cut(right, "bottom", 2 * _BAR)
        scene: Scene = [
            (QRectF(bars.x(), bars.y() + place * _BAR, bars.width(), _BAR), Live(bar))
            for place, bar in enumerate(self._bars)
        ]
        landmark = next((one for one in view.landmarks if one.number == view.landmark_now), None)
        if landmark is not None and seen.prompt is not None:
            scene += _activity(left, landmark, view, seen.prompt, presented)
        elif card is not None and seen.prompt is not None and seen.prompt.awaiting not in _NEEDS_THE_BOARD:
            scene.append((left, _large_card(card, drawer_text(view, card.id, seen.recent))))
            card = None
        else:
            scene.append((left, Live(board)))
        now, right = cut(right, "top", max(220, right.height() * 0.38))
        standing, latest = cut(right, "bottom", min(170, 46 + 32 * (len(view.effects) + len(view.held))))
        return [*scene, (now, _now(seen)), *self._latest(latest, seen, card), (standing, _standing(view))]

    def _board_showing(self, view: HikeView) -> BoardInput | Ascent:
        self._board = self._board or (Ascent() if view.board is None else BoardInput(self._planner))
        if view is not self._shown:
            self._shown = view
            self._planner.begin(view)
            self._board.show_view(view)
            for bar in self._bars:
                bar.show_view(view)
        return self._board

    def _latest(self, box: QRectF, seen: Seen[HikeView], card: EventView | None) -> Scene:
        """What has just happened: the die, the card while the board is needed, or the last action in words."""
        first = seen.last[0] if seen.last else None
        lines = [self.game.describe(fact).text for fact in worth_telling(seen.last)]
        scene: Scene = []
        if first is not None and (die := first.data.get("die")):
            place, box = cut(box, "top", box.height() / 2) if box.height() > 320 else cut(box, "left", 150)
            scene.append((place, Dice((die,), seen.step)))
        if card is not None:
            choosing = seen.view.event_now is not None and seen.prompt is not None and seen.prompt.awaiting == "choice"
            effect = drawn_effect(card.effect, seen.last)
            result = "" if choosing else effect if first is None or first.kind == "drew" else " · ".join(lines)
            texts = (Text(card.title, 36, bold=True), Text(card.text), Text(result, 26, "accent", True))
            return [*scene, (box, Feature(texts, None if scene else art(f"event-{card.id}"), 130, edge="accent"))]
        if first is None:
            lines = [_("The hike begins"), _("The group stands at the foot of the mountain.")]
        if self._planner.reach:
            lines.append(_("Name a marked square, or its number."))
        told = tuple(Text(line, 26 if place else 32, bold=not place) for place, line in enumerate(lines))
        return [*scene, (box, Panel(told, None if scene else _picture_of(seen), 84))]


def _characters(view: HikeView, box: QRectF) -> Scene:
    panels: list[Panel] = [
        Feature(
            (
                Text(f"{one.title} · {view.players[one.player]}", 28, "accent", True),
                Text(one.reason, 24),
                Text(one.worry, 24, "muted"),
            ),
            art(f"character-{one.id}"),
            100,
            padding=12,
        )
        for one in view.characters
    ]
    return grid(box, panels, 1, 8)


def _now(seen: Seen[HikeView]) -> Panel:
    view, prompt = seen.view, seen.prompt
    if prompt is None:
        won = view.outcome == "won"
        headline = seen.outcome.headline if seen.outcome else ""
        after = _("Well done, everybody!") if won else _("There is plenty to talk about.")
        texts = (Text(headline, 40, bold=True), Text(after, 28, "muted"))
        tone = "success" if won else "accent"
        return Feature(texts, art("summit" if won else "pawn"), 96, fill=f"{tone}_soft", edge=tone)
    choices = []
    if prompt.awaiting in ("choice", "camp", "drain"):
        choices = [one for one in prompt.options if one.action.get("option") != "waive"]
    offered = [f"{one.label}: {one.detail}" if one.detail else one.label for one in choices]
    working = ("\n" if len(offered) == 2 else " · ").join(offered) or prompt.working
    asked = (Text(prompt.heading, 26, "accent", True), Text(prompt.question, 36, bold=True), Text(working, 26))
    if view.stranded:
        asked = (*asked[:2], Text(_("The group is stranded."), 26, "warning", True))
    return Panel(asked, fill="accent_soft", edge="accent_soft")


def _standing(view: HikeView) -> Panel:
    texts = [Text(landmarks_text(view), 24, "muted")]
    texts += [Text(words, 23, "success" if helps else "warning", True) for words, helps in lasting_lines(view)]
    return Panel(tuple(texts), fill=None, padding=4)


def _large_card(card: EventView, drawer: str) -> Feature:
    texts = (
        Text(card.title, 52, bold=True),
        Text(card.text, 32),
        Text(card.effect, 34, "accent", True),
        Text(drawer, 26, "muted"),
    )
    return Feature(texts, art(f"event-{card.id}"), 210, "centre", edge="accent", padding=32)


def _activity(box: QRectF, landmark: LandmarkView, view: HikeView, prompt: Prompt, presented: Presented) -> Scene:
    """The landmark's story, secrets and consequences are its leader's to tell. Only the steps are here."""
    scene: Scene = []
    if presented.timer is not None or presented.tally is not None:
        strip, box = cut(box, "bottom", 160)
        if presented.tally is not None:
            place, strip = cut(strip, "right", 190 if presented.timer else strip.width())
            count = (Text(_("Guessed"), 22, "muted"), Text(str(presented.tally), 86, bold=True))
            scene.append((place, Panel(count, align="centre")))
        if (timer := presented.timer) is not None:
            caption = _("Timer for step {number}").format(number=(presented.step or 0) + 1)
            scene.append((strip, Timer(ceil(timer.left_now()), timer.whole, caption)))
    waivable = view.mode != "table" and any(one.action.get("option") == "waive" for one in prompt.options)
    care = _("Play it on camera, or waive it. Anyone may pass.") if waivable else _("Anyone may pass on an activity.")
    top, rest = cut(box, "top", 140)
    title = (Text(landmark.title, 40, bold=True), Text(leader_text(landmark, view), 26, "accent", True))
    steps = [Text(f"{number}. {text}", 28) for number, text in enumerate(landmark.steps, 1)]
    return [
        *scene,
        (top, Feature(title, art(f"landmark-{landmark.number}"), 104)),
        (rest, Feature((*steps, Text(care, 24, "muted")))),
    ]


def _picture_of(seen: Seen[HikeView]) -> QIcon:
    if not seen.last:
        return art("start")
    first = worth_telling(seen.last)[0]
    if first.kind == "reached":
        return art(f"landmark-{first.data['landmark']}")
    if first.kind == "drained":
        return glyph(first.data["bar"], first.data["bar"])
    return art({"camped": "camp", "drew": "sign"}.get(first.kind, "pawn"))


SCENES = HikeScenes
