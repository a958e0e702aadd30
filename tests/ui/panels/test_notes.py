from itertools import groupby

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from console.session import Session
from tests.ui.driving import click, key, let_time_pass, press, settle, type_text

pytestmark = pytest.mark.slow


def stored_notes(view):
    return list(Session.open(view.session.journal.path, read_only=True).notes.values())


def click_last_row(timeline):
    row = timeline.visualRect(timeline.rows.index(len(timeline.rows.items) - 1))
    QTest.mouseClick(timeline.viewport(), Qt.MouseButton.LeftButton, pos=row.center())
    settle()


def test_one_click_on_a_tag_stores_a_stamped_note(playing):
    let_time_pass(playing, 70)
    click(playing.pages["play"].notes.chips["conflict"])
    (note,) = stored_notes(playing)
    assert (note.tags, note.at, note.turn) == (("conflict",), 70, 1)


def test_typing_every_shortcut_into_a_note_leaves_the_game_alone(window, playing):
    key(window, "3")
    before = playing.session.state
    assert playing.bridge.scene.sight.prompt.awaiting == "move"
    key(window, "n")
    type_text(window, "x")
    for _times in range(3):
        key(window, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    type_text(window, "123456 pn?")
    for arrow in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Backspace):
        key(window, arrow)
    key(window, Qt.Key.Key_Return)
    assert playing.session.state is before
    assert playing.session.clock.running
    assert [note.text for note in stored_notes(playing)] == ["123456 pn"]


def test_after_a_note_the_keys_go_back_to_the_game(window, playing):
    key(window, "n")
    type_text(window, "hm")
    key(window, Qt.Key.Key_Return)
    key(window, "4")
    assert playing.session.undo_name == "roll of 4"


def test_a_note_is_edited_from_the_timeline_and_keeps_its_place(window, playing):
    page = playing.pages["play"]
    page.notes.field.setText("<b>Bo</b>")
    click(page.notes.chips["support"])
    click_last_row(page.timeline)
    playing.bridge.act({"do": "roll", "die": 2})
    QTest.keyClicks(page.notes.field, " helps")
    click(page.notes.chips["★"])
    QTest.keyClick(page.notes.about, Qt.Key.Key_Down)
    (note,) = stored_notes(playing)
    assert (note.text, note.tags, note.starred, note.player) == ("<b>Bo</b> helps", ("support",), True, 0)
    assert [item.text for item in page.timeline.rows.items] == ["<b>Bo</b> helps", "Ada rolled 2"]


def test_a_note_deleted_by_a_slip_comes_back(playing):
    page = playing.pages["play"]
    click(page.notes.chips["idea"])
    click_last_row(page.timeline)
    click(page.notes.delete_button)
    assert stored_notes(playing) == []
    press(page, "Bring it back")
    assert [note.tags for note in stored_notes(playing)] == [("idea",)]


def test_a_note_that_was_typed_but_not_entered_survives_closing(window, playing):
    path = playing.session.journal.path
    playing.pages["play"].notes.field.setText("Half a thou")
    window.close()
    assert [note.text for note in Session.open(path, read_only=True).notes.values()] == ["Half a thou"]


def test_undo_takes_events_off_the_timeline_and_the_chart_but_leaves_notes(playing):
    page = playing.pages["play"]
    playing.bridge.act({"do": "skill", "card": "pep-talk"})
    click(page.notes.chips["delay"])
    assert page.chart.curves[1].path().currentPosition().y() == 10
    assert len(page.chart.event_marks.childItems()) == len(page.chart.note_marks.childItems()) == 1
    assert playing.undo_label.text() == "Undo: play Pep Talk"
    click(playing.undo_button)
    assert [item.weight for item in page.timeline.rows.items] == ["note"]
    assert page.chart.curves[1].path().currentPosition().y() == 7
    click(playing.redo_button)
    assert [item.weight for item in page.timeline.rows.items] == ["highlight", "note"]


def test_a_long_games_line_is_drawn_whole_and_shrinks_with_undo(playing):
    line = playing.pages["play"].chart.curves[0]

    def levels_drawn():
        paths = [item.path() for item in (*line.childItems(), line)]
        return [level for level, _run in groupby(p.elementAt(n).y for p in paths for n in range(p.elementCount()))]

    levels = [playing.bridge.scene.view.energy, *[4, 9] * 20]
    for level in levels[1:]:
        assert playing.bridge.act({"do": "override", "energy": level})
    settle()
    assert levels_drawn() == levels
    for _step in range(30):
        playing.bridge.undo()
    assert levels_drawn() == levels[:-30]


def test_an_undo_leaves_the_timeline_before_anything_is_painted(playing):
    rows = playing.pages["play"].timeline.rows
    before = list(rows.items)
    assert playing.bridge.act({"do": "override", "energy": 9})
    settle()
    assert len(rows.items) > len(before)
    playing.bridge.undo()
    assert rows.items == before


def test_the_charts_lines_and_axis_grow_with_the_clock(playing):
    chart = playing.pages["play"].chart
    let_time_pass(playing, 7 * 60 + 10)
    assert [line.path().currentPosition().x() for line in chart.curves] == [7.5, 7.5]
    assert chart.plot.viewRange()[0][1] == pytest.approx(10.3)


def test_an_undone_event_loses_its_mark(playing):
    marks = playing.pages["play"].chart.event_marks
    let_time_pass(playing, 90)
    playing.bridge.act({"do": "skill", "card": "pep-talk"})
    settle()
    assert [mark.x() for mark in marks.childItems()] == [1.5]
    playing.bridge.undo()
    assert marks.childItems() == []


def test_an_action_is_in_the_file_before_the_window_can_paint_it(playing):
    assert playing.bridge.act({"do": "override", "energy": 9})
    assert Session.open(playing.session.journal.path, read_only=True).state.energy == 9


def test_prose_after_enter_or_a_tag_never_reaches_the_game(window, playing):
    notes, before = playing.pages["play"].notes, playing.session.state
    key(window, "n")
    type_text(window, "first")
    click(notes.chips["conflict"])
    key(window, Qt.Key.Key_Return)
    for line in ("rolls 2 dice", "por 4"):
        type_text(window, line)
        key(window, Qt.Key.Key_Return)
    assert [note.text for note in stored_notes(playing)] == ["first", "rolls 2 dice", "por 4"]
    assert playing.session.state is before
    assert playing.session.clock.running
    assert "Esc" in notes.field.placeholderText()
    key(window, Qt.Key.Key_Escape)
    assert not notes.field.hasFocus()
    assert "(N)" in notes.field.placeholderText()


def test_a_note_begun_with_n_may_start_with_a_digit(window, playing):
    key(window, "n")
    type_text(window, "2 argue")
    key(window, Qt.Key.Key_Return)
    assert [note.text for note in stored_notes(playing)] == ["2 argue"]
