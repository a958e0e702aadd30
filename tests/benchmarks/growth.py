"""Whether memory grows as sessions are opened, played, looked through and closed."""

from PySide6.QtWidgets import QApplication

from console.games import FOLDERS
from tests.benchmarks import rig

WARMING_UP, SESSIONS = 5, 20


def open_and_close(window, path, moves):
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
    rig.leave(window)


def sittings(sessions):
    """Caches fill during the first few, so those are counted apart."""
    window, marks = rig.home_window(), []
    for path, moves in sessions:
        open_and_close(window, path, moves)
        rig.wait(0.15)
        marks.append((rig.resident_megabytes(), len(QApplication.allWidgets())))
    return marks


def measure():
    from tests.benchmarks.sessions import usual

    for game_id in FOLDERS:
        marks = rig.apart(sittings, [usual(game_id, 0.9) for _session in range(WARMING_UP + SESSIONS)])
        (first, _widgets), (warm, widgets), (last, widgets_at_last) = marks[0], marks[WARMING_UP - 1], marks[-1]
        yield f"{game_id}: memory after one session", first, "MB"
        yield f"{game_id}: after {WARMING_UP}", warm, "MB"
        yield f"{game_id}: growth over {SESSIONS} more", last - warm, "MB"
        yield f"{game_id}: widgets left by those {SESSIONS}", widgets_at_last - widgets, ""
