"""The vocabulary that cards are written in. A new card needs these words and no code."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from console.i18n import _
from console.model import Frozen, Id, Name, Text
from console.packs import require_unique

FACES = range(1, 7)

Change = Annotated[int, Field(ge=-50, le=50)]
Count = Annotated[int, Field(ge=0, le=20)]
Straight = Literal["U", "D", "L", "R"]
LastingKind = Literal["bonus", "penalty", "cap", "diagonal", "direction", "rest"]


class Gain(Frozen):
    energy: Change = 0
    motivation: Change = 0


class ChangeBars(Gain):
    do: Literal["bars"] = "bars"


class Lasting(Frozen):
    """Starts with the next turn. `amount` is in steps; `rest` and `direction` have no use for it."""

    do: Literal["lasting"] = "lasting"
    kind: LastingKind
    turns: int = Field(1, ge=1, le=20)
    amount: Count = 1
    direction: Straight = "L"


class ExtraSteps(Frozen):
    do: Literal["steps"] = "steps"
    count: Count


class GoBack(Frozen):
    do: Literal["go-back"] = "go-back"


class Drift(Frozen):
    """One die for steps and one for direction; `directions` has one for each face, or None if only the box knows."""

    do: Literal["drift"] = "drift"
    directions: tuple[Straight, ...] | None = Field(("L", "L", "R", "R", "U", "U"), min_length=6, max_length=6)


class Hold(Frozen):
    """The card is kept until the next drift, which then has this many dice to pick from."""

    do: Literal["hold"] = "hold"
    dice: int = Field(4, ge=2, le=6)


class Score(Gain):
    """An activity's result. Each point gives the steps, Energy and Motivation named here."""

    do: Literal["score"] = "score"
    question: Text
    most: int = Field(ge=1, le=20)
    steps: Count = 0
    waive_steps: Count | None = None


class RollResult(Frozen):
    faces: tuple[int, ...]
    text: Text = ""
    character: Id | None = None
    """Whom the die picks, if anyone."""
    effects: "Effects" = ()


class Roll(Frozen):
    do: Literal["roll"] = "roll"
    question: Text = ""
    results: tuple[RollResult, ...] = Field(max_length=6)

    @model_validator(mode="after")
    def _each_face_once(self) -> Self:
        if sorted(face for result in self.results for face in result.faces) != list(FACES):
            raise ValueError(_("Each face of the die, 1 to 6, needs exactly one result."))
        return self


class Alternative(Frozen):
    id: Id
    label: Name
    effects: "Effects" = ()


class Choose(Frozen):
    do: Literal["choose"] = "choose"
    question: Text
    options: tuple[Alternative, ...] = Field(min_length=1, max_length=6)

    @model_validator(mode="after")
    def _distinct(self) -> Self:
        require_unique(option.id for option in self.options)
        return self


Effect = Annotated[
    ChangeBars | Lasting | ExtraSteps | GoBack | Drift | Hold | Score | Roll | Choose, Field(discriminator="do")
]
Effects = Annotated[tuple[Effect, ...], Field(max_length=10)]


def all_effects(effects: Sequence[Effect]) -> Iterator[Effect]:
    """These, and those inside their rolls and choices."""
    for effect in effects:
        yield effect
        branches = effect.results if isinstance(effect, Roll) else effect.options if isinstance(effect, Choose) else ()
        for branch in branches:
            yield from all_effects(branch.effects)
