"""What is typed or pasted is neither lost nor cut without a word."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLineEdit

from console.privacy import anonymise
from console.session import Session
from console.session.notes import DRAFT, NOTE_LIMIT
from tests.ui.driving import RIDGE, key, settle, type_text, visible_text
from ui.widgets import Banner

pytestmark = pytest.mark.slow


def stored(view):
    return Session.open(view.session.journal.path, read_only=True)


@pytest.fixture
def crashed(window, playing, qtbot, tmp_path):
    """The file as it is on the disk while a note is half typed."""
    type_text(window, "nhalf a thought")
    qtbot.waitUntil(lambda: "half a thought" in stored(playing).journal.records.get(DRAFT, ""))
    copy = stored(playing)
    copy.save_as(tmp_path / "crashed.tableside")
    copy.journal.close()
    return tmp_path / "crashed.tableside"


def test_a_note_that_was_being_typed_comes_back_once(window, crashed):
    for told in (True, False):
        window.go_home()
        window.open_session(crashed)
        assert [note.text for note in stored(window.view).notes.values()] == ["half a thought"]
        assert bool(window.view.notices.says("draft")) == told


def test_the_word_about_a_kept_note_goes_when_the_page_is_turned(window, crashed):
    window.open_session(crashed)
    assert window.view.notices.says("draft")
    window.view.show_page("debrief")
    assert not window.view.notices.says("draft")


def test_anonymising_takes_the_draft(window, crashed):
    window.go_home()
    anonymise(crashed)
    assert b"half a thought" not in crashed.read_bytes()


@pytest.mark.parametrize(("ending", "notes"), [([Qt.Key.Key_Return], 1), ([Qt.Key.Key_Backspace] * 14, 0)])
def test_the_draft_goes_when_it_is_entered_or_wiped(window, playing, crashed, qtbot, ending, notes):
    for name in ending:
        key(window, name)
    qtbot.waitUntil(lambda: DRAFT not in stored(playing).journal.records)
    assert len(stored(playing).notes) == notes


def paste(window, field, text):
    field.setFocus()
    QApplication.clipboard().setText(text)
    key(window, "v", Qt.KeyboardModifier.ControlModifier)


@pytest.mark.parametrize("text", ["x" * (NOTE_LIMIT + 1), "x" * (NOTE_LIMIT - 1) + "😀"], ids=["letters", "emoji"])
def test_a_note_that_is_pasted_past_its_limit_says_so(window, playing, text):
    paste(window, playing.pages["play"].notes.field, text)
    assert f"holds {NOTE_LIMIT} characters. The rest was left out." in visible_text(window)
    key(window, Qt.Key.Key_Return)
    assert len(stored(playing).notes) == 1


def test_every_field_of_a_form_says_so_and_only_when_it_cuts(window):
    window.set_up(RIDGE)
    settle()
    fields = [one for one in window.findChildren(QLineEdit) if one.isVisible() and one.maxLength() == 100]
    assert len(fields) > 2
    for field in fields:
        paste(window, field, "x" * 100)
        assert "left out" not in visible_text(window)
        paste(window, field, "y")
        assert "holds 100 characters" in visible_text(window)
        assert field.hasFocus()
        next(one for one in window.findChildren(Banner, "text-cut") if one.isVisible()).hide()
