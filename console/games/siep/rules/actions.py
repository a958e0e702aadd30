"""The shape of each action. Whether its values are allowed is for the rules to say."""

from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter, ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from console.i18n import _
from console.model import Id, Prebuilt, Whole


def _square_or_place(value: Any, check: ValidatorFunctionWrapHandler) -> Any:
    try:
        return check(value)
    except ValidationError as error:
        raise ValueError(_("A square as [row, column], or a place's id, is expected.")) from error


Destination = Annotated[tuple[Whole, Whole] | Id, WrapValidator(_square_or_place)]


class Forceable(Prebuilt):
    force: bool = False
    """The facilitator overrules a refusal."""


class Roll(Prebuilt):
    do: Literal["roll"]
    dice: tuple[Whole, Whole]


class Move(Forceable):
    do: Literal["move"]
    to: Destination


class Naming(Forceable):
    character: Id
    tool: Id
    place: Id | None = None
    """Takes the token there first, where the rules allow it."""


class Suggest(Naming):
    do: Literal["suggest"]


class Deduce(Naming):
    do: Literal["deduce"]
    right: bool | None = None
    """With the box: what the team found in the envelope."""


class Show(Prebuilt):
    do: Literal["show"]
    card: Id


class GiveAnswer(Prebuilt):
    """Who showed a card that the console does not see; None for nobody."""

    do: Literal["answer"]
    team: Whole | None


class OpenEnvelope(Prebuilt):
    do: Literal["envelope"]
    character: Id
    tool: Id
    place: Id


class PutToken(Prebuilt):
    do: Literal["put-token"]
    character: Id
    to: Destination


class AboutTeam(Prebuilt):
    do: Literal["give-turn", "put-out", "bring-back", "solved", "missed"]
    team: Whole


class Plain(Prebuilt):
    do: Literal["passage", "stay", "end", "end-turn", "time-up", "stop"]


Action = Roll | Move | Suggest | Deduce | Show | GiveAnswer | OpenEnvelope | PutToken | AboutTeam | Plain

ACTIONS: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="do")])
