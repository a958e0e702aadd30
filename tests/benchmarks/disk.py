"""Whether a file, and the time and memory that opening it takes, grow faster than the game in it."""

import tracemalloc

from console.examples import example_session
from console.games import FOLDERS
from console.session import Session
from tests.benchmarks.sessions import at_random, played, stored

SHORT, LONG = 1000, 10_000


def stored_game(game_id, actions):
    game = example_session(game_id).game
    return stored(played(game, at_random(game, [(None, 0.1)] * actions, 1)))


def opened(path):
    return Session.open(path, read_only=True)


def peak_megabytes(path):
    tracemalloc.start()
    opened(path)
    _now, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 2**20


def measure():
    from tests.benchmarks import rig

    for game_id in FOLDERS:
        paths = [stored_game(game_id, actions) for actions in (SHORT, LONG)]
        figures = {
            ("file", "MB"): [path.stat().st_size / 2**20 for path in paths],
            ("opening", "ms"): [min(rig.milliseconds(opened, path) for _time in range(3)) for path in paths],
            ("peak memory of opening", "MB"): [peak_megabytes(path) for path in paths],
        }
        for (name, unit), (short, long) in figures.items():
            yield f"{game_id}: {name}, {LONG:,} actions", long, unit
            yield f"{game_id}: {name}, against {SHORT:,} actions", long / short, "times"
