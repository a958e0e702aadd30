"""Whether memory grows as sessions are opened, played, looked through and closed."""

from PySide6.QtWidgets import QApplication

from console.games import FOLDERS
from tests.benchmarks import rig
from ui.main_window import SWEEP_AFTER_MS

WARMING_UP, SESSIONS = 5, 20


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
    """Caches fill during the first few, so those are counted apart."""
    window, marks = rig.home_window(), []
    for path, moves in sessions:
        open_and_use(window, path, moves)
        rig.leave(window)
        rig.wait(SWEEP_AFTER_MS / 1000 + 0.1)
        marks.append((rig.resident_megabytes(), len(QApplication.allWidgets())))
    return marks


def measure():
    from tests.benchmarks.sessions import usual

    for game_id in FOLDERS:
        marks = rig.apart(sittings, [usual(game_id, 0.9) for _session in range(WARMING_UP + 2 * SESSIONS)])
        # Now and then a session is freed only with the next, so each reading is the least of three in a row.
        readings = [min(marks[end - 3 : end]) for end in range(WARMING_UP, len(marks) + 1, SESSIONS)]
        (warm, widgets), (later, _widgets), (last, widgets_at_last) = readings
        yield f"{game_id}: memory after one session", marks[0][0], "MB"
        yield f"{game_id}: after {WARMING_UP}", warm, "MB"
        yield f"{game_id}: growth over {SESSIONS} more", later - warm, "MB"
        yield f"{game_id}: growth over the next {SESSIONS}", last - later, "MB"
        yield f"{game_id}: widgets left by all those", widgets_at_last - widgets, ""
