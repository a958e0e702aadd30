"""What the facilitator may do beyond the rules. Each of these is an action too: logged, and open to undo."""

from console.errors import Refusal
from console.games.ridge import actions
from console.games.ridge.allowance import stranded
from console.games.ridge.board import ROCK
from console.games.ridge.pack import can_be_held
from console.games.ridge.progress import Progress
from console.games.ridge.rules import require_card
from console.games.ridge.state import BARS, InForce
from console.i18n import _


def override(game: Progress, action: actions.Override) -> None:
    """Sets things as they are told, and triggers nothing."""
    hike, top = game.hike, game.box.bars.top
    changes = {name: value for name, value in action if name != "do" and value not in (None, getattr(hike, name))}
    if not changes:
        raise Refusal(_("That changes nothing."))
    if action.pawn is not None and (not game.box.setup.map or game.box.board[action.pawn] == ROCK):
        raise Refusal(_("The pawn can stand only on an open square of the map."))
    if any(not 1 <= changes[bar] <= top for bar in BARS if bar in changes):
        raise Refusal(_("A bar can be set from 1 to {top}.").format(top=top))
    if action.turn is not None and action.turn < 1:
        raise Refusal(_("Turns count from 1."))
    if action.player is not None:
        _require_playing(game, action.player)
    for name, value in changes.items():
        game.tell("overrode", what=name, before=getattr(hike, name), after=value)
    # Lasting effects keep the turns that they have left.
    shift = changes.get("turn", hike.turn) - hike.turn
    lasting = tuple(
        one.model_copy(update={"first": one.first + shift, "last": one.last + shift}) for one in hike.lasting
    )
    game.set(**changes, lasting=lasting, last_leg=() if "pawn" in changes else hike.last_leg)


def add_effect(game: Progress, action: actions.AddEffect) -> None:
    """Unlike a card's, it is in force at once."""
    turn, effect = game.hike.turn, action.effect
    game.tell("effect-added", effect=effect.model_dump())
    game.set(
        lasting=(*game.hike.lasting, InForce(effect=effect, source=None, first=turn, last=turn + effect.turns - 1))
    )


def remove_effect(game: Progress, action: actions.RemoveEffect) -> None:
    lasting, index = game.hike.lasting, action.index
    if not 0 <= index < len(lasting):
        raise Refusal(_("There is no such lasting effect."))
    game.tell("effect-removed", effect=lasting[index].effect.model_dump())
    game.set(lasting=lasting[:index] + lasting[index + 1 :])


def arrange_deck(game: Progress, action: actions.ArrangeDeck) -> None:
    hike, card = game.hike, action.card
    require_card(game, card)
    if card in hike.held and any(getattr(task, "dice", ()) for task in hike.queue):
        raise Refusal(_("That card is being used just now."))
    if action.do == "put-back" and card not in hike.taken_out:
        raise Refusal(_("That card has not been taken out."))
    others = (one for one in hike.pile + hike.played if one != card)
    if action.do == "take-out" and all(can_be_held(game.box.events[one].effects) for one in others):
        raise Refusal(_("The pile needs a card to draw."))
    # That the deck was touched is public; which card is not, since it tells what is to come.
    game.tell("deck-arranged")
    game.tell_facilitator(action.do, card=card)
    game.lift_card(card)
    match action.do:
        case "put-on-top":
            game.set(pile=(card, *game.hike.pile))
        case "put-back":
            game.set(pile=(*game.hike.pile, card))
        case "take-out":
            game.set(taken_out=(*game.hike.taken_out, card))


def hand_over(game: Progress, action: actions.HandOver) -> None:
    """A player leaves; their characters go to another, and their turns are passed by."""
    _require_playing(game, action.player)
    _require_playing(game, action.to)
    if action.player == action.to:
        raise Refusal(_("The characters must go to somebody else."))
    game.tell("handed-over", player=action.player, to=action.to)
    game.set(holders=tuple(action.to if holder == action.player else holder for holder in game.hike.holders))
    if game.hike.player == action.player:
        game.set(player=game.player_after(action.player))


def shuffle(game: Progress, _action: actions.Plain) -> None:
    game.tell("shuffled")
    game.shuffle()


def rescue(game: Progress, _action: actions.Plain) -> None:
    """Lifts Motivation just out of red."""
    if not stranded(game.box, game.hike):
        raise Refusal(_("A rescue is for when Motivation is in red and no skill can lift it."))
    level = game.box.bars.red_up_to + 1
    game.tell("rescued", level=level)
    game.set(motivation=level)


def end_turn(game: Progress, _action: actions.Plain) -> None:
    game.tell("turn-ended")
    game.next_turn()


def time_up(game: Progress, _action: actions.Plain) -> None:
    game.end("time", by_clock=True)


def stop(game: Progress, _action: actions.Plain) -> None:
    game.end("stopped")


def play_on(game: Progress, _action: actions.Plain) -> None:
    """The loss stands. An empty bar is lifted out of red, and a pawn on the summit steps back."""
    hike = game.hike
    if hike.ending == "stopped":
        raise Refusal(_("The game was stopped, not lost. Undo takes it up again."))
    if hike.ending in (None, "summit"):
        raise Refusal(_("A group can play on only after a loss."))
    game.tell("played-on")
    game.set(ending=None, **{bar: hike.level(bar) or game.box.bars.red_up_to + 1 for bar in BARS})
    if hike.ending == "too-few-landmarks" and len(hike.last_leg) > 1:
        game.set(pawn=hike.last_leg[-2], last_leg=hike.last_leg[:-1])
    elif hike.ending in BARS and hike.queue[0].task == "drain":
        game.next_turn()


def _require_playing(game: Progress, player: int) -> None:
    if player not in game.hike.holders:
        raise Refusal(_("That player is not in the game."))
