"""Putting a hike away. It is told from the audience's view, so it names no role-play card and no card of the pile."""

from collections.abc import Iterator

from console.game import AUDIENCE
from console.game.grid import square_name
from console.game.packing import BLANK, Packing, envelope, labelled
from console.games.ridge.game import Ridge
from console.games.ridge.rules.state import Hike
from console.games.ridge.view import HikeView
from console.games.ridge.words.sentences import bar_name
from console.i18n import _, listed


def packing(game: Ridge, hike: Hike) -> Packing:
    view = game.view(hike, AUDIENCE)
    turn, met = tuple(_turn(view)), tuple(_met(view))
    table = (*_board(view.pawn and square_name(view.pawn), str(view.energy), str(view.motivation)), *met)
    keeping = tuple(_keeping(console_draws=view.cards == "console"))
    return Packing(turn, table, tuple(_envelopes(view)), keeping=keeping, spoilers=(*turn[1:], *met))


def packing_on_paper(game: Ridge) -> Packing:
    """Such a table has dealt for itself."""
    cards = _("all the cards of {characters}").format(characters=BLANK)
    envelopes = tuple(envelope(seat + 1, game.seat_name(seat), cards) for seat in range(len(game.names)))
    return Packing((), tuple(_board(None, BLANK, BLANK)), envelopes, keeping=tuple(_keeping(console_draws=False)))


def _turn(view: HikeView) -> Iterator[str]:
    yield _("Turn {turn} · {team}").format(turn=view.turn, team=view.players[view.player])
    if unfinished := view.landmark_reached or view.event_now:
        yield _("Still to finish: {card}.").format(card=unfinished.title)
    elif view.limits:
        yield _("The pawn has still to move in this turn.")
    for one in view.effects:
        yield _("{card}: {effect} ({when})").format(card=one.title, effect=one.text, when=one.remaining)


def _board(pawn: str | None, energy: str, motivation: str) -> Iterator[str]:
    if pawn is None:
        yield _("The console does not see your board. Write down where the pawn stands, or take a photo.")
    yield labelled(_("The pawn"), pawn or BLANK)
    yield labelled(bar_name("energy"), energy)
    yield labelled(bar_name("motivation"), motivation)


def _met(view: HikeView) -> Iterator[str]:
    lists = {
        _("Landmarks visited"): [one.title for one in view.landmarks if one.status == "visited"],
        _("Landmark skipped"): [one.title for one in view.landmarks if one.status == "skipped"],
        _("Camps used"): [square_name(square) for square in view.camps_used],
        _("Skills played"): [skill.title for one in view.characters for skill in one.skills if skill.used],
        _("Event cards held"): [one.title for one in view.held],
    }
    yield from (labelled(label, listed(titles)) for label, titles in lists.items() if titles)


def _envelopes(view: HikeView) -> Iterator[str]:
    holders = sorted({one.player for one in view.characters})
    for number, player in enumerate(holders, 1):
        characters = listed([one.title for one in view.characters if one.player == player])
        yield envelope(number, view.players[player], _("all the cards of {characters}").format(characters=characters))


def _keeping(*, console_draws: bool) -> Iterator[str]:
    yield _("Keep the role-play cards face down, and played skills apart.")
    if console_draws:
        yield _("The console keeps the event cards in their order.")
    else:
        yield _("Keep the pile of event cards in its order, face down, and the played ones apart.")
