"""A form's field that takes typed text."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from console.game.blocks import Button, Field, Form, Now, Pick, text_field
from tests.ui.driving import key, type_text

NOTE = Form(
    "jot",
    (
        text_field("words", "Words", ("text",), 12),
        Field("star", "Star", (Pick("Yes", {"starred": True}), Pick("No")), chosen=0),
    ),
    (Button("Keep it", {"do": "note"}, name="keep"),),
)


def test_a_question_that_was_opened_takes_the_keyboard_and_enter_gives_the_words_with_the_picks(window, playing):
    table = playing.pages["play"].table
    table.press(Button("Jot", opens=Now("", "What?", inputs=(NOTE,))))
    type_text(window, "  ")
    key(window, Qt.Key.Key_Return)
    assert not playing.bridge.session.notes
    type_text(window, "4 <b>nuts and more")
    key(window, Qt.Key.Key_Return)
    assert [(one.text, one.starred) for one in playing.bridge.session.notes.values()] == [("4 <b>nuts", True)]
    assert (playing.bridge.session.prompt_id, table.findChild(QLineEdit, "words").text()) == (0, "")
