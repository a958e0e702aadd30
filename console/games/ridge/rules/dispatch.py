"""Which rule answers which action."""

from typing import assert_never

from console.games.ridge.rules import actions, moves, overrides
from console.games.ridge.rules.transaction import Transaction

_PLAIN = {
    "shuffle": overrides.shuffle,
    "rescue": overrides.rescue,
    "end-turn": overrides.end_turn,
    "time-up": overrides.time_up,
    "stop": overrides.stop,
    "play-on": overrides.play_on,
}


def carry_out(play: Transaction, action: actions.Action) -> None:
    match action:
        case actions.RollDie():
            moves.roll(play, action)
        case actions.Walk():
            moves.move(play, action)
        case actions.Found():
            moves.found(play, action)
        case actions.Draw():
            moves.draw(play, action)
        case actions.Decide():
            moves.choose(play, action)
        case actions.GiveScore():
            moves.score(play, action)
        case actions.PickDice():
            moves.pick(play, action)
        case actions.PlaySkill():
            moves.skill(play, action)
        case actions.Skip():
            moves.skip(play, action)
        case actions.Override():
            overrides.override(play, action)
        case actions.AddEffect():
            overrides.add_effect(play, action)
        case actions.RemoveEffect():
            overrides.remove_effect(play, action)
        case actions.ArrangeDeck():
            overrides.arrange_deck(play, action)
        case actions.HandOver():
            overrides.hand_over(play, action)
        case actions.ComeBack():
            overrides.come_back(play, action)
        case actions.Plain():
            _PLAIN[action.do](play)
        case _:
            assert_never(action)
