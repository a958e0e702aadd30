"""The real window on a stored session: from an action to its repaint, and memory."""

import time
from random import Random
from statistics import median, quantiles

from console.examples import example_session
from console.games import FOLDERS
from console.library import new_session_path
from console.session import Session
from ui.app import application
from ui.main_window import MainWindow


def resident_megabytes():
    with open("/proc/self/status") as status:  # noqa: PTH123
        return next(int(line.split()[1]) for line in status if line.startswith("VmRSS")) / 1024


def action_times(app, window, game_id):
    """The example's own actions, so that the mix is that of a real game."""
    example = example_session(game_id)
    session = Session.new(example.game)
    session.random = Random(0)
    session.save_as(new_session_path(game_id, session.details.started))
    session.enter("play")
    window.go_home()
    window.show_session(session)
    times = []
    for step in example.history.steps[1:]:
        app.processEvents()
        started = time.perf_counter()
        assert window.view.bridge.act(step.action)
        for _layout_then_paint in range(3):
            app.processEvents()
        times.append((time.perf_counter() - started) * 1000)
        time.sleep(0.02)
    return times


def measure():
    app = application()
    window = MainWindow()
    window.show()
    rows = []
    for game_id in FOLDERS:
        times = [one for _game in range(3) for one in action_times(app, window, game_id)]
        rows.append((f"{game_id}: action to repaint, saved, median", median(times), "ms"))
        rows.append((f"{game_id}: action to repaint, saved, p95", quantiles(times, n=20)[-1], "ms"))
    rows.append(("Memory in play", resident_megabytes(), "MB"))
    window.close()
    return rows
