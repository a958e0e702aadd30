"""What format 1 told wrongly of a hike, put right from its stored states."""

from collections.abc import Sequence
from dataclasses import replace

from console.game import STOP, Fact
from console.game.history import Step
from console.games.ridge.rules.gains import CHANGES_BARS, with_real_change
from console.games.ridge.rules.state import Hike


def reread(before: Hike, step: Step) -> Step:
    """The states tell what a gain came to, where nothing else in the step touched the bars."""
    changes = [fact for fact in step.facts if fact.kind in CHANGES_BARS]
    if len(changes) != 1 or step.facts[0].kind == "played-on":
        return step
    real = step.state.energy - before.energy, step.state.motivation - before.motivation
    facts = tuple(with_real_change(fact, real) if fact is changes[0] else fact for fact in step.facts)
    return step if facts == step.facts else replace(step, facts=facts)


def as_stopped(steps: Sequence[Step]) -> list[Step]:
    first, *later = steps
    if later:
        # Only playing on can follow an ending.
        later[0] = replace(later[0], facts=(Fact("played-on", {"after_stop": True}), *later[0].facts[1:]))
    ended = Fact("ended", {**first.facts[0].data, "ending": "stopped"})
    state = first.state.model_copy(update={"ending": "stopped"})
    retold = [replace(first, action=STOP, facts=(ended, *first.facts[1:]), state=state), *later]
    if not ended.data["counts"]:
        return retold
    return [replace(step, state=step.state.model_copy(update={"first_ending": "stopped"})) for step in retold]
