import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QRegion
from PySide6.QtWidgets import QPlainTextEdit

from console.game import TIME_UP
from tests.ui.driving import click, key, let_time_pass, settle, type_text
from ui.audience.panel import ProjectorPanel
from ui.audience.preview import Preview
from ui.look.theme import apply_theme
from ui.system.settings import settings

pytestmark = pytest.mark.slow

CURTAIN = "Back in a moment"


def focus(qtbot, window):
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)


def test_b_works_the_curtain_from_either_window(open_room, qtbot):
    room = open_room()
    focus(qtbot, room.console)
    key(room.console, Qt.Key.Key_B)
    assert room.words == f"Resilience Ridge\n{CURTAIN}"
    room.act(do="roll", die=3)
    focus(qtbot, room.screen)
    key(room.screen, Qt.Key.Key_B)
    assert "rolled 3" in room.words
    key(room.screen, Qt.Key.Key_B, Qt.KeyboardModifier.ControlModifier)
    assert CURTAIN in room.words


def test_b_is_a_letter_in_a_note_a_cards_name_and_an_answer(open_room, qtbot):
    room = open_room(board=["T", ".", "E", "S"])
    focus(qtbot, room.console)
    play = room.view.pages["play"]
    room.act(do="roll", die=1)
    room.act(do="move", path=["U"])
    type_text(room.console, "bee")
    assert play.table.now.search.text() == "bee"
    play.notes.field.setFocus()
    type_text(room.console, "b")
    assert not room.projector.curtain
    room.act(**TIME_UP)
    room.go_to("debrief")
    page = room.view.pages["debrief"]
    while page.guide.card.kind != "question":
        click(page.next)
    type_text(room.console, "bold")
    assert page.card.findChild(QPlainTextEdit).toPlainText() == "bold"
    assert not room.projector.curtain
    key(room.console, Qt.Key.Key_B, Qt.KeyboardModifier.ControlModifier)
    assert CURTAIN in room.words


def test_a_passing_second_is_retaken_at_once_only_for_a_picture_that_is_large_enough(open_room, qtbot):
    room = open_room()
    thumbnail = room.projector.thumbnail

    def retaken_soon():
        room.catch_up()
        qtbot.waitUntil(lambda: not thumbnail._timer.isActive())
        let_time_pass(room.view, 10)
        room.screen.redraw()
        assert thumbnail._timer.isActive() or thumbnail._speck_timer.isActive()
        return thumbnail._timer.isActive()

    room.act(do="roll", die=5)
    assert not retaken_soon()
    click(room.view.share_button)
    assert retaken_soon()


def test_the_preview_follows_the_window_and_goes_with_it(open_room, qtbot, qapp):
    room = open_room()
    preview, thumbnail = room.view.findChild(Preview), room.projector.thumbnail
    thumbnail._speck_timer.setInterval(150)

    def matches():
        small = thumbnail.pixmap
        whole = room.screen.grab(room.screen.rect().adjusted(0, 0, -2, 0))
        smooth = Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
        return not small.isNull() and small.toImage() == whole.scaled(small.size(), *smooth).toImage()

    for change in (
        settle,
        lambda: let_time_pass(room.view, 10),
        lambda: room.act(do="roll", die=5),
        lambda: apply_theme(qapp, "dark"),
        lambda: click(preview.curtain),
    ):
        change()
        room.catch_up()
        qtbot.waitUntil(matches)
    assert preview.state.text() == "Curtain down"
    room.screen.close()
    assert preview.isHidden()
    assert not room.projector.open_action.isChecked()


def test_a_passing_second_repaints_only_the_clock(open_room):
    room, painted = open_room(), []
    # The console's small picture of the window is taken by painting it.
    room.projector.thumbnail.watch(None)

    class Watch(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                painted.append(QRegion(event.region()).boundingRect())
            return False

    room.screen.installEventFilter(Watch(room.screen))
    let_time_pass(room.view, 10)
    room.catch_up()
    assert painted
    assert all(part.width() < 150 and part.height() < 60 for part in painted)


def test_animation_is_brief_and_can_be_turned_off(open_room, qtbot):
    room = open_room()
    panel = ProjectorPanel(room.projector)
    room.view.drawer.toggle("test", "Audience", lambda: panel)
    room.act(do="roll", die=5)
    assert not room.screen.moving
    room.bridge.undo()
    room.catch_up()
    panel.animation.click()
    room.bridge.act({"do": "roll", "die": 5})
    room.screen.redraw()
    assert room.screen.moving
    qtbot.waitUntil(lambda: not room.screen.moving)
    assert settings().audience_animation


def test_it_closes_with_the_session(open_room):
    room = open_room()
    room.console.go_home()
    assert not [one for one in QGuiApplication.topLevelWindows() if one.isVisible() and "audience" in one.title()]


def test_escape_leaves_full_screen(open_room):
    room = open_room()
    room.projector.full_action.trigger()
    assert room.screen.isFullScreen()
    key(room.screen, Qt.Key.Key_Escape)
    assert not room.screen.isFullScreen()
    assert not room.projector.full_action.isChecked()


@pytest.mark.parametrize("saved", [[-5000, -3000, 1920, 1080, 0], [9000, 40, 640, 360, 1], ["x"], 7])
def test_it_opens_in_sight_whatever_was_saved(open_room, saved):
    room = open_room()
    room.projector.set_open(False)
    settings().audience_window = saved
    room.projector.set_open(True)
    assert QGuiApplication.primaryScreen().geometry().contains(room.screen.geometry())
    assert not room.screen.isFullScreen()


def test_a_lost_display_brings_the_window_back_without_hiding_the_console(open_room, qapp):
    room = open_room()
    room.projector.set_full_screen(True)
    qapp.screenRemoved.emit(qapp.primaryScreen())
    settle()
    assert not room.screen.isFullScreen()
    assert qapp.primaryScreen().geometry().contains(room.screen.geometry().center())


TWO_DISPLAYS = """
import json
from ui.app import application
from ui.shell.main_window import MainWindow
app = application()
console = MainWindow()
console.show()
console.open_example("resilience-ridge", True)
projector = console.view.sharing.projector
for action in (projector.open_action, projector.swap_action, projector.swap_action):
    action.trigger()
    for _ in range(5):
        app.processEvents()
    room = projector.window
    print(json.dumps([app.screenAt(console.geometry().center()).name(), room.geometry().getRect()]))
console.close()
"""


def test_a_projector_at_negative_coordinates_is_filled_and_can_be_swapped(tmp_path):
    laptop, wall = [0, 0, 1366, 768], [-1024, -300, 1024, 768]
    places = {"laptop": laptop, "wall": wall}
    screens = [
        {"name": name, **dict(zip(("x", "y", "width", "height"), at, strict=True))} for name, at in places.items()
    ]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens, "windowFrameMargins": False}))
    platform = {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json", "PYTHONPATH": str(Path(__file__).parents[3])}
    done = subprocess.run(
        [sys.executable, "-c", TWO_DISPLAYS],
        cwd=tmp_path,
        env={**os.environ, **platform},
        capture_output=True,
        text=True,
        check=False,
    )
    seen = [json.loads(line) for line in done.stdout.splitlines()]
    assert seen == [["laptop", wall], ["wall", laptop], ["laptop", wall]], done.stderr
