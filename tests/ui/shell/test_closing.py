"""A closed session leaves nothing behind, however many are opened in a day."""

import gc
import threading
import weakref

import pytest
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QPixmap, QPixmapCache
from PySide6.QtWidgets import QApplication

from console.examples import example_session
from console.games import FOLDERS
from console.session.clock import STAGES
from tests.ui.driving import settle
from ui.look.lettering import wrapped

pytestmark = pytest.mark.slow


def alive():
    for _round in range(2):
        settle()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()
    owners = (QApplication.instance(), *QApplication.topLevelWidgets())
    timers = {timer for owner in owners for timer in owner.findChildren(QTimer)}
    return {"widgets": len(QApplication.allWidgets()), "timers": len(timers), "threads": set(threading.enumerate())}


def use_everything(qtbot, window, game_id):
    window.show_session(example_session(game_id, halfway=True))
    view = window.view
    view.sharing.projector.set_open(True)
    view.sharing.phones.switch_on("127.0.0.1")
    assert view.sharing.phones.on
    assert view.bridge.undo()
    view.share_button.click()
    for stage in STAGES:
        view.show_page(stage)
        settle()
    qtbot.waitUntil(lambda: window.view.pages["report"].preview_is_current, timeout=60_000)
    return weakref.ref(view.session)


@pytest.mark.parametrize("game_id", FOLDERS)
def test_a_closed_session_leaves_no_widget_timer_or_thread(qtbot, window, game_id):
    before = alive()
    session = use_everything(qtbot, window, game_id)
    during = alive()
    assert all(during[kind] > before[kind] for kind in before)
    window.go_home()
    qtbot.waitUntil(lambda: set(threading.enumerate()) <= before["threads"])
    assert alive() == before
    assert session() is None


def test_the_words_and_drawings_of_a_closed_session_are_forgotten(qtbot, window):
    window.show_session(example_session("siep", halfway=True))
    window.view.sharing.projector.set_open(True)
    qtbot.waitUntil(lambda: wrapped.cache_info().currsize > 0)
    row = weakref.ref(window.view.bridge.scene.view.record[0])
    assert QPixmapCache.insert("a card", QPixmap(8, 8))
    window.go_home()
    qtbot.waitUntil(lambda: wrapped.cache_info().currsize == 0)
    assert not QPixmapCache.find("a card", QPixmap())
    alive()
    assert row() is None
