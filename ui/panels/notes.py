"""Taking notes without looking away for long: one click on a tag, or a line and Enter."""

from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QComboBox, QLineEdit, QWidget

from console.errors import Invalid
from console.i18n import _, clock_text, pgettext
from console.session import Session
from console.session.commands import AddNote, DeleteNote, DraftNote, EditNote, RestoreNote
from console.session.notes import DRAFT, NOTE_LIMIT, Note, NoteContent, tag_labels
from console.session.table import table_title
from console.session.workshop_commands import MoveNote
from ui.bridge import Bridge
from ui.panels.overlays import announce
from ui.system.onlookers import onlookers
from ui.widgets import Banner, FlowLayout, button, column, icon_button, label, row
from ui.widgets.autosave import Autosave

STAR = "★"
JUST_AFTER = 10
"""Seconds for which a tag still belongs to the note that was typed last."""
_ARROWS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Left, Qt.Key.Key_Right)


def enter_left_draft(bridge: Bridge) -> bool:
    """Makes a note of what was being typed when the session last ended. Whether there was anything."""
    with suppress(ValueError, Invalid):
        if (draft := bridge.session.kept(DRAFT, NoteContent)) is not None:
            bridge.do(DraftNote(content=None))
            # A draft does not say at which table it was typed.
            return bridge.do(AddNote(**dict(draft), room=bridge.session.is_workshop))
    return False


class _Subject(NamedTuple):
    title: str
    table: int | None
    player: int | None = None


def _subjects(session: Session, *, room: bool) -> list[_Subject]:
    """The usual one comes first."""
    everybody = [_Subject(_("The room"), None)] if session.is_workshop else []
    if room:
        return [*everybody, *(_Subject(table_title(one.number), one.number) for one in session.tables)]
    players = (_Subject(session.game.seat_name(seat), session.table, seat) for seat in range(len(session.game.names)))
    return [_Subject(_("Group"), session.table), *players, *everybody]


class NoteField(QLineEdit):
    """It keeps the keys after a note, so that more prose is never played, and says how to give them back."""

    game_key_pressed = Signal()
    """Whoever takes the focus now gets that key."""

    def __init__(self) -> None:
        super().__init__(maxLength=NOTE_LIMIT, placeholderText=_("Type a note (N)"))
        self.setAccessibleName(_("Private note"))
        self._after_a_note = False
        self.textEdited.connect(self._begin_note)

    def await_next(self) -> None:
        """Until another note is begun, a digit or an arrow is meant for the game."""
        self.setFocus()
        self._after_a_note = True

    def event(self, event: QEvent) -> bool:
        # Qt offers each key as a shortcut before it decides which widget gets the press.
        offered = event.type() == QEvent.Type.ShortcutOverride and self._after_a_note
        if offered and isinstance(event, QKeyEvent) and (event.text().isdecimal() or event.key() in _ARROWS):
            self.game_key_pressed.emit()
            return False
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.setPlaceholderText(_("Type, or Esc to play on"))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._after_a_note = False
        self.setPlaceholderText(_("Type a note (N)"))

    def _begin_note(self) -> None:
        self._after_a_note = False


