"""Reports of a usual session and of one ten times as long, and how long the window stalls while one is made."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from console.games import game_class
from console.report import FORMATS
from console.scripts import ScriptTime
from console.session import Session

USUAL_ACTIONS = 100
# Each run has a process of its own: Typst would otherwise remember the pages that it has just set.
TIMED = """
import sys, time, pathlib
started = time.perf_counter()
from console.report import export_files
export_files([pathlib.Path(sys.argv[1])], pathlib.Path(sys.argv[2]), copy="private")
print(time.perf_counter() - started)
"""


def long_hike(actions):
    clock, random = ScriptTime(), Random(4)
    session = Session.new(game_class("resilience-ridge")({"landmarks_needed": 5}), clock)
    session.enter("play")
    for count in range(actions):
        clock.seconds += random.randint(5, 45)
        over = session.game.is_over(session.state)
        session.act({"do": "play-on"} if over else session.game.random_action(session.state, random))
        if count % 10 == 0:
            session.add_note(text=f"Note {count}: the group stops to count the steps to the next camp.")
    return session


def export_seconds(path, kind):
    command = [sys.executable, "-c", TIMED, path, path.with_suffix(f".{kind}")]
    return median(float(subprocess.check_output(command)) for _run in range(3))


def longest_stall(session):
    from PySide6.QtWidgets import QApplication

    from ui.bridge import Bridge
    from ui.pages.report import ReportPage

    app = QApplication.instance() or QApplication([])
    page = ReportPage(Bridge(session))
    page.resize(1366, 640)
    page.cards["private"].radio.click()
    page.show()
    longest = 0
    while not page.preview_is_current:
        started = time.perf_counter()
        time.sleep(0.001)
        app.processEvents()
        longest = max(longest, time.perf_counter() - started)
    page.close()
    return longest * 1000


def measure():
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        usual, long = Path(folder, "usual.tableside"), Path(folder, "long.tableside")
        for path, actions in ((usual, USUAL_ACTIONS), (long, 10 * USUAL_ACTIONS)):
            session = long_hike(actions)
            session.save_as(path)
            session.close()
            rows.append((f"Longest stall during a preview, {actions} actions", longest_stall(session), "ms"))
        for kind in FORMATS:
            seconds = export_seconds(usual, kind)
            rows.append((f"Private {kind}, usual session, imports included", seconds, "s"))
            rows.append((f"Private {kind}, ten times the session", export_seconds(long, kind) / seconds, "times"))
    return rows
