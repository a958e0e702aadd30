"""What the facilitator may do beyond the rules. Each of these is an action too: logged, and open to undo."""

from console.errors import Refusal
from console.games.ridge.rules import actions
from console.games.ridge.rules.allowance import away, stranded
from console.games.ridge.rules.board import ROCK
from console.games.ridge.rules.moves import require_card
from console.games.ridge.rules.pack import can_be_held
from console.games.ridge.rules.state import BARS, InForce
from console.games.ridge.rules.transaction import Transaction
from console.i18n import _


def override(play: Transaction, action: actions.Override) -> None:
    """Sets things as they are told, and triggers nothing."""
    hike, top = play.hike, play.box.bars.top
    changes = {name: value for name, value in action if name != "do" and value not in (None, getattr(hike, name))}
    if not changes:
        raise Refusal(_("That changes nothing."))
    if action.pawn is not None and (not play.box.setup.map or play.box.board[action.pawn] == ROCK):
        raise Refusal(_("The pawn can stand only on an open square of the map."))
    if any(not 1 <= changes[bar] <= top for bar in BARS if bar in changes):
        raise Refusal(_("A bar can be set from 1 to {top}.").format(top=top))
    if action.turn is not None and action.turn < 1:
        raise Refusal(_("Turns count from 1."))
    if action.player is not None:
        _require_playing(play, action.player)
    for name, value in changes.items():
        play.tell("overrode", what=name, before=getattr(hike, name), after=value)
    # Lasting effects keep the turns that they have left.
    shift = changes.get("turn", hike.turn) - hike.turn
    lasting = tuple(
        one.model_copy(update={"first": one.first + shift, "last": one.last + shift}) for one in hike.lasting
    )
    play.set(**changes, lasting=lasting, last_leg=() if "pawn" in changes else hike.last_leg)


def add_effect(play: Transaction, action: actions.AddEffect) -> None:
    """Unlike a card's, it is in force at once."""
    turn, effect = play.hike.turn, action.effect
    play.tell("effect-added", effect=effect.model_dump())
    play.set(
        lasting=(*play.hike.lasting, InForce(effect=effect, source=None, first=turn, last=turn + effect.turns - 1))
    )


def remove_effect(play: Transaction, action: actions.RemoveEffect) -> None:
    lasting, index = play.hike.lasting, action.index
    if not 0 <= index < len(lasting):
        raise Refusal(_("There is no such lasting effect."))
    play.tell("effect-removed", effect=lasting[index].effect.model_dump())
    play.set(lasting=lasting[:index] + lasting[index + 1 :])


def arrange_deck(play: Transaction, action: actions.ArrangeDeck) -> None:
    hike, card = play.hike, action.card
    require_card(play, card)
    if card in hike.held and any(getattr(task, "dice", ()) for task in hike.queue):
        raise Refusal(_("That card is being used just now."))
    if action.do == "put-back" and card not in hike.taken_out:
        raise Refusal(_("That card has not been taken out."))
    others = (one for one in hike.pile + hike.played if one != card)
    if action.do == "take-out" and all(can_be_held(play.box.events[one].effects) for one in others):
        raise Refusal(_("The pile needs a card to draw."))
    # That the deck was touched is public; which card is not, since it tells what is to come.
    play.tell("deck-arranged")
    play.tell_facilitator(action.do, card=card)
    play.lift_card(card)
    match action.do:
        case "put-on-top":
            play.set(pile=(card, *play.hike.pile))
        case "put-back":
            play.set(pile=(*play.hike.pile, card))
        case "take-out":
            play.set(taken_out=(*play.hike.taken_out, card))


def hand_over(play: Transaction, action: actions.HandOver) -> None:
    """One character or all go to another player. The turns of a player who has none are passed by."""
    _require_playing(play, action.player)
    _require_playing(play, action.to)
    if action.player == action.to:
        raise Refusal(_("The characters must go to somebody else."))
    theirs = [one for one, number in play.box.characters.items() if play.hike.holders[number] == action.player]
    if action.character is not None and action.character not in theirs:
        raise Refusal(_("That player does not have that character."))
    if action.character is None or len(theirs) == 1:
        play.tell("handed-over", player=action.player, to=action.to)
    else:
        theirs = [action.character]
        play.tell("handed-over", player=action.player, to=action.to, character=action.character)
    _give(play, {play.box.characters[one] for one in theirs}, action.to)


def come_back(play: Transaction, action: actions.ComeBack) -> None:
    """A player takes back the characters that they began with."""
    if action.player not in away(play.box, play.hike):
        raise Refusal(_("That player has handed nothing over."))
    play.tell("came-back", player=action.player)
    _give(play, {number for number, holder in enumerate(play.box.holders) if holder == action.player}, action.player)


def _give(play: Transaction, characters: set[int], to: int) -> None:
    play.set(holders=tuple(to if number in characters else holder for number, holder in enumerate(play.hike.holders)))
    if play.hike.player not in play.hike.holders:
        play.set(player=play.player_after(play.hike.player))


def shuffle(play: Transaction) -> None:
    play.tell("shuffled")
    play.shuffle()


def rescue(play: Transaction) -> None:
    """Lifts Motivation just out of red."""
    if not stranded(play.box, play.hike):
        raise Refusal(_("A rescue is for when Motivation is in red and no skill can lift it."))
    level = play.box.bars.red_up_to + 1
    play.tell("rescued", level=level)
    play.set(motivation=level)


def end_turn(play: Transaction) -> None:
    play.tell("turn-ended")
    play.next_turn()


def time_up(play: Transaction) -> None:
    play.end("time", by_clock=True)


def stop(play: Transaction) -> None:
    play.end("stopped")


def play_on(play: Transaction) -> None:
    """The loss stands. An empty bar is lifted out of red, and a pawn on the summit steps back."""
    hike = play.hike
    if hike.ending == "stopped":
        raise Refusal(_("The game was stopped, not lost. Undo takes it up again."))
    if hike.ending in (None, "summit"):
        raise Refusal(_("A group can play on only after a loss."))
    play.tell("played-on")
    play.set(ending=None, **{bar: hike.level(bar) or play.box.bars.red_up_to + 1 for bar in BARS})
    if hike.ending == "too-few-landmarks" and len(hike.last_leg) > 1:
        play.set(pawn=hike.last_leg[-2], last_leg=hike.last_leg[:-1])
    elif hike.ending in BARS and hike.queue[0].task == "drain":
        play.next_turn()


def _require_playing(play: Transaction, player: int) -> None:
    if player not in play.hike.holders:
        raise Refusal(_("That player is not in the game."))
