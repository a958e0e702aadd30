"""From choosing a stored session on the home screen to its painted Play page."""

import time
from statistics import median

from console.games import FOLDERS
from tests.benchmarks import rig
from ui.shell.preloading import preload

READING_SECONDS = 1.5


def reopen(window, path):
    window.open_session(path)
    rig.repaint()
    assert window.view.pages["play"].isVisible()


def at_once(path):
    """Nothing is loaded ahead, as for a file that was double-clicked. Until the table, and until any chart."""
    window = rig.home_window()
    table = rig.milliseconds(reopen, window, path)
    page = window.view.pages["play"]
    awaited = bool(window.view.session.game.gauges)
    chart = rig.milliseconds(rig.wait_while, lambda: awaited and not hasattr(page, "chart"))
    window.close()
    return table, table + chart


def from_home(path):
    """The home screen's longest stall, the first opening, the work that follows its paint, and a later opening."""
    window, stall, read = rig.home_window(), 0, time.monotonic() + READING_SECONDS
    preload(window)
    while time.monotonic() < read:
        stall = max(stall, rig.milliseconds(rig.wait, 0))
    first, worked = rig.milliseconds(reopen, window, path), time.thread_time()
    rig.wait(0.39)  # The coach begins at 0.4.
    afterwards = (time.thread_time() - worked) * 1000
    rig.leave(window)
    rig.wait(0.3)
    later = rig.milliseconds(reopen, window, path)
    # Left open, the file would be met by the next round as after a crash.
    window.close()
    return stall, first, afterwards, later


def measure():
    from tests.benchmarks.sessions import ten_times, usual

    for game_id in FOLDERS:
        path, _moves = usual(game_id, 0.95)
        runs = [(*rig.apart(at_once, path), *rig.apart(from_home, path)) for _process in range(rig.ROUNDS)]
        labels = (
            "first opening, with no code loaded ahead",
            "the same, until any chart has followed",
            "longest stall of the home screen while it loads ahead",
            "first opening, after a look at the home screen",
            "work between that paint and the coach's first forecast",
            "a later opening",
        )
        for label, times in zip(labels, zip(*runs, strict=True), strict=True):
            yield f"{game_id}: {label}", median(times), "ms"
        yield f"{game_id}, ten times as long: a later opening", rig.apart(from_home, ten_times(game_id)[0])[-1], "ms"
