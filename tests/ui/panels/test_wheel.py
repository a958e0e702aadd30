import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QSlider, QWidget

from tests.ui.driving import click, settle
from ui.panels.forms import choice_box, number_box
from ui.widgets import column, scrolling


def wheel_over(field):
    top = field.window()
    QTest.wheelEvent(top.windowHandle(), QPointF(field.mapTo(top, field.rect().center())), QPoint(0, -120))
    settle()


def test_the_wheel_leaves_a_set_up_alone_even_where_the_focus_is(window):
    click(window.home.new_buttons["siep"])
    form = window.page.form
    form.minutes.setFocus()
    before = form.minutes.value()
    for field in (form.minutes, form.timer, window.page.language):
        wheel_over(field)
    assert (form.minutes.value(), form.timer.currentData(), window.page.language.currentData()) == (before, None, "en")
    assert form.minutes.hasFocus()


@pytest.mark.parametrize(
    ("make", "read"),
    [
        (lambda: number_box("Number", 0, 9, 5), lambda field: field.value() - 5),
        (lambda: choice_box("Choice", {1: "One", 2: "Two"}), lambda field: field.currentIndex()),
        (lambda: QSlider(value=5), lambda field: field.value() - 5),
    ],
)
def test_in_a_later_window_the_page_scrolls_instead(window, qtbot, make, read):
    dialog, field = QDialog(window), make()
    area = scrolling(column(field, QWidget(minimumHeight=2000)))
    dialog.setLayout(column(area))
    dialog.show()
    dialog.activateWindow()
    qtbot.waitUntil(dialog.isActiveWindow)
    wheel_over(field)
    assert read(field) == 0
    assert area.verticalScrollBar().value() > 0