class NotesPanel(QWidget):
    finished = Signal()
    """The keys can go back to the game."""

    def __init__(self, bridge: Bridge, caution: str = "", *, room: bool = False) -> None:
        """In a workshop's `room`, a note is about all of it or about any table."""
        super().__init__()
        self._bridge, self._room = bridge, room
        self._editing: int | None = None
        self._typed_last: tuple[int, float] | None = None
        """That note's number, and when it was entered."""
        (bridge.table_leaving if room else bridge.changed).connect(self._forget_last)
        self.field = NoteField()
        self.field.game_key_pressed.connect(self.finished)
        self.field.textEdited.connect(self._store_edit)
        self.about = QComboBox()
        self.about.setAccessibleName(_("Whom the note is about"))
        self._subjects = _subjects(bridge.session, room=room)
        self.about.addItems([one.title for one in self._subjects])
        self.about.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.about.setMinimumContentsLength(7 if room else 4)
        self.about.activated.connect(self._store_edit)
        self._saver = Autosave(self.field, self._store_draft)
        self.field.textEdited.connect(self._saver.touch)
        self.about.activated.connect(self._saver.touch)
        chips = FlowLayout(spacing=3)
        self.chips = {}
        for tag, text in {**tag_labels(), STAR: STAR}.items():
            tip = _("Note this moment for the debrief") if tag == STAR else _("Note it now, with anything typed")
            self.chips[tag] = button(text, partial(self._chip_pressed, tag), "chip", tip=tip)
            self.chips[tag].setFocusPolicy(Qt.FocusPolicy.TabFocus)
            chips.addWidget(self.chips[tag])
        self.chips[STAR].setAccessibleName(pgettext("mark a note", "Star"))
        self._stamp = label("", "caption")
        self.delete_button = icon_button("trash", _("Delete this note"), self._delete)
        self.done_button = button(_("Done"), self.finish, "chip")
        self._edit_bar = QWidget()
        self._edit_bar.setLayout(row(self._stamp, None, self.delete_button, self.done_button, spacing=4))
        self._edit_bar.hide()
        self.banner = Banner()
        entry = row(self.field, self.about, spacing=4)
        entry.setStretch(0, 1)
        self._tags = QWidget()
        self._tags.setLayout(chips)
        self._lines = column(self._tags, entry, spacing=5)
        self.setLayout(column(self.banner, self._edit_bar, self._lines, spacing=5))
        if caution:
            self.layout().addWidget(label(caution, "small", wrap=True))  # type: ignore[union-attr]
        onlookers().changed.connect(self._follow_onlookers)
        self._follow_onlookers()

    def set_in_one_line(self, wanted: bool) -> None:
        self._lines.setDirection(QBoxLayout.Direction.LeftToRight if wanted else QBoxLayout.Direction.TopToBottom)
        self._lines.setStretch(1, int(wanted))
        self._tags.setMinimumWidth(sum(one.sizeHint().width() + 4 for one in self.chips.values()) if wanted else 0)

    def edit(self, number: int) -> None:
        """Whatever is changed from now on is stored at once."""
        note = None if onlookers().present else self._notes.get(number)
        if note is None and self._editing is None:
            return
        self.keep_draft()
        if note is None:
            return
        self._editing = number
        stamp = _("Note at {time}, turn {turn}").format(time=clock_text(note.at), turn=note.turn)
        has_turn = note.table is not None and self._bridge.session.tables[note.table].props.way != "paper"
        self._stamp.setText(stamp if has_turn else clock_text(note.at))
        self.field.setText(note.text)
        place = (note.table, None if self._room else note.player)
        self.about.setCurrentIndex(next((at for at, one in enumerate(self._subjects) if one[1:] == place), 0))
        for tag, chip in self.chips.items():
            chip.setCheckable(True)
            chip.setChecked(note.starred if tag == STAR else tag in note.tags)
        self._edit_bar.show()

    def keep_draft(self) -> None:
        """A line that was typed but never entered is a note all the same."""
        if self._editing is None and self.field.text().strip():
            self._add()
        self._clear()

    def finish(self) -> None:
        self.keep_draft()
        self.finished.emit()

    def restore(self) -> None:
        if self._bridge.session.deleted_notes:
            self.banner.hide()
            self._bridge.do(RestoreNote())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.finish()
            self.field.await_next()
        elif event.key() == Qt.Key.Key_Escape:
            self.finished.emit()
        else:
            super().keyPressEvent(event)

    @property
    def _notes(self) -> dict[int, Note]:
        return self._bridge.session.whole.notes

    @property
    def _subject(self) -> _Subject:
        return self._subjects[self.about.currentIndex()]

    def _content(self) -> dict[str, Any]:
        return {"text": self.field.text().strip(), "player": self._subject.player}

    def _follow_onlookers(self) -> None:
        """A note that is being typed goes on as dots. One that is being changed is stored already."""
        hidden = onlookers().present
        if hidden and self._editing is not None:
            self.finish()
        self.field.setEchoMode(QLineEdit.EchoMode.Password if hidden else QLineEdit.EchoMode.Normal)
        self.about.setHidden(hidden)

    def _store_draft(self) -> None:
        if self._editing is None and self.field.text().strip():
            self._bridge.do(DraftNote(content=NoteContent(**self._content())))
        elif DRAFT in self._bridge.session.journal.records:
            self._bridge.do(DraftNote(content=None))
            self._bridge.session.journal.commit()

    def _add(self, **marks: Any) -> None:
        self._bridge.do(DraftNote(content=None))
        session, content = self._bridge.session, self._content()
        table = self._subject.table
        typed = self._bridge.do(AddNote(**content, **marks, room=table is None), table=table) and content["text"]
        self._typed_last = (max(self._notes), session.time.steady()) if typed else None
        self._clear()

    def _forget_last(self) -> None:
        self._typed_last = None

    def _tag_last(self, tag: str) -> bool:
        """Whether the tag went to the note that has just been typed, with nothing begun or played since."""
        if self._typed_last is None or self.field.text().strip() or self.about.currentIndex():
            return False
        session, (number, entered) = self._bridge.session, self._typed_last
        if (note := self._notes.get(number)) is None or session.time.steady() - entered > JUST_AFTER:
            return False
        tags = note.tags if tag in (STAR, *note.tags) else (*note.tags, tag)
        content = NoteContent(text=note.text, player=note.player, tags=tags, starred=note.starred or tag == STAR)
        return self._bridge.do(EditNote(number=number, content=content))

    def _chip_pressed(self, tag: str) -> None:
        if self._editing is not None:
            self._store_edit()
            return
        typing = self.field.hasFocus() or bool(self.field.text())
        if not self._tag_last(tag):
            self._add(starred=tag == STAR, tags=() if tag == STAR else (tag,))
        self.finished.emit()
        if typing:
            self.field.await_next()

    def _store_edit(self) -> None:
        if (number := self._editing) is None:
            return
        note, table = self._notes[number], self._subject.table
        if table != note.table:
            self._bridge.do(MoveNote(number=number, room=table is None), table=table)
        others = [tag for tag in note.tags if tag not in self.chips]
        tags = [tag for tag, chip in self.chips.items() if chip.isChecked() and tag != STAR]
        changes = {**self._content(), "tags": (*tags, *others)[:10], "starred": self.chips[STAR].isChecked()}
        if self._room and table == note.table:
            changes["player"] = note.player
        self._bridge.do(EditNote(number=number, content=NoteContent(**changes)))

    def _delete(self) -> None:
        if (number := self._editing) is not None:
            self._clear()
            self._bridge.do(DeleteNote(number=number), table=self._notes[number].table)
            self.banner.show_message(_("Note deleted."), "info", [(_("Bring it back"), self.restore)])
            announce(self, self.banner.text())
            self.finished.emit()

    def _clear(self) -> None:
        self._editing = None
        # Unlike clear(), this leaves the field's own undo nothing to bring back.
        self.field.setText("")
        self._saver.flush()
        self.about.setCurrentIndex(0)
        self._edit_bar.hide()
        for chip in self.chips.values():
            chip.setChecked(False)
            chip.setCheckable(False)
