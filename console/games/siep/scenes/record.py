"""The teams, and the public record of what they have asked."""

from console.game.blocks import Record, Row, Seat
from console.games.siep.scenes import AnyScene
from console.games.siep.scenes.pictures import card_art
from console.games.siep.scenes.tokens import team_art
from console.games.siep.view import SearchView, result_text
from console.games.siep.words.narration import kind_titles
from console.i18n import _, pgettext


def seats(view: SearchView, *, held: bool = False) -> tuple[Seat, ...]:
    """While play is `held`, it is nobody's turn yet."""
    return tuple(_seat(view, team, None if held else view.team) for team in range(len(view.teams)))


def record(scene: AnyScene) -> Record:
    view = scene.view
    doubted = {number for doubt in view.doubts for number in doubt.rows} if scene.is_facilitator else set()
    teams = tuple(Seat(one.name, team_art(view, number)) for number, one in enumerate(view.teams))
    named = {card for row in view.record for card in (row.character, row.tool, row.place)}
    faces = {card: (view.cards[card].title, card_art(card)) for card in named}
    rows = tuple(
        Row(
            row.number,
            row.team,
            (faces[row.character], faces[row.tool], faces[row.place]),
            row.replies,
            row.result if row.result in ("nobody", "right", "wrong") else "",
            result_text(view, row),
            row.number in doubted,
        )
        for row in view.record
    )
    empty = _("Each hypothesis appears here, with who passed and who showed a card.")
    choices = tuple(tuple(one.title for one in kind) for kind in (view.characters, view.tools, view.places))
    return Record(_("Public record"), kind_titles(), teams, rows, empty, choices)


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
