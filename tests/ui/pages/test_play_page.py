"""Correcting an earlier entry, room for notes, and a window as narrow as half a screen."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest

from console.games import game_class
from console.session import Session
from tests.ui.driving import RIDGE, TestTime, click, key, let_time_pass, press, settle, type_text, visible_text
from tests.ui.games.siep.lesson import choose, sit_down

TURN = ({"do": "roll", "die": 3}, {"do": "found"}, {"do": "choose", "option": "energy"})


def hike(window, *actions, **setup):
    session = Session.new(game_class(RIDGE)({"players": ["Ada", "Bo", "Cy"], "map": False, **setup}), TestTime())
    session.enter("play")
    window.show_session(session)
    for action in actions:
        assert window.view.bridge.act(action)
    settle()
    return window.view.pages["play"]


def click_entry(page, index):
    number, rows = page.table.bridge.session.history.steps[index + 1].number, page.timeline.rows
    row = rows.index([item.number for item in rows.items].index(number))
    QTest.mouseClick(page.timeline.viewport(), Qt.MouseButton.LeftButton, pos=page.timeline.visualRect(row).center())
    settle()


def actions_of(window):
    return [step.action for step in window.view.session.history.steps[1:]]


def in_sight(widget):
    window = widget.window()
    whole = QRect(widget.mapTo(window, QPoint()), widget.size())
    return widget.isVisible() and not whole.isEmpty() and window.rect().contains(whole)


def test_a_click_on_an_entry_asks_its_question_again_and_one_undo_takes_the_answer_back(window):
    page = hike(window, *TURN, *TURN)
    click_entry(page, 2)
    assert "Correcting turn 1" in visible_text(page)
    key(window, "2")
    assert actions_of(window) == [*TURN[:2], {"do": "choose", "option": "motivation"}, *TURN]
    assert (page.correcting, window.view.undo_label.text()) == (None, "Undo: the correction")
    assert any("−1 Motivation" in item.text for item in page.timeline.rows.items)
    click(window.view.undo_button)
    key(window, "5")
    assert actions_of(window) == [*TURN, *TURN, {"do": "roll", "die": 5}]


def test_a_skill_that_was_played_out_of_turn_is_corrected_on_its_page(window):
    page = hike(window, {"do": "skill", "card": "pep-talk"}, *TURN)
    click_entry(page, 0)
    choose(page.table, "skill-first-aid")
    assert actions_of(window) == [{"do": "skill", "card": "first-aid"}, *TURN]


def test_a_correction_that_does_not_fit_says_why_outlasts_a_phones_move_and_ends_with_esc(window):
    page = hike(window, *TURN)
    click_entry(page, 1)
    type_text(window, "s ")
    assert "would no longer fit" in page.correcting.table.now.notice.message.text()
    window.view.bridge.act(TURN[0])
    for _notice_picks_and_correction in range(3):
        assert page.correcting is not None
        key(window, Qt.Key.Key_Escape)
    assert (page.correcting, page.table.isVisible(), actions_of(window)) == (None, True, [*TURN, TURN[0]])


def test_a_lessons_roll_is_corrected_too(window):
    sit_down(window)
    type_text(window, "12")
    click_entry(window.view.pages["play"], 0)
    type_text(window, "66")
    assert actions_of(window) == [{"do": "roll", "dice": [6, 6]}]


def test_without_a_board_the_notes_are_large_until_a_guide_needs_the_room(window):
    page = hike(window, TURN[0])
    now = page.table.now.mapTo(window, QPoint()).x()
    assert page.timeline.width() > 700
    window.view.bridge.act({"do": "found", "landmark": 1})
    settle()
    assert all(map(in_sight, (page.table.left.in_sight, page.notes.field)))
    assert page.notebook.x() > page.table.geometry().right()
    assert page.table.now.mapTo(window, QPoint()).x() == now


def test_a_tag_just_after_a_note_tags_it_and_a_later_one_is_a_note_of_its_own(window):
    page = hike(window)
    type_text(window, "nBo helps")
    key(window, Qt.Key.Key_Return)
    press(page, "Support")
    press(page, "★")
    let_time_pass(window.view, 20)
    press(page, "Idea")
    notes = [(note.text, note.tags, note.starred) for note in window.view.session.notes.values()]
    assert notes == [("Bo helps", ("support",), True), ("", ("idea",), False)]


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("game", [RIDGE, "siep"])
def test_at_680_pixels_what_matters_is_in_sight_and_the_rest_one_click_away(qtbot, window, game, language):
    window.prefer("language", language)
    window.resize(680, 728)
    table = hike(window, TURN[0], map=True).table if game == RIDGE else sit_down(window)
    view, page = window.view, window.view.pages["play"]
    always = [table.now, view.undo_button, page.notes.field, table.tabs.tabBar(), *table.meters.bars]
    assert all(map(in_sight, always))
    click(page.notebook.board_switch)
    assert all(map(in_sight, [table.board.widget, *always]))
    click(page.notebook.timeline_switch)
    assert in_sight(page.timeline)
    for stage in ("brief", "debrief", "report", "play"):
        view.show_page(stage)
        settle()
        qtbot.waitUntil(lambda: view.width() == 680)
        assert in_sight(view.pages[stage])
    window.resize(1366, 728)
    settle()
    assert all(map(in_sight, [table.board.widget, page.timeline, *always]))
    assert not page.notebook.board_switch.isVisible()


def test_the_undo_label_never_reads_as_a_command(window):
    window.resize(680, 728)
    hike(window, {"do": "stop"})
    assert window.view.undo_label.shown_text().startswith("Undo:")
