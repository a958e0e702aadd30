"""How fast this group is, against the time model, and how sure that is."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from random import Random
from statistics import median
from typing import Any, NamedTuple

from console.game.history import Step
from console.simulation.group import ACTION_SPREAD, Group

PRIOR_SPREAD = 0.25
"""Wider than simulated groups differ, because the time model is only an assumption."""

OUTLIER = math.log(2.5)
"""An interruption is no pace: no turn counts as further than this from the group's middling turn."""

FASTEST = 0.1


class Pace(NamedTuple):
    """The mean and the standard deviation of the logarithm."""

    mean: float = 0.0
    spread: float = PRIOR_SPREAD
    turns: int = 0

    @property
    def factor(self) -> float:
        return math.exp(self.mean)

    def draw(self, random: Random) -> float:
        return random.lognormvariate(self.mean, self.spread)


def pace_of(model: Group[Any], steps: Sequence[Step]) -> Pace:
    """By whole turns, since a facilitator may enter a turn's actions all at once."""
    usual: dict[int, list[float]] = defaultdict(list)
    taken: dict[int, float] = defaultdict(float)
    for before, step in pairwise(steps):
        usual[step.turn].append(model.usual_seconds(before.state, step.action))
        taken[step.turn] += step.at - before.at
    turns = [_reading(parts, taken[turn]) for turn, parts in usual.items() if sum(parts) and taken[turn] > 0]
    if not turns:
        return Pace()
    middle = median(ratio for ratio, _variance in turns)
    turns = [(min(max(ratio, middle - OUTLIER), middle + OUTLIER), variance) for ratio, variance in turns]
    weight = sum(1 / variance for _ratio, variance in turns)
    mean = sum(ratio / variance for ratio, variance in turns) / weight
    # A group whose turns differ more than the model expects has told us less.
    weight /= max(1.0, sum((ratio - mean) ** 2 / variance for ratio, variance in turns) / len(turns))
    precision = weight + PRIOR_SPREAD**-2
    return Pace(mean * weight / precision, precision**-0.5, len(turns))


def _reading(usual: Sequence[float], taken: float) -> tuple[float, float]:
    """What one turn says of the logarithm of the pace, and its variance."""
    whole = sum(usual)
    variance = math.log1p(math.expm1(ACTION_SPREAD**2) * sum(one**2 for one in usual) / whole**2)
    return math.log(max(FASTEST, taken / whole)) + variance / 2, variance
