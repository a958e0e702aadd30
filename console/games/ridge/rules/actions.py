"""The shape of each action. Whether its values are allowed is for the rules to say."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints, TypeAdapter

from console.games.ridge.rules.effects import Lasting
from console.model import Frozen, Id, Whole

Direction = Annotated[str, StringConstraints(strip_whitespace=True, to_upper=True, max_length=20)]


class Forceable(Frozen):
    force: bool = False
    """The facilitator overrules a refusal."""


class RollDie(Frozen):
    do: Literal["roll"]
    die: Whole


class Walk(Forceable):
    do: Literal["move"]
    path: tuple[Direction, ...] = Field(max_length=10_000)


class Found(Forceable):
    """A move on a board that the console cannot see."""

    do: Literal["found"]
    signs: Whole = 0
    camps: Whole = 0
    landmark: Whole | None = None
    summit: bool = False


class Draw(Forceable):
    do: Literal["draw"]
    card: Id


class Decide(Forceable):
    do: Literal["choose"]
    option: Id


class GiveScore(Frozen):
    do: Literal["score"]
    points: Whole


class PickDice(Frozen):
    do: Literal["pick"]
    steps: Whole
    direction: Whole


class PlaySkill(Forceable):
    do: Literal["skill"]
    card: Id


class Skip(Forceable):
    do: Literal["skip"]
    landmark: Whole


class Override(Frozen):
    do: Literal["override"]
    pawn: tuple[Whole, Whole] | None = None
    energy: Whole | None = None
    motivation: Whole | None = None
    turn: Whole | None = None
    player: Whole | None = None


class AddEffect(Frozen):
    do: Literal["add-effect"]
    effect: Lasting


class RemoveEffect(Frozen):
    do: Literal["remove-effect"]
    index: Whole


class ArrangeDeck(Frozen):
    do: Literal["put-on-top", "take-out", "put-back"]
    card: Id


class HandOver(Frozen):
    do: Literal["hand-over"]
    player: Whole
    to: Whole


class Plain(Frozen):
    do: Literal["shuffle", "rescue", "end-turn", "play-on", "time-up", "stop"]


PlayersAction = RollDie | Walk | Found | Draw | Decide | GiveScore | PickDice | PlaySkill | Skip
FacilitatorsAction = Override | AddEffect | RemoveEffect | ArrangeDeck | HandOver | Plain
Action = PlayersAction | FacilitatorsAction

ACTIONS: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="do")], config={"defer_build": True})
