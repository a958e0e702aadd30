"""The light way to play. The console hears only of turns, and of how deductions came out."""

from console.errors import Refusal
from console.games.siep.rules import actions
from console.games.siep.rules.box import Box
from console.games.siep.rules.overrides import require_in
from console.games.siep.rules.transaction import Transaction
from console.i18n import _

_RESULTS = ("solved", "missed")
_PLAYED_ON_THE_TABLE = ("roll", "move", "passage", "stay", "suggest", "show", "answer", "deduce", "put-token")


def require_fitting(box: Box, action: actions.Action) -> None:
    if box.setup.light and action.do in _PLAYED_ON_THE_TABLE:
        raise Refusal(_("In the light way, only turns, who solved it and the envelope are entered."))
    if not box.setup.light and action.do in _RESULTS:
        raise Refusal(_("That is for the light way. Enter the deduction with its cards."))


def solved(play: Transaction, action: actions.AboutTeam) -> None:
    """Any team that is still in may be named, since the teacher may have let some turns go by."""
    require_in(play, action.team)
    play.tell("solved", team=action.team)
    play.set(winner=action.team)
    play.finish("solved")


def missed(play: Transaction, action: actions.AboutTeam) -> None:
    """A team deduces in its own turn, so the next turn is that of the team to its left."""
    require_in(play, action.team)
    play.tell("missed", team=action.team)
    play.set(team=action.team, out=(*play.search.out, action.team))
    play.end_turn()
