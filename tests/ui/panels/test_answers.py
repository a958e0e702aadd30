"""The grid of answers, whose buttons are used again from question to question."""

import pytest
from PySide6.QtWidgets import QLineEdit, QWidget

from tests.ui.driving import settle
from ui.panels.answers import AnswerButton, AnswerGrid, in_rows
from ui.panels.choice import Choice
from ui.widgets import column


def answers(count):
    return in_rows([Choice(f"answer-{number}", str(number), lambda: None) for number in range(count)], 3)


@pytest.mark.parametrize("focus_in_grid", [True, False])
def test_many_new_answers_come_into_sight_and_leave_the_focus_alone(qtbot, focus_in_grid):
    page, grid, field = QWidget(), AnswerGrid(), QLineEdit()
    qtbot.addWidget(page)
    page.setLayout(column(grid, field))
    grid.offer(answers(1))
    page.show()
    page.activateWindow()
    focused = grid.findChild(AnswerButton) if focus_in_grid else field
    focused.setFocus()
    settle()
    grid.offer(answers(9))
    settle()
    assert page.focusWidget() is focused
    assert [one.text() for one in grid.findChildren(AnswerButton) if one.isVisible()] == list("012345678")
    assert field.y() >= grid.geometry().bottom()


def test_a_long_detail_gets_the_lines_that_it_needs(qtbot):
    grid, heights = AnswerGrid(wrap=True), []
    qtbot.addWidget(grid)
    grid.setFixedWidth(130)
    for detail in ("1 camp", "1 road sign · 1 camp", "1 road sign · Ice-skating Flamingo’s Lake"):
        grid.offer([[Choice("to-1", "A13 · 6 steps", lambda: None, detail, "1")]])
        heights.append(grid.height())
    assert heights[0] < heights[1] < heights[2]
