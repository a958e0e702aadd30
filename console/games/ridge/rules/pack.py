"""All the content of a hike."""

from collections.abc import Iterable, Mapping
from typing import Literal, Self

from pydantic import Field, model_validator
from typing_extensions import override

from console.games.ridge.rules.board import MountainMap, Rows
from console.games.ridge.rules.effects import Effects, Gain, Hold, all_effects
from console.i18n import _
from console.model import Flaw, Frozen, Id, Name, Text, Whole, require_distinct
from console.packs import Minutes, OwnWord, Pack

Zone = Literal["red", "grey", "green"]


class Bars(Frozen):
    top: Whole = Field(ge=3, le=30)
    red_up_to: Whole = Field(ge=0)
    green_from: Whole
    start: Whole = Field(ge=1)

    @model_validator(mode="after")
    def _zones_fit(self) -> Self:
        if self.red_up_to >= self.green_from:
            raise Flaw(_("The red and green zones overlap."), "green_from")
        if self.green_from > self.top:
            raise Flaw(_("The green zone begins past the top of the bar."), "green_from")
        if self.start > self.top:
            raise Flaw(_("The bars start past their top."), "start")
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


class SecretWord(Frozen):
    word: Name
    forbidden: tuple[Name, ...] = Field((), max_length=12)


class Landmark(Frozen):
    number: int = Field(ge=1, le=5)
    title: Name
    leader: Id
    text: Text = ""
    guide: tuple[GuideStep, ...] = Field((), max_length=12)
    secrets: tuple[SecretWord, ...] = Field((), max_length=20)
    role_play: Literal["attitude", "emotion"] | None = None
    effects: Effects


class OwnWords(Frozen):
    hike: OwnWord = OwnWord()
    mountain: OwnWord = OwnWord()
    summit: OwnWord = OwnWord()
    camp: OwnWord = OwnWord()
    sign: OwnWord = OwnWord()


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
    words: OwnWords | None = None

    @override
    def picture_subjects(self) -> Iterable[str]:
        yield from ("cover", "backdrop", "pawn", "start", "camp", "sign", "summit")
        yield from (f"character-{card.id}" for card in self.characters)
        yield from (f"landmark-{number}" for number in range(1, 6))
        yield from (f"event-{card.id}" for card in self.events)

    @override
    def own_words(self) -> Mapping[str, OwnWord]:
        return dict(self.words or ())

    @override
    def character_sentences(self) -> Iterable[tuple[str, str]]:
        titles = {card.id: card.title for card in self.characters}
        for effects in (*(card.effects for card in self.events), *(card.effects for card in self.landmarks)):
            for effect in all_effects(effects):
                yield from (
                    (one.text, titles[one.character]) for one in getattr(effect, "results", ()) if one.character
                )

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        for deck in ("characters", "skills", "events"):
            require_distinct(((deck, at, "id"), card.id) for at, card in enumerate(getattr(self, deck)))
        require_distinct((("landmarks", at, "number"), card.number) for at, card in enumerate(self.landmarks))
        self._check_characters()
        self.check_board(self.board)
        if self.landmarks_needed > len(self.landmarks):
            raise Flaw(_("More landmarks are needed than the pack has."), "landmarks_needed")
        if all(can_be_held(event.effects) for event in self.events):
            raise Flaw(_("The deck needs an event card that is not held."), "events")
        for at, landmark in enumerate(self.landmarks):
            if can_be_held(landmark.effects):
                raise Flaw(_("Only an event card can be held."), "landmarks", at, "effects")
        return self

    def check_board(self, rows: tuple[str, ...]) -> None:
        board, cards = MountainMap(rows), {landmark.number for landmark in self.landmarks}
        for square in board.squares("12345"):
            if board.landmark(square) not in cards:
                raise Flaw(no_card(board[square]), "board")

    def _check_characters(self) -> None:
        if len(self.roles) < len(self.characters):
            raise Flaw(_("There are fewer role-play cards than characters."), "roles")
        named = [
            *((("skills", at, "character"), skill.character) for at, skill in enumerate(self.skills)),
            *((("landmarks", at, "leader"), landmark.leader) for at, landmark in enumerate(self.landmarks)),
            *(
                ((deck, at, "effects"), result.character)
                for deck in ("events", "landmarks")
                for at, card in enumerate(getattr(self, deck))
                for effect in all_effects(card.effects)
                for result in getattr(effect, "results", ())
                if result.character
            ),
        ]
        for path, character in named:
            if character not in {known.id for known in self.characters}:
                raise Flaw(_("There is no character “{id}”.").format(id=character), *path)


def no_card(number: str) -> str:
    return _("Landmark {number} is on the board but has no card.").format(number=number)


def can_be_held(effects: Effects) -> bool:
    return any(isinstance(effect, Hold) for effect in all_effects(effects))
