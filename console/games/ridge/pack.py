"""All the content of a hike."""

from typing import Literal, Self

from pydantic import Field, model_validator

from console.games.ridge.board import Board, Rows
from console.games.ridge.effects import Effects, Gain, Hold, RollResult, all_effects
from console.i18n import _
from console.model import Frozen, Id, Name, Text, Whole
from console.packs import Minutes, Pack, require_unique

Zone = Literal["red", "grey", "green"]


class Bars(Frozen):
    top: Whole = Field(ge=3, le=30)
    red_up_to: Whole = Field(ge=0)
    green_from: Whole
    start: Whole = Field(ge=1)

    @model_validator(mode="after")
    def _zones_fit(self) -> Self:
        if self.red_up_to >= self.green_from:
            raise ValueError(_("The red and green zones overlap."))
        if self.green_from > self.top:
            raise ValueError(_("The green zone begins past the top of the bar."))
        if self.start > self.top:
            raise ValueError(_("The bars start past their top."))
        return self

    def zone(self, level: int) -> Zone:
        return "red" if level <= self.red_up_to else "green" if level >= self.green_from else "grey"


class Character(Frozen):
    id: Id
    title: Name
    reason: Text
    worry: Text


class Role(Frozen):
    """A role-play card, which only its holder reads."""

    attitude: Text
    emotion: Name


class Skill(Gain):
    id: Id
    title: Name
    character: Id
    text: Text = ""


class Event(Frozen):
    id: Id
    title: Name
    text: Text = ""
    effects: Effects


class GuideStep(Frozen):
    text: Text
    seconds: int = Field(0, ge=0, le=3600)
    """The activity's own timer, where it has one."""


class Secret(Frozen):
    word: Name
    forbidden: tuple[Name, ...] = Field((), max_length=12)


class Landmark(Frozen):
    number: int = Field(ge=1, le=5)
    title: Name
    leader: Id
    text: Text = ""
    guide: tuple[GuideStep, ...] = Field((), max_length=12)
    secrets: tuple[Secret, ...] = Field((), max_length=20)
    role_play: Literal["attitude", "emotion"] | None = None
    effects: Effects


class RidgePack(Pack):
    board: Rows
    bars: Bars
    online_minutes: Minutes
    landmarks_needed: int = Field(ge=0, le=5)
    skip_cost: int = Field(ge=0, le=30)
    characters: tuple[Character, ...] = Field(min_length=5, max_length=10)
    roles: tuple[Role, ...] = Field(max_length=20)
    skills: tuple[Skill, ...] = Field(max_length=30)
    landmarks: tuple[Landmark, ...] = Field(max_length=5)
    events: tuple[Event, ...] = Field(max_length=100)

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        for cards in (self.characters, self.skills, self.events):
            require_unique(card.id for card in cards)
        require_unique(landmark.number for landmark in self.landmarks)
        self._check_characters()
        self.check_board(self.board)
        if self.landmarks_needed > len(self.landmarks):
            raise ValueError(_("More landmarks are needed than the pack has."))
        if all(can_be_held(event.effects) for event in self.events):
            raise ValueError(_("The deck needs an event card that is not held."))
        if any(can_be_held(landmark.effects) for landmark in self.landmarks):
            raise ValueError(_("Only an event card can be held."))
        return self

    def check_board(self, rows: tuple[str, ...]) -> None:
        board, cards = Board(rows), {landmark.number for landmark in self.landmarks}
        for square in board.squares("12345"):
            if board.landmark(square) not in cards:
                raise ValueError(_("Landmark {number} is on the board but has no card.").format(number=board[square]))

    def _check_characters(self) -> None:
        if len(self.roles) < len(self.characters):
            raise ValueError(_("There are fewer role-play cards than characters."))
        cards: list[Event | Landmark] = [*self.events, *self.landmarks]
        results: list[RollResult] = [
            result
            for card in cards
            for effect in all_effects(card.effects)
            for result in getattr(effect, "results", ())
        ]
        named = [
            *(skill.character for skill in self.skills),
            *(landmark.leader for landmark in self.landmarks),
            *(result.character for result in results if result.character),
        ]
        for character in named:
            if character not in {known.id for known in self.characters}:
                raise ValueError(_("There is no character “{id}”.").format(id=character))


def can_be_held(effects: Effects) -> bool:
    return any(isinstance(effect, Hold) for effect in all_effects(effects))
