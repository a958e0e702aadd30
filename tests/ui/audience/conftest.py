import pytest
from PySide6.QtTest import QTest

from console.games import game_class
from console.session import Session
from tests.ui.driving import RIDGE, TestTime, settle


class Room:
    """A console with its audience window open."""

    def __init__(self, window, session):
        window.show_session(session)
        self.console, self.view, self.session = window, window.view, session
        self.bridge = self.view.bridge
        self.projector = self.view.sharing.projector
        self.projector.set_animated(False)
        self.projector.open_action.trigger()
        self.screen = self.projector.window
        self.screen.resize(1280, 720)
        settle()

    def catch_up(self):
        settle()
        while self.screen.behind:
            QTest.qWait(5)
        settle()

    def go_to(self, page):
        self.view.show_page(page)
        self.catch_up()

    def act(self, **action):
        assert self.bridge.do(action, by=None)
        self.catch_up()

    @property
    def words(self):
        self.catch_up()
        return self.screen.accessibleDescription()


@pytest.fixture
def open_room(window):
    def make(game=RIDGE, page="play", session=None, **setup):
        session = session or Session.new(game_class(game)(setup), TestTime())
        if page == "play":
            session.enter("play")
        window.go_home()
        room = Room(window, session)
        room.go_to(page)
        return room

    return make
