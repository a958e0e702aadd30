"""Reports of a usual session and of one ten times as long, and how long the window stalls while one is made."""

import subprocess
import sys
from statistics import median

from console.games import FOLDERS
from console.report import FORMATS
from tests.benchmarks import rig

# Each run has a process of its own: Typst would otherwise remember the pages that it has just set.
TIMED = """
import sys, time, pathlib
started = time.perf_counter()
from console.report import export_files
export_files([pathlib.Path(sys.argv[1])], pathlib.Path(sys.argv[2]), copy="private")
print(time.perf_counter() - started)
"""


def export_seconds(path, kind, runs):
    command = [sys.executable, "-c", TIMED, path, path.with_suffix(f".{kind}")]
    return median(float(subprocess.check_output(command)) for _run in range(runs))


def longest_stall(path):
    """From when the Report page is up until its preview of the private copy is."""
    window = rig.home_window()
    window.open_session(path)
    window.view.show_page("report")
    page = window.view.pages["report"]
    page.cards["private"].radio.click()
    rig.repaint()
    longest = 0
    while not page.preview_is_current:
        longest = max(longest, rig.milliseconds(rig.wait, 0.001))
    window.close()
    return longest


def measure():
    from tests.benchmarks.sessions import ten_times, usual

    for game_id in FOLDERS:
        short, long = usual(game_id, 1)[0], ten_times(game_id, 1)[0]
        for kind in FORMATS:
            seconds = export_seconds(short, kind, 3)
            yield f"{game_id}: private {kind}, imports included", seconds, "s"
            yield f"{game_id}: private {kind}, ten times the session", export_seconds(long, kind, 1) / seconds, "×"
        yield f"{game_id}: longest stall during a preview", rig.apart(longest_stall, short), "ms"
        yield f"{game_id}: longest stall during a preview, ten times the session", rig.apart(longest_stall, long), "ms"
