"""What the facilitator may do beyond the rules. Each of these is an action too: logged, and open to undo."""

from console.errors import Refusal
from console.games.siep import actions
from console.games.siep.progress import Progress
from console.games.siep.rules import require_free, require_team
from console.i18n import _


def put_token(game: Progress, action: actions.PutToken) -> None:
    if action.character not in game.box.characters:
        raise Refusal(_("There is no character “{id}”.").format(id=action.character))
    require_free(game, action.character, action.to)
    if game.search.tokens[action.character] == action.to:
        raise Refusal(_("That changes nothing."))
    game.tell("token-put", character=action.character, to=action.to)
    game.put(action.character, action.to)


def give_turn(game: Progress, action: actions.AboutTeam) -> None:
    """The team starts a fresh turn, even if the present one is its own."""
    _require_in(game, action.team)
    game.tell("turn-given", team=action.team)
    game.begin_turn(action.team)


def end_turn(game: Progress, action: actions.Plain) -> None:
    game.tell("turn-ended", team=game.search.team)
    game.end_turn()


def put_out(game: Progress, action: actions.AboutTeam) -> None:
    _require_in(game, action.team)
    game.tell("put-out", team=action.team)
    game.set(out=(*game.search.out, action.team))
    if action.team == game.search.team:
        game.end_turn()


def bring_back(game: Progress, action: actions.AboutTeam) -> None:
    require_team(game.box, action.team)
    if action.team not in game.search.out:
        raise Refusal(_("That changes nothing."))
    game.tell("brought-back", team=action.team)
    game.set(out=tuple(team for team in game.search.out if team != action.team))


def time_up(game: Progress, action: actions.Plain) -> None:
    game.tell("time-up", by_clock=True)
    game.finish("time-up")


def stop(game: Progress, action: actions.Plain) -> None:
    game.tell("stopped")
    game.finish("stopped")


def _require_in(game: Progress, team: int) -> None:
    require_team(game.box, team)
    if team in game.search.out:
        raise Refusal(_("{team} went out, and cannot take a turn.").format(team=game.box.team_name(team)))
