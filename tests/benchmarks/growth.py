"""Whether memory grows as sessions are opened, played, looked through and closed."""

import os
from unittest.mock import patch

from PySide6.QtWidgets import QApplication

from console.games import FOLDERS
from tests.benchmarks import rig
from ui.shell.main_window import SWEEP_AFTER_MS

WARMING_UP = 5
"""These load the code, so they are counted apart."""
STRETCHES, SESSIONS = 3, 20


def open_and_use(window, path, moves):
    window.open_session(path)
    view = window.view
    audience = rig.project(view)
    for action, _seconds in moves:
        assert view.bridge.act(action)
        rig.repaint()
    rig.wait_while(lambda: audience.behind)
    for stage in ("brief", "debrief"):
        view.show_page(stage)
        rig.repaint()


def sittings(sessions):
    """The resident size, what is allocated and the number of widgets, after each."""
    window, marks = rig.home_window(), []
    for path, moves in sessions:
        open_and_use(window, path, moves)
        rig.leave(window)
        rig.wait(SWEEP_AFTER_MS / 1000 + 0.1)
        marks.append((rig.resident_megabytes(), rig.allocated_megabytes(), len(QApplication.allWidgets())))
    return marks


def measure():
    from tests.benchmarks.sessions import another

    for game_id in FOLDERS:
        sessions = [another(game_id, seed, 0.9) for seed in range(WARMING_UP + STRETCHES * SESSIONS)]
        resident, _allocated, widgets = zip(*rig.apart(sittings, sessions), strict=True)
        sessions = [another(game_id, seed, 0.9) for seed in range(len(sessions))]
        # Python's own small objects then come from the C library too, and are counted.
        with patch.dict(os.environ, PYTHONMALLOC="malloc"):
            _resident, allocated, _widgets = zip(*rig.apart(sittings, sessions), strict=True)
        yield f"{game_id}: resident after one session", resident[0], "MB"
        yield f"{game_id}: resident after {WARMING_UP}", resident[WARMING_UP - 1], "MB"
        for start in range(WARMING_UP, len(sessions), SESSIONS):
            stretch = f"over sessions {start + 1} to {start + SESSIONS}"
            for name, sizes in (("resident", resident), ("allocated", allocated)):
                yield f"{game_id}: {name} growth {stretch}", sizes[start - 1 + SESSIONS] - sizes[start - 1], "MB"
        yield f"{game_id}: widgets left by all those", widgets[-1] - widgets[WARMING_UP - 1], ""
