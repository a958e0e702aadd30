"""What a change of set-up does to the cards that may have been printed, in words for the facilitator."""

from collections.abc import Sequence
from typing import Any

from console.game import Game
from console.game.preparing import Carried
from console.i18n import _, listed
from console.printing.outputs import handouts


def question_about(carried: Carried) -> str:
    """What to ask before the change is made. Empty where the deal is kept."""
    if not carried.redealt:
        return ""
    if len(carried.redealt) == len(carried.game.names):
        text = _("This change needs a new deal. Everybody’s cards must be printed or sent again.")
    else:
        text = f"{_('This change moves cards between players.')} {_again(carried.game, carried.redealt)}"
    return f"{text} {_('Phones show the new cards by themselves.')}"


def to_print_again(earlier: Game[Any], carried: Carried, *, new_language: bool) -> str:
    """Empty where every sheet still serves. A name that is spelt differently does not count."""
    game, seats = carried.game, sorted({*carried.redealt, *carried.outdated})
    if len(seats) == len(game.names) or new_language or earlier.pack != game.pack:
        return _("Any cards that you printed or sent before no longer fit.")
    sentences = [_again(game, seats)] if seats else []
    if _rules_on_sheets(earlier) != _rules_on_sheets(game):
        sentences.append(_("The rules on sheets that you printed before are out of date."))
    return " ".join(sentences)


def _again(game: Game[Any], seats: Sequence[int]) -> str:
    return _("Print or send these again: {names}.").format(names=listed([game.seat_name(one) for one in seats]))


def _rules_on_sheets(game: Game[Any]) -> object:
    return [one.rules for one in handouts(game, game.start())[:1]]
