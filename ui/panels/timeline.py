"""The game's events, the log and the notes in one list. An action costs it the same however long the game is."""

from bisect import bisect_left, bisect_right
from typing import Any

from PySide6.QtCore import QAbstractListModel, QEvent, QModelIndex, QPersistentModelIndex, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHeaderView, QScrollBar, QTableView

from console.game import AUDIENCE, FACILITATOR
from console.game.history import Step
from console.i18n import _, clock_text, pgettext
from console.session.notes import Note, tags_in_words
from console.session.table import table_title
from console.session.timeline import ABOUT_THE_ROOM, Item, in_own_turns, note_item_at, step_items
from ui.bridge import Bridge
from ui.look.theme import colours, scaled
from ui.panels.timeline_row import RowPainter, TimelineRow
from ui.system.onlookers import onlookers

Index = QModelIndex | QPersistentModelIndex
_SHORTEST_HANDLE = 28


def _number(item: Item) -> int:
    return item.number


class TimelineModel(QAbstractListModel):
    def __init__(self, bridge: Bridge, parent: QTableView, *, room: bool = False) -> None:
        super().__init__(parent)
        self._bridge, self.room = bridge, room
        self.items: list[Item] = []
        self._steps: list[Step] = []
        self._logged = 0
        self._has_turns = not room
        self._notes: dict[int, Note] = {}

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.items)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        item = self.items[index.row()]
        return " ".join(filter(None, [clock_text(item.at), self.caption(item), item.text]))

    def caption(self, item: Item) -> str:
        if item.note is None:
            return pgettext("noun", "Override") if item.weight == "override" else ""
        note, about = item.note, []
        if note.table is None:
            about.append(_("The room"))
        elif self.room:
            about.append(table_title(note.table))
        if note.player is not None:
            about.append(self._bridge.session.tables[note.table or 0].game.seat_name(note.player))
        kind = _("★ Note") if note.starred else _("Note")
        if note.author:
            kind = "★ " * note.starred + _("Note by {name}").format(name=note.author)
        return " · ".join([kind, *about, *tags_in_words(note)] if self.room else [kind, *tags_in_words(note), *about])

    def row(self, number: int) -> TimelineRow:
        item = self.items[number]
        begins_turn = self._has_turns and (number == 0 or self.items[number - 1].turn != item.turn)
        return TimelineRow(item.at, item.text, item.weight, self.caption(item), item.turn if begins_turn else None)

    def follow(self) -> None:
        session = self._bridge.session.whole if self.room else self._bridge.session
        steps, logged = session.history.steps, session.logged
        self._has_turns = not self.room and session.tables[session.table].props.way != "paper"
        if self.room:
            steps, logged = [], [step for step in logged if step.facts[0].kind in ABOUT_THE_ROOM]
        viewer, notes = (AUDIENCE, {}) if onlookers().present else (FACILITATOR, session.notes)
        while len(self._steps) > len(steps) or (self._steps and self._steps[-1] is not steps[len(self._steps) - 1]):
            self._remove(self._steps.pop().number)
        for number, note in self._notes.items():
            if notes.get(number) is not note:
                self._remove(number)
        new_steps = [*steps[len(self._steps) :], *in_own_turns(session, logged[self._logged :])]
        new = [item for step in new_steps for item in step_items(session.game, step, viewer)]
        new += [note_item_at(session, note) for number, note in notes.items() if self._notes.get(number) is not note]
        self._steps += steps[len(self._steps) :]
        self._logged, self._notes = len(logged), dict(notes)
        new.sort(key=_number)
        if new and (not self.items or new[0].number > self.items[-1].number):
            self._insert(len(self.items), new)
        else:
            for item in new:
                self._insert(bisect_right(self.items, item.number, key=_number), [item])

    def forget(self) -> None:
        self.beginResetModel()
        self.items, self._steps, self._logged, self._notes = [], [], 0, {}
        self.endResetModel()

    def _insert(self, row: int, items: list[Item]) -> None:
        self.beginInsertRows(QModelIndex(), row, row + len(items) - 1)
        self.items[row:row] = items
        self.endInsertRows()

    def _remove(self, number: int) -> None:
        first, end = bisect_left(self.items, number, key=_number), bisect_right(self.items, number, key=_number)
        if end > first:
            self.beginRemoveRows(QModelIndex(), first, end - 1)
            del self.items[first:end]
            self.endRemoveRows()


class _SolidBar(QScrollBar):
    """It moves with every action. See-through, it would have all that lies beneath it painted too."""

    def paintEvent(self, event: QPaintEvent) -> None:
        # Here, because the style takes it away whenever it is applied.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), colours().surface)
            if not self.underMouse() and not self.isSliderDown():
                self._paint_handle(painter)
                return
        super().paintEvent(event)

    def _paint_handle(self, painter: QPainter) -> None:
        """As the style sheet has it, which would work out every part of a scroll bar to draw this one."""
        if most := self.maximum():
            length = max(_SHORTEST_HANDLE, self.height() * self.pageStep() // (most + self.pageStep()))
            top = round((self.height() - length) * self.value() / most)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours().disabled))
            painter.drawRoundedRect(2, top + 2, self.width() - 4, length - 4, 3, 3)


