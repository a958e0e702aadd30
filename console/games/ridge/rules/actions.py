"""The shape of each action. Whether its values are allowed is for the rules to say."""

from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, TypeAdapter, model_validator

from console.games.ridge.rules.effects import Change, Count, Lasting, LastingKind, Straight
from console.i18n import _
from console.model import Flaw, Id, Name, Prebuilt, Whole

Direction = Annotated[str, StringConstraints(strip_whitespace=True, to_upper=True, max_length=20)]


class Forceable(Prebuilt):
    force: bool = False
    """The facilitator overrules a refusal."""


class RollDie(Prebuilt):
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


class PlayCard(Forceable):
    """Either a card that the console knows, or what is printed on one that it does not."""

    card: Id | None = None
    title: Name = ""
    energy: Change = 0
    motivation: Change = 0

    @model_validator(mode="after")
    def _known_or_new(self) -> Self:
        if (self.card is None) != bool(self.model_fields_set - {"do", "force", "card"}):
            raise Flaw(_("Name a card that the console knows, or say what a new one does."), "card")
        return self


class Draw(PlayCard):
    do: Literal["draw"]
    lasting: LastingKind | None = None
    amount: Count = 1
    turns: int = Field(1, ge=1, le=20)
    direction: Straight = "L"


class Decide(Forceable):
    do: Literal["choose"]
    option: Id
    energy: Change | None = None
    motivation: Change | None = None
    """What the printed card gives for this option, where the console does not know."""


class GiveScore(Prebuilt):
    do: Literal["score"]
    points: Whole


class PickDice(Prebuilt):
    do: Literal["pick"]
    steps: Whole
    direction: Whole


class PlaySkill(PlayCard):
    do: Literal["skill"]
    character: Id | None = None


class Skip(Forceable):
    do: Literal["skip"]
    landmark: Whole


class Override(Prebuilt):
    do: Literal["override"]
    pawn: tuple[Whole, Whole] | None = None
    energy: Whole | None = None
    motivation: Whole | None = None
    turn: Whole | None = None
    player: Whole | None = None


class AddEffect(Prebuilt):
    do: Literal["add-effect"]
    effect: Lasting


class RemoveEffect(Prebuilt):
    do: Literal["remove-effect"]
    index: Whole


class ArrangeDeck(Prebuilt):
    do: Literal["put-on-top", "take-out", "put-back"]
    card: Id


class HandOver(Prebuilt):
    do: Literal["hand-over"]
    player: Whole
    to: Whole
    character: Id | None = None
    """Without one, all of the player's characters go."""


class ComeBack(Prebuilt):
    do: Literal["come-back"]
    player: Whole


class Plain(Prebuilt):
    do: Literal["shuffle", "rescue", "end-turn", "play-on", "time-up", "stop"]


PlayersAction = RollDie | Walk | Found | Draw | Decide | GiveScore | PickDice | PlaySkill | Skip
FacilitatorsAction = Override | AddEffect | RemoveEffect | ArrangeDeck | HandOver | ComeBack | Plain
Action = PlayersAction | FacilitatorsAction

ACTIONS: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="do")])
