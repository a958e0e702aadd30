"""Putting a search away. It is told from the audience's view, so it can name no card of a hand."""

from collections.abc import Iterator

from console.game import AUDIENCE
from console.game.packing import BLANK, Packing, envelope, labelled
from console.games.siep.game import Siep
from console.games.siep.rules.state import Search
from console.games.siep.view import SearchView, result_text
from console.i18n import _, listed

_ROWS_RECALLED = 3


def packing(game: Siep, search: Search) -> Packing:
    view = game.view(search, AUDIENCE)
    lately = (
        labelled(view.teams[row.team].name, f"{game.box.titles((row.character, row.tool, row.place))}.")
        + f" {result_text(view, row)}"
        for row in view.record[-_ROWS_RECALLED:]
    )
    tokens = tuple(_tokens(game, view, seen=view.board is not None))
    return Packing(tuple(_turn(view)), tokens, _envelopes(view), tuple(lately), (_hidden_cards(dealt=view.dealt),))


def packing_on_paper(game: Siep) -> Packing:
    view = game.view(game.start(), AUDIENCE)
    return Packing((), tuple(_tokens(game, view, seen=False)), _envelopes(view), keeping=(_hidden_cards(dealt=False),))


def _turn(view: SearchView) -> Iterator[str]:
    if view.team is not None:
        yield _("Turn {turn} · {team}").format(turn=view.turn, team=view.teams[view.team].name)
    if view.steps:
        yield _("They have rolled {steps}, and have still to move.").format(steps=view.steps)
    if view.awaiting in ("show", "answer"):
        yield _("Their hypothesis has still to be answered.")
    yield _("The order of play: {teams}.").format(teams=", ".join(team.name for team in view.teams if not team.out))
    if out := [team.name for team in view.teams if team.out]:
        yield _("Out, but still showing cards: {teams}.").format(teams=listed(out))


def _tokens(game: Siep, view: SearchView, *, seen: bool) -> Iterator[str]:
    if view.quick:
        return
    if not seen:
        yield _("The console does not see your board. Write down where each token stands, or take a photo.")
    teams = {team.character: team.name for team in view.teams}
    for card in view.characters:
        whose = f"{card.title} ({teams[card.id]})" if card.id in teams else card.title
        if not seen:
            yield labelled(whose, BLANK)
        elif (spot := view.tokens[card.id]) is not None:
            yield labelled(whose, game.box.spot_name(spot))


def _envelopes(view: SearchView) -> tuple[str, ...]:
    contents = _("their hand, face down, and their note sheet")
    return tuple(envelope(number, team.name, contents) for number, team in enumerate(view.teams, 1))


def _hidden_cards(*, dealt: bool) -> str:
    if dealt:
        return _("The console keeps the three hidden cards, and can show or print every hand again.")
    return _("Keep the envelope with the three hidden cards shut, and apart from the others.")
