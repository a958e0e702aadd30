"""Whether the coach is honest, over simulated games whose pace and skill it is not told."""

from dataclasses import replace
from datetime import UTC, datetime
from random import Random
from statistics import mean, median
from time import thread_time
from typing import NamedTuple

from console.coach.forecast import RUNS, finished, forecaster_of
from console.game.history import Step
from console.games.ridge.bots.wayfinding import read_map
from console.games.ridge.game import Ridge
from console.games.ridge.rules.allowance import open_landmarks
from console.games.siep.game import Siep
from console.games.siep.rules.box import deal
from console.simulation.group import SKILLS, new_group

FIRST_SEED = 100_000
"""Seeds below this were used while the forecast was made."""

STAMP = datetime(2026, 1, 1, tzinfo=UTC)


class Check(NamedTuple):
    truth: float | None
    """The seconds that were really still to go; None for a game that was lost by the rules."""
    low: float
    middle: float
    high: float
    straight: float
    chance: float
    in_time: bool


def played(game, random):
    """To the end, even past the clock. The pace is from 0.7 to 1.4, which is not the spread that the coach assumes."""
    group = new_group(game, random, random.choice(SKILLS), 0.7 * 2 ** random.random())
    steps = [Step(0, 0.0, STAMP, 1, {}, (), game.start())]
    for one in group.play_on(game.start(), game.agenda.play * 60):
        last = steps[-1]
        steps.append(Step(len(steps), last.at + one.seconds, STAMP, game.turn(last.state), one.action, (), one.state))
    return steps


def without_map(game, steps):
    """The same hike as a console with no map would have recorded it."""
    blank = {"pawn": game.start().pawn, "last_landmark": None, "camps_used": (), "trail": (), "last_leg": ()}
    return [
        replace(
            step,
            action={"do": "found"} if step.action.get("do") == "move" else step.action,
            state=step.state.model_copy(update=blank),
        )
        for step in steps
    ]


def straight_line(game, step):
    """Time so far, scaled by the steps still to walk over the steps gained. It always sees the map."""
    box = game.box
    ways = read_map(box.board.rows, 0.0, tuple((number, 0.0) for number in box.landmarks))

    def to_go(hike):
        return ways.to_go(open_landmarks(box, hike), box.needed - len(hike.visited))[hike.pawn]

    return step.at * to_go(step.state) / max(1, to_go(game.start()) - to_go(step.state))


def checks(kind, games, runs=RUNS, first_seed=FIRST_SEED):
    """One forecast a game, at the first new turn after a moment drawn from 15 to 75 % of the clock."""
    for seed in range(first_seed, first_seed + games):
        random = Random(seed)
        if kind == "siep":
            box = Siep({}).box
            game = Siep({"quick": seed % 2 == 0, **deal(box.pack, box.characters[: random.randint(3, 6)], random)})
        else:
            game = Ridge({})
        steps, limit = played(game, random), game.agenda.play * 60
        moment = random.uniform(0.15, 0.75) * limit
        now = next((one for one in steps[:-1] if one.at >= moment and game.turn(one.state) > one.turn), None)
        if now is None:
            continue
        known = steps[: now.number + 1]
        coach = forecaster_of(Ridge({"map": False}) if kind == "no map" else game)
        known = without_map(game, known) if kind == "no map" else known
        spread = finished(coach.forecast(known, limit - now.at, runs=runs)).spread
        if spread.known:
            won = coach.reached(steps[-1].state)
            yield Check(
                steps[-1].at - now.at if won else None,
                *(spread.quantile(share) for share in (0.1, 0.5, 0.9)),
                0 if kind == "siep" else straight_line(game, now),
                spread.chance_within(limit - now.at),
                won and steps[-1].at <= limit,
            )


def figures(found):
    ended = [one for one in found if one.truth is not None]
    return {
        "count": len(ended),
        "coverage": 100 * mean(one.low <= one.truth <= one.high for one in ended),
        "early": 100 * mean(one.truth < one.low for one in ended),
        "error": median(abs(one.middle - one.truth) for one in ended) / 60,
        "straight": median(abs(one.straight - one.truth) for one in ended) / 60,
        "said": 100 * mean(one.chance for one in found),
        "in time": 100 * mean(one.in_time for one in found),
    }


def longest_step():
    """The longest that the window could be kept waiting, beyond its slice."""
    longest = 0.0
    for game in (Ridge({}), Siep(deal(Siep({}).pack, Siep({}).box.characters, Random(1)))):
        steps = played(game, Random(FIRST_SEED))
        before = thread_time()
        for _pause in forecaster_of(game).forecast(steps[: len(steps) // 2], 600):
            longest, before = max(longest, thread_time() - before), thread_time()
    return longest * 1000


def measure(games=400, kinds=("map", "no map", "siep"), first_seed=FIRST_SEED):
    for kind in kinds:
        name = {"map": "Hike", "no map": "Hike, no map", "siep": "SIEP"}[kind]
        began = thread_time()
        found = list(checks(kind, games, first_seed=first_seed))
        result = figures(found)
        yield f"{name}: forecasts of games that got there", result["count"], ""
        yield f"{name}: true finish inside the 80 % range", result["coverage"], "%"
        yield f"{name}: true finish before the range", result["early"], "%"
        yield f"{name}: median error of the forecast", result["error"], "min"
        if kind != "siep":
            yield f"{name}: median error of the straight-line guess", result["straight"], "min"
        yield f"{name}: mean chance given of finishing in time", result["said"], "%"
        yield f"{name}: really finished in time", result["in time"], "%"
        yield f"{name}: processor time for one forecast", (thread_time() - began) / len(found), "s"
    yield "Longest step that cannot be interrupted", longest_step(), "ms"
