"""A printed box of the hike: the numbers and cards that the rulebook does not give."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import Field, model_validator
from typing_extensions import override

from console.boxes import CardName, OwnBox
from console.games.ridge.rules.effects import ChangeBars, Choose, Gain, Lasting
from console.games.ridge.rules.pack import Bars, Event, RidgePack
from console.games.ridge.rules.printed import ROCKS, Learnt
from console.i18n import _
from console.model import AnyCase, Flaw, Id, validated
from console.packs import shipped_pack

MOST_SKILLS = 20
MOST_EVENTS = 20

T = TypeVar("T")


@cache
def shipped() -> RidgePack:
    return validated(RidgePack, shipped_pack("resilience-ridge"))


def rocks_options(pack: RidgePack) -> dict[str, str]:
    """The label of each, by id."""
    effects = (effect for landmark in pack.landmarks if landmark.number == ROCKS for effect in landmark.effects)
    return {option.id: option.label for effect in effects if isinstance(effect, Choose) for option in effect.options}


class BoxSkill(Gain):
    title: CardName = ""
    character: Id

    @model_validator(mode="after")
    def _has_an_owner(self) -> Self:
        if self.character not in {known.id for known in shipped().characters}:
            raise Flaw(_("There is no character “{id}”.").format(id=self.character), "character")
        return self


class BoxEvent(Gain):
    title: CardName = Field(min_length=1)
    lasting: Lasting | None = None


class RidgeBox(OwnBox):
    bars: Bars | None = None
    skills: tuple[BoxSkill, ...] = Field((), max_length=MOST_SKILLS)
    events: tuple[BoxEvent, ...] = Field((), max_length=MOST_EVENTS)
    """The 17th card, and any other that the rulebook leaves out."""
    rocks: dict[Annotated[Literal["stay", "move-on"], AnyCase], Gain] = Field(default_factory=dict)

    @override
    def applied_to(self, pack: Mapping[str, Any]) -> dict[str, Any]:
        whole = validated(RidgePack, pack)
        result, theirs = whole.model_dump(mode="json"), _counterparts(shipped(), whole)
        if self.bars is not None:
            result["bars"] = self.bars.model_dump()
        result["skills"] = [
            skill.model_dump() | {"id": card, "character": theirs[skill.character]}
            for card, skill in self._skills().items()
        ]
        result["events"] = [
            *result["events"],
            *({"id": card, "title": event.title, "effects": _effects(event)} for card, event in self._events().items()),
        ]
        for landmark in result["landmarks"]:
            for effect in landmark["effects"] if landmark["number"] == ROCKS else ():
                for option in effect.get("options", ()):
                    if option["id"] in self.rocks:
                        option["effects"] = _effects(self.rocks[option["id"]])
        return result

    def entered(self, pack: RidgePack) -> dict[str, list[str]]:
        """The set-up's `entered`, to go with `applied_to`."""
        outcomes: list[str] = [option for option in rocks_options(pack) if option in self.rocks]
        return {"skills": list(self._skills()), "events": list(self._events()), "outcomes": outcomes}

    @override
    def relearnt(self, before: "RidgeBox", now: "RidgeBox") -> "RidgeBox":
        rocks = {option: gain for option, gain in self.rocks.items() if before.rocks.get(option) != gain}
        rocks |= {
            option: gain
            for option, gain in now.rocks.items()
            if before.rocks.get(option) != gain or self.rocks.get(option) == gain
        }
        return RidgeBox(
            bars=self.bars,
            skills=_changed(self.skills, before.skills, now.skills)[:MOST_SKILLS],
            events=_changed(self.events, before.events, now.events)[:MOST_EVENTS],
            rocks=rocks,
        )

    def _skills(self) -> dict[str, BoxSkill]:
        return {f"box-skill-{number}": skill for number, skill in enumerate(self.skills, 1)}

    def _events(self) -> dict[str, BoxEvent]:
        return {f"box-event-{number}": event for number, event in enumerate(self.events, 1)}


def learnt_box(pack: RidgePack, learnt: Learnt) -> RidgeBox:
    """The cards that a session with this pack has learnt, as far as a box can hold them."""
    ours, known = _counterparts(pack, shipped()), rocks_options(shipped())
    skills = [
        BoxSkill(title=one.title, character=ours[one.character], energy=one.energy, motivation=one.motivation)
        for one in learnt.skills[:MOST_SKILLS]
    ]
    events = [_box_event(one) for one in learnt.events[:MOST_EVENTS]]
    rocks = {option: gain for option, gain in learnt.outcomes.items() if option in known}
    return validated(RidgeBox, {"skills": skills, "events": events, "rocks": rocks})


def _box_event(event: Event) -> BoxEvent:
    gain = next((one for one in event.effects if isinstance(one, Gain)), Gain())
    lasting = next((one for one in event.effects if isinstance(one, Lasting)), None)
    title = event.title or _("Event card")
    return BoxEvent(title=title, energy=gain.energy, motivation=gain.motivation, lasting=lasting)


def _counterparts(pack: RidgePack, other: RidgePack) -> dict[str, str]:
    """For each character, the other pack's with the same id, or else in the same place."""
    ids = [character.id for character in other.characters]
    return {one.id: one.id if one.id in ids else ids[at % len(ids)] for at, one in enumerate(pack.characters)}


def _effects(gain: Gain) -> list[dict[str, Any]]:
    bars = ChangeBars(energy=gain.energy, motivation=gain.motivation) if gain.energy or gain.motivation else None
    lasting = gain.lasting if isinstance(gain, BoxEvent) else None
    return [effect.model_dump() for effect in (bars, lasting) if effect is not None]


def _changed(cards: tuple[T, ...], before: tuple[T, ...], now: tuple[T, ...]) -> tuple[T, ...]:
    """A card that was undone or corrected in play goes again."""
    kept = list(reversed(cards))
    for card in (Counter(before) - Counter(now)).elements():
        if card in kept:
            kept.remove(card)
    return (*reversed(kept), *(Counter(now) - Counter(before)).elements())
