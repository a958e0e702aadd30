"""From choosing a stored session on the home screen to its painted Play page."""

from statistics import median

from console.games import FOLDERS
from tests.benchmarks import rig

PROCESSES = 5


def reopen(window, path):
    window.open_session(path)
    rig.repaint()
    assert window.view.pages["play"].isVisible()


def twice(path):
    """The first opening after a launch, which also loads the game's code, and then another."""
    window, times = rig.home_window(), []
    for _opening in range(2):
        rig.wait(0.3)
        times.append(rig.milliseconds(reopen, window, path))
        rig.leave(window)
    return times


def measure():
    from tests.benchmarks.sessions import ten_times, usual

    for game_id in FOLDERS:
        path, _moves = usual(game_id, 0.95)
        first, again = zip(*(rig.apart(twice, path) for _process in range(PROCESSES)), strict=True)
        yield f"{game_id}: first opening after a launch, median", median(first), "ms"
        yield f"{game_id}: a later opening, median", median(again), "ms"
        yield f"{game_id}, ten times as long: a later opening", rig.apart(twice, ten_times(game_id)[0])[1], "ms"