class TimelineView(QTableView):
    """A table of one column, because a list would measure every row again whenever one is added."""

    chosen = Signal(int)
    """The number of the step or note that was clicked, or reached with the keys."""
    opened = Signal(int)
    """The same for a click or Enter alone."""

    def __init__(self, bridge: Bridge, *, room: bool = False) -> None:
        super().__init__()
        self.rows = TimelineModel(bridge, self, room=room)
        self._painter = RowPainter(self.font())
        self._measured_width = 0
        self.setModel(self.rows)
        self.setAccessibleName(_("Timeline and notes"))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setVerticalScrollBar(_SolidBar())
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        # The bar keeps its place, so that no row is measured again when it is first needed.
        self.verticalScrollBar().setEnabled(False)
        self.verticalScrollBar().rangeChanged.connect(self._show_handle)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(scaled(60))
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.rows.rowsInserted.connect(self._rows_came)
        self.rows.rowsRemoved.connect(self._rows_went)
        self.clicked.connect(self._open)
        bridge.changed.connect(self._follow)
        bridge.timeline_changed.connect(self._follow)
        bridge.record_changed.connect(self._follow_names)
        onlookers().changed.connect(self._begin_again)

    def show_number(self, number: int) -> None:
        """Selects the last row at or before that step, without a signal."""
        self.rows.follow()
        row = bisect_right(self.rows.items, number, key=_number) - 1
        if row < 0:
            self.clearSelection()
            self.scrollToTop()
        else:
            self.setCurrentIndex(self.rows.index(row))
            self.scrollTo(self.rows.index(row))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Whole rows at once: a delegate would have Qt ask the model for every role of every row."""
        number = self.rowAt(event.rect().top())
        selected = {index.row() for index in self.selectedIndexes()}
        top, bottom = self.rowViewportPosition(number) if number >= 0 else event.rect().top(), event.rect().bottom()
        width, scale = self.viewport().width(), self.devicePixelRatioF()
        with QPainter(self.viewport()) as painter:
            while top <= bottom and 0 <= number < len(self.rows.items):
                height = self.rowHeight(number)
                picture = self._painter.picture(self.rows.row(number), width, height, scale, number in selected)
                painter.drawPixmap(0, top, picture)
                top, number = top + height, number + 1
            painter.fillRect(0, top, width, max(0, bottom + 1 - top), colours().surface)
            if not self.rows.items:
                painter.setPen(colours().muted)
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                text = _("What happens in the game is listed here.")
                if self.rows.room:
                    text = _("Notes about the room and every table are listed here.")
                painter.drawText(self.viewport().rect().adjusted(16, 0, -16, 0), flags, text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.selectedIndexes():
            self._open(self.currentIndex())
            return
        before = self.currentIndex().row()
        super().keyPressEvent(event)
        if self.currentIndex().row() != before:
            self._choose(self.currentIndex())

    def resizeEvent(self, event: QResizeEvent) -> None:
        at_end = self._at_end()
        super().resizeEvent(event)
        if self.viewport().width() != self._measured_width:
            self._measure_all()
        if at_end:
            self._to_end()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.model() is not None:
            self._painter = RowPainter(self.font())
            self._measure_all()

    def verticalScrollbarValueChanged(self, value: int) -> None:
        """Qt would wait for the window system to say where the mouse is, to light up a row. Ours never light up."""

    def _follow(self) -> None:
        if self.isVisible():
            last = self.rows.items[-1].number if self.rows.items else -1
            self.rows.follow()
            if self.rows.items and self.rows.items[-1].number != last:
                self._to_end()

    def _follow_names(self, record: str) -> None:
        if record == "latecomers":
            self._begin_again()

    def _begin_again(self) -> None:
        self.rows.forget()
        self._follow()

    def _show_handle(self, first: int, last: int) -> None:
        self.verticalScrollBar().setEnabled(last > first)

    def _at_end(self) -> bool:
        return self.verticalScrollBar().value() == self.verticalScrollBar().maximum()

    def _to_end(self) -> None:
        # All is painted afresh, so moving the old picture first would be wasted.
        self.viewport().setUpdatesEnabled(False)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())
        self.viewport().setUpdatesEnabled(True)

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid():
            self.chosen.emit(self.rows.items[index.row()].number)

    def _open(self, index: QModelIndex) -> None:
        if index.isValid():
            # Choosing may enter a note that was being typed, which moves the rows.
            number = self.rows.items[index.row()].number
            self.chosen.emit(number)
            self.opened.emit(number)

    def _rows_came(self, _parent: QModelIndex, first: int, last: int) -> None:
        self._measure(first, last + 2)

    def _rows_went(self, _parent: QModelIndex, first: int, _last: int) -> None:
        self._measure(first, first + 1)

    def _measure_all(self) -> None:
        self._measured_width = self.viewport().width()
        self._measure(0, len(self.rows.items))

    def _measure(self, first: int, end: int) -> None:
        # Told of each height, the table would lay itself out on a timer, and so paint a second time.
        with QSignalBlocker(self.verticalHeader()):
            for row in range(first, min(end, len(self.rows.items))):
                self.setRowHeight(row, self._painter.height(self.rows.row(row), self.viewport().width()))
        self.scheduleDelayedItemsLayout()
