"""The teams, and the public record of what they have asked."""

from dataclasses import replace
from weakref import WeakKeyDictionary

from console.game.blocks import Record, Row, Seat
from console.games.siep.scenes import AnyScene
from console.games.siep.scenes.pictures import card_art
from console.games.siep.scenes.tokens import team_art
from console.games.siep.view import RowView, SearchView, result_text
from console.games.siep.words.narration import kind_titles
from console.i18n import _, pgettext
from console.i18n.retelling import current_retelling

_worded: WeakKeyDictionary[object, dict[object, dict[int, tuple[RowView, object, Row]]]] = WeakKeyDictionary()


def seats(view: SearchView, *, held: bool = False) -> tuple[Seat, ...]:
    """While play is `held`, it is nobody's turn yet."""
    return tuple(_seat(view, team, None if held else view.team) for team in range(len(view.teams)))


def record(scene: AnyScene) -> Record:
    view = scene.view
    doubted = {number for doubt in view.doubts for number in doubt.rows} if scene.is_facilitator else set()
    teams = tuple(Seat(one.name, team_art(view, number)) for number, one in enumerate(view.teams))
    choices = tuple(tuple([one.title for one in kind]) for kind in (view.characters, view.tools, view.places))
    # Every scene has all the rows so far, and an action changes the last at most.
    worded, telling = _worded.setdefault(scene.game, {}).setdefault((scene.language, teams), {}), current_retelling()
    rows = []
    for row in view.record:
        if (kept := worded.get(row.number)) is None or kept[:2] != (row, telling):
            kept = worded[row.number] = row, telling, _row(view, row)
        rows.append(replace(kept[2], doubted=True) if row.number in doubted else kept[2])
    empty = _("Each hypothesis appears here, with who passed and who showed a card.")
    return Record(_("Public record"), kind_titles(), teams, tuple(rows), empty, choices)


def _row(view: SearchView, row: RowView) -> Row:
    first, second, third = ((view.cards[one].title, card_art(one)) for one in (row.character, row.tool, row.place))
    result = row.result if row.result in ("nobody", "right", "wrong") else ""
    return Row(row.number, row.team, (first, second, third), row.replies, result, result_text(view, row))


def _seat(view: SearchView, team: int, playing: int | None) -> Seat:
    name, picture = view.teams[team].name, team_art(view, team)
    if team == view.winner:
        return Seat(name, picture, _("Solved it"), "won")
    if team == view.asked:
        return Seat(name, picture, _("Shows a card"), "asked")
    if view.teams[team].out:
        return Seat(name, picture, pgettext("a team", "Out") if view.ending else _("Out, still shows"), "out")
    if team == playing:
        return Seat(name, picture, _("Their turn"), "turn")
    character = view.cards[view.teams[team].character].title
    return Seat(name, picture, "" if character in name else character)
