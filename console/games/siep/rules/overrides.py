"""What the facilitator may do beyond the rules. Each of these is an action too: logged, and open to undo."""

from console.errors import Refusal
from console.games.siep.rules import actions
from console.games.siep.rules.moves import require_free, require_team
from console.games.siep.rules.transaction import Transaction
from console.i18n import _


def put_token(play: Transaction, action: actions.PutToken) -> None:
    if action.character not in play.box.characters:
        raise Refusal(_("There is no character “{id}”.").format(id=action.character))
    require_free(play, action.character, action.to)
    if play.search.tokens[action.character] == action.to:
        raise Refusal(_("That changes nothing."))
    play.tell("token-put", character=action.character, to=action.to)
    play.put(action.character, action.to)


def give_turn(play: Transaction, action: actions.AboutTeam) -> None:
    """The team starts a fresh turn, even if the present one is its own."""
    require_in(play, action.team)
    play.tell("turn-given", team=action.team)
    play.begin_turn(action.team)


def end_turn(play: Transaction) -> None:
    play.tell("turn-ended", team=play.search.team)
    play.end_turn()


def put_out(play: Transaction, action: actions.AboutTeam) -> None:
    require_in(play, action.team)
    play.tell("put-out", team=action.team)
    play.set(out=(*play.search.out, action.team))
    if action.team == play.search.team:
        play.end_turn()


def bring_back(play: Transaction, action: actions.AboutTeam) -> None:
    require_team(play.box, action.team)
    if action.team not in play.search.out:
        raise Refusal(_("That changes nothing."))
    play.tell("brought-back", team=action.team)
    play.set(out=tuple(team for team in play.search.out if team != action.team))


def time_up(play: Transaction) -> None:
    play.tell("time-up", by_clock=True)
    play.finish("time-up")


def stop(play: Transaction) -> None:
    play.tell("stopped")
    play.finish("stopped")


def require_in(play: Transaction, team: int) -> None:
    require_team(play.box, team)
    if team in play.search.out:
        raise Refusal(_("{team} went out, and cannot take a turn.").format(team=play.box.team_name(team)))
