"""A game in the real window: from an action to its repaint, a clock that merely runs, and memory."""

import time

from console.games import FOLDERS
from tests.benchmarks import rig

IDLE_SECONDS = 10
"""Long enough to hold one save of the clock."""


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
    return timings, idle, memory


def measure():
    from tests.benchmarks.sessions import ten_times, usual

    for game_id in FOLDERS:
        timings, idle, memory = rig.apart(sitting, *usual(game_id), True)
        console = [one.console for one in timings]
        yield from rig.spread(f"{game_id}: action to the table's repaint, saved", [one.table for one in timings])
        yield from rig.spread(f"{game_id}: action to the whole console's repaint", console)
        yield from rig.spread(f"{game_id}: the processor's time in that", [one.work for one in timings])
        yield f"{game_id}: the slowest of {len(console)} actions", max(console), "ms"
        yield from rig.spread(f"{game_id}: action to the audience window's repaint", [one.audience for one in timings])
        yield from rig.spread(f"{game_id}: work on the audience window's frame", [one.frame for one in timings])
        yield f"{game_id}: idle with the clock running", idle * 100, "% of a core"
        yield f"{game_id}: memory in play", memory, "MB"
        timings, _idle, memory = rig.apart(sitting, *ten_times(game_id), False)
        long = [one.console for one in timings]
        yield from rig.spread(f"{game_id}, ten times as long: action to the whole repaint", long)
        yield from rig.spread(f"{game_id}, ten times as long: the processor's time", [one.work for one in timings])
        yield f"{game_id}, ten times as long: p95 against the usual", rig.p95(long) / rig.p95(console), "×"
        yield f"{game_id}, ten times as long: memory in play", memory, "MB"
