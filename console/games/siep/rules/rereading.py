"""Steps as they are to be told: each in its own turn, and with what format 1 told wrongly put right."""

from collections.abc import Sequence
from dataclasses import replace

from console.game import STOP, Fact
from console.game.history import Step
from console.games.siep.rules.box import Box
from console.games.siep.rules.state import Search
from console.games.siep.rules.transaction import standing


def reread(box: Box, before: Search, step: Step) -> Step:
    kind = step.facts[0].kind
    if kind == "suggested":
        # After "Nobody could", the next team's hypothesis begins a turn of its own.
        return step if step.turn == step.state.turn else replace(step, turn=step.state.turn)
    if kind == "moved" and standing(box, before) == standing(box, step.state):
        return replace(step, facts=(Fact("stayed", {"team": before.team}), *step.facts[1:]))
    return step


def as_stopped(steps: Sequence[Step]) -> list[Step]:
    first, *later = (replace(step, state=step.state.model_copy(update={"ending": "stopped"})) for step in steps)
    return [replace(first, action=STOP, facts=(Fact("stopped", {}), *first.facts[1:])), *later]
