"""A game in the real window: from an action to its repaint, a clock that merely runs, and memory."""

import time
from statistics import median
from typing import NamedTuple

from console.games import FOLDERS
from tests.benchmarks import rig

IDLE_SECONDS = 10
"""Long enough to hold one save of the clock."""
SPANS = {
    "console": "action to the whole console's repaint, saved",
    "work": "the processor's time in that",
    "audience": "action to the audience window's repaint",
    "frame": "work on the audience window's frame",
}


class Run(NamedTuple):
    timings: list
    idle: float | None
    memory: float


def idle_share(view):
    rig.wait_while(lambda: view.coach.thinker.busy)
    rig.wait(1)
    assert view.session.clock.running
    started = time.process_time()
    rig.wait(IDLE_SECONDS)
    return (time.process_time() - started) / IDLE_SECONDS


def sitting(path, moves, with_idle):
    window = rig.home_window()
    view, half = rig.resume(window, path), len(moves) // 2
    timings = rig.play(view, moves[:half])
    idle = idle_share(view) if with_idle else None
    timings += rig.play(view, moves[half:])
    memory = rig.resident_megabytes()
    window.close()
    return Run(timings, idle, memory)


def measure():
    from tests.benchmarks.sessions import ten_times, usual

    for game_id in FOLDERS:
        runs, long_runs, yardsticks = [], [], []
        for _round in range(rig.ROUNDS):
            yardsticks.append(rig.yardstick())
            runs.append(rig.apart(sitting, *usual(game_id), True))
            long_runs.append(rig.apart(sitting, *ten_times(game_id), False))
        yield "The yardstick", median(yardsticks), f"ms ({min(yardsticks):.1f} to {max(yardsticks):.1f})"
        for field, label in SPANS.items():
            yield from rig.spread(f"{game_id}: {label}", times(runs, field))
        yield f"{game_id}: idle with the clock running", median(run.idle for run in runs) * 100, "% of a core"
        yield f"{game_id}: memory in play", max(run.memory for run in runs), "MB"
        name, console, long = f"{game_id}, ten times as long", times(runs, "console"), times(long_runs, "console")
        yield from rig.spread(f"{name}: action to the whole repaint", long)
        yield f"{name}: p95 against the usual", median(map(rig.p95, long)) / median(map(rig.p95, console)), "×"
        yield f"{name}: memory in play", max(run.memory for run in long_runs), "MB"


def times(runs, field):
    return [[getattr(one, field) for one in run.timings] for run in runs]
