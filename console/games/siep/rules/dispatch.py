"""Which rule answers which action."""

from typing import assert_never

from console.games.siep.rules import actions, light, moves, overrides
from console.games.siep.rules.transaction import Transaction

_ABOUT_A_TEAM = {
    "give-turn": overrides.give_turn,
    "put-out": overrides.put_out,
    "bring-back": overrides.bring_back,
    "solved": light.solved,
    "missed": light.missed,
}
_PLAIN = {
    "passage": moves.passage,
    "stay": moves.stay,
    "end": moves.end,
    "end-turn": overrides.end_turn,
    "time-up": overrides.time_up,
    "stop": overrides.stop,
}


def carry_out(play: Transaction, action: actions.Action) -> None:
    light.require_fitting(play.box, action)
    match action:
        case actions.Roll():
            moves.roll(play, action)
        case actions.Move():
            moves.move(play, action)
        case actions.Suggest():
            moves.suggest(play, action)
        case actions.Deduce():
            moves.deduce(play, action)
        case actions.Show():
            moves.show(play, action)
        case actions.GiveAnswer():
            moves.answer(play, action)
        case actions.OpenEnvelope():
            moves.envelope(play, action)
        case actions.PutToken():
            overrides.put_token(play, action)
        case actions.AboutTeam():
            _ABOUT_A_TEAM[action.do](play, action)
        case actions.Plain():
            _PLAIN[action.do](play)
        case _:
            assert_never(action)
