"""What the audience window and its preview add to an action, and to a clock that merely runs."""

import time
from statistics import median, quantiles

from PySide6.QtCore import QEventLoop, QTimer

from console.examples import example_session
from console.games import FOLDERS
from console.library import new_session_path
from console.session import Session
from ui.app import application
from ui.main_window import MainWindow

IDLE_SECONDS = 5


def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def play(app, window, game_id, *, projected):
    """Milliseconds to the console's repaint and for the audience's frame after it, and an idle core's share."""
    example = example_session(game_id)
    session = Session.new(example.game)
    session.save_as(new_session_path(game_id, session.details.started))
    session.enter("play")
    window.go_home()
    window.show_session(session)
    view = window.view
    projector = view.sharing.projector
    projector.set_open(projected)
    if projected:
        # Beside the console, since a covered window costs less to show.
        projector.window.setGeometry(window.geometry().right() + 1, 0, 1280, 720)
    wait(1)
    started = time.process_time()
    wait(IDLE_SECONDS)
    idle, times, frames = (time.process_time() - started) / IDLE_SECONDS, [], []
    for step in example.history.steps[1:]:
        started = time.perf_counter()
        assert view.bridge.act(step.action)
        for _layout_then_paint in range(3):
            app.processEvents()
        times.append((time.perf_counter() - started) * 1000)
        if projected:
            started = time.perf_counter()
            projector.window.redraw()
            app.processEvents()
            frames.append((time.perf_counter() - started) * 1000)
        wait(0.06)
        while projected and projector.window.moving:
            wait(0.02)
    return times, frames, idle


def measure():
    app = application()
    window = MainWindow()
    window.show()
    window.setGeometry(0, 0, 1366, 728)
    rows = []
    for game_id in FOLDERS:
        for projected in (False, True):
            times, frames, idle = play(app, window, game_id, projected=projected)
            name = f"{game_id}, window {'open' if projected else 'closed'}"
            rows.append((f"{name}: action to console repaint, median", median(times), "ms"))
            rows.append((f"{name}: action to console repaint, p95", quantiles(times, n=20)[-1], "ms"))
            if frames:
                rows.append((f"{name}: its own frame, median", median(frames), "ms"))
                rows.append((f"{name}: its own frame, p95", quantiles(frames, n=20)[-1], "ms"))
            rows.append((f"{name}: idle with the clock running", idle * 100, "% of a core"))
    window.close()
    return rows
