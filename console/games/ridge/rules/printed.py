"""What is known of the printed box: the rulebook's part of a pack, and the cards that the facilitator has entered."""

from pydantic import Field

from console.games.ridge.rules.effects import Alternative, ChangeBars, Choose, Drift, Effect, Effects, Gain, Roll
from console.games.ridge.rules.pack import Event, Landmark, RidgePack, Skill
from console.model import Frozen, Id

SKILLS_IN_THE_BOX = 8
ROCKS = 4
"""The landmark whose consequences the rulebook leaves to its card."""
_STAND_IN_EVENT = "berries"


class Entered(Frozen):
    """The parts of the pack that the facilitator has copied from their own box, by id."""

    skills: tuple[Id, ...] = ()
    events: tuple[Id, ...] = ()
    outcomes: tuple[Id, ...] = ()
    """The options at the Rocks whose consequences are known."""


class Learnt(Frozen):
    """The cards that were entered as they were played. A title may be empty."""

    skills: tuple[Skill, ...] = ()
    events: tuple[Event, ...] = ()
    outcomes: dict[Id, Gain] = Field(default_factory=dict)


def without_stand_ins(pack: RidgePack, entered: Entered) -> RidgePack:
    events = (
        one if one.id in entered.events else one.model_copy(update={"text": "", "effects": _as_ruled(one.effects)})
        for one in pack.events
        if one.id != _STAND_IN_EVENT or one.id in entered.events
    )
    known = {
        "characters": tuple(one.model_copy(update={"reason": "", "worry": ""}) for one in pack.characters),
        "skills": tuple(one for one in pack.skills if one.id in entered.skills),
        "events": tuple(events),
        "landmarks": tuple(_landmark(one, entered) for one in pack.landmarks),
    }
    return pack.model_copy(update=known)


def with_outcomes(landmark: Landmark, outcomes: dict[str, Gain]) -> Landmark:
    """With these consequences for the options that they name."""

    def changed(option: Alternative) -> Alternative:
        if (gain := outcomes.get(option.id)) is None:
            return option
        effects = (ChangeBars(energy=gain.energy, motivation=gain.motivation),) if gain != Gain() else ()
        return option.model_copy(update={"effects": effects})

    effects = tuple(
        one.model_copy(update={"options": tuple(map(changed, one.options))}) if isinstance(one, Choose) else one
        for one in landmark.effects
    )
    return landmark.model_copy(update={"effects": effects})


def option_ids(landmark: Landmark) -> list[str]:
    return [option.id for one in landmark.effects if isinstance(one, Choose) for option in one.options]


def _landmark(landmark: Landmark, entered: Entered) -> Landmark:
    if landmark.number == ROCKS:
        landmark = with_outcomes(landmark, {one: Gain() for one in option_ids(landmark) if one not in entered.outcomes})
    # Which face picks which storyteller is on the printed card.
    effects = tuple(one for one in landmark.effects if not _only_picks_somebody(one)) or landmark.effects
    return landmark.model_copy(update={"text": "", "secrets": (), "effects": effects})


def _only_picks_somebody(effect: Effect) -> bool:
    return isinstance(effect, Roll) and not any(result.effects for result in effect.results)


def _as_ruled(effects: Effects) -> Effects:
    """The rulebook gives only two of a drift's six directions."""

    def ruled(effect: Effect) -> Effect:
        if isinstance(effect, Choose):
            options = tuple(one.model_copy(update={"effects": _as_ruled(one.effects)}) for one in effect.options)
            return effect.model_copy(update={"options": options})
        return Drift(directions=None) if isinstance(effect, Drift) else effect

    return tuple(map(ruled, effects))
