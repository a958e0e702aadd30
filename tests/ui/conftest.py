import pytest

from console.games import game_class
from console.session import Session
from console.storage.library import new_session_path
from tests.ui.driving import RIDGE, TestTime, settle
from ui.panels.chart_loading import chart_code
from ui.shell.main_window import MainWindow
from ui.shell.preferences import apply_preferences


@pytest.fixture
def open_window(qtbot):
    """Makes real windows at the size of a school laptop's screen."""

    def make():
        # Or else only the first test of a run would have to wait for its chart.
        list(chart_code())
        apply_preferences()
        window = MainWindow()
        qtbot.addWidget(window)
        window.showNormal()
        window.resize(1366, 728)
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        return window

    return make


@pytest.fixture
def window(open_window):
    return open_window()


@pytest.fixture
def playing(window):
    """The view of a stored hike whose clock has just started, and moves only when the test says so."""
    session = Session.new(game_class(RIDGE)({"players": ["Ada", "Bo", "Cy"]}), TestTime())
    session.save_as(new_session_path(RIDGE, session.details.started))
    session.enter("play")
    window.show_session(session)
    settle()
    return window.view
