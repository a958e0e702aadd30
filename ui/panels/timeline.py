"""The game's events, the log and the notes in one list. An action costs it the same however long the game is."""

from bisect import bisect_left, bisect_right
from typing import Any

from PySide6.QtCore import QAbstractListModel, QEvent, QModelIndex, QPersistentModelIndex, QRect, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from console.game import FACILITATOR
from console.history import Step
from console.i18n import _, clock_text
from console.notes import Note, tags_in_words
from console.timeline import Item, note_item, step_items
from ui.bridge import Bridge
from ui.theme import colours, scaled

Index = QModelIndex | QPersistentModelIndex

_WRAPPED = Qt.TextFlag.TextWordWrap
_SHOWN_LENGTH = 600


def _number(item: Item) -> int:
    return item.number


class TimelineModel(QAbstractListModel):
    def __init__(self, bridge: Bridge, parent: QTableView) -> None:
        super().__init__(parent)
        self._bridge = bridge
        self.items: list[Item] = []
        self._steps: list[Step] = []
        self._logged = 0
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
            return _("Override") if item.weight == "override" else ""
        about = [] if item.note.player is None else [self._bridge.game.seat_name(item.note.player)]
        return " · ".join([_("★ Note") if item.note.starred else _("Note"), *tags_in_words(item.note), *about])

    def follow(self) -> None:
        session = self._bridge.session
        steps = session.history.steps
        while len(self._steps) > len(steps) or (self._steps and self._steps[-1] is not steps[len(self._steps) - 1]):
            self._remove(self._steps.pop().number)
        for number, note in self._notes.items():
            if session.notes.get(number) is not note:
                self._remove(number)
        new_steps = [*steps[len(self._steps) :], *session.logged[self._logged :]]
        new = [item for step in new_steps for item in step_items(session.game, step, FACILITATOR)]
        new += [note_item(note) for number, note in session.notes.items() if self._notes.get(number) is not note]
        self._steps += steps[len(self._steps) :]
        self._logged, self._notes = len(session.logged), dict(session.notes)
        new.sort(key=_number)
        if new and (not self.items or new[0].number > self.items[-1].number):
            self._insert(len(self.items), new)
        else:
            for item in new:
                self._insert(bisect_right(self.items, item.number, key=_number), [item])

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


class _Row(QStyledItemDelegate):
    def __init__(self, model: TimelineModel, view: QTableView) -> None:
        super().__init__(view)
        self._model = model
        self.use_font(view.font())

    def use_font(self, font: QFont) -> None:
        self._plain, self._strong, self._small = QFont(font), QFont(font), QFont(font)
        self._strong.setWeight(QFont.Weight.DemiBold)
        self._small.setWeight(QFont.Weight.DemiBold)
        self._small.setPointSizeF(max(1.0, font.pointSizeF() * 0.85))
        self._line = QFontMetrics(self._small).height() + 1
        self._gutter = QFontMetrics(self._small).horizontalAdvance("00:00") + 11

    def height(self, row: int, width: int) -> int:
        item = self._model.items[row]
        room = QRect(0, 0, max(40, width - self._gutter - 4), 10_000)
        text = (
            QFontMetrics(self._font(item)).boundingRect(room, _WRAPPED, self._text(item)).height() if item.text else 0
        )
        caption = self._line + 4 if self._model.caption(item) else 0
        return text + caption + 4 + (self._line + 6 if self._begins_turn(row) else 0)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        now, item, area = colours(), self._model.items[index.row()], QRect(option.rect)
        painter.setFont(self._small)
        if self._begins_turn(index.row()):
            painter.setPen(QColor(now.accent))
            painter.drawText(area.adjusted(4, 6, 0, 0), _("Turn {turn}").format(turn=item.turn))
            area.setTop(area.top() + self._line + 6)
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        if selected or item.note:
            painter.fillRect(area.adjusted(0, 1, 0, -1), QColor(now.accent_soft if selected else now.warning_soft))
        caption = self._model.caption(item)
        area.adjust(4, 4 if caption else 2, -4, 0)
        painter.setPen(QColor(now.muted))
        painter.drawText(area.adjusted(0, 0 if caption else 2, 0, 0), clock_text(item.at))
        area.setLeft(area.left() + self._gutter - 4)
        if caption:
            painter.setPen(QColor(now.warning))
            painter.drawText(area, painter.fontMetrics().elidedText(caption, Qt.TextElideMode.ElideRight, area.width()))
            area.setTop(area.top() + self._line)
        painter.setFont(self._font(item))
        painter.setPen(QColor(now.muted if item.weight == "routine" else now.text))
        painter.drawText(area, _WRAPPED, self._text(item))

    def _begins_turn(self, row: int) -> bool:
        return row == 0 or self._model.items[row - 1].turn != self._model.items[row].turn

    def _font(self, item: Item) -> QFont:
        return self._strong if item.weight == "highlight" else self._plain

    def _text(self, item: Item) -> str:
        return item.text if len(item.text) <= _SHOWN_LENGTH else f"{item.text[:_SHOWN_LENGTH]}…"


class TimelineView(QTableView):
    """A table of one column, because a list would measure every row again whenever one is added."""

    chosen = Signal(int)
    """The number of the step or note that was clicked, or reached with the keys."""

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.rows = TimelineModel(bridge, self)
        self._row = _Row(self.rows, self)
        self._measured_width = 0
        self.setModel(self.rows)
        self.setItemDelegate(self._row)
        self.setAccessibleName(_("Timeline and notes"))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(scaled(60))
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.rows.rowsInserted.connect(self._rows_came)
        self.rows.rowsRemoved.connect(self._rows_went)
        self.clicked.connect(self._choose)
        bridge.changed.connect(self._follow)
        bridge.timeline_changed.connect(self._follow)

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

    def keyPressEvent(self, event: QKeyEvent) -> None:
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
            self._row.use_font(self.font())
            self._measure_all()

    def _follow(self) -> None:
        if self.isVisible():
            last = self.rows.items[-1].number if self.rows.items else -1
            self.rows.follow()
            if self.rows.items and self.rows.items[-1].number != last:
                self._to_end()

    def _at_end(self) -> bool:
        return self.verticalScrollBar().value() == self.verticalScrollBar().maximum()

    def _to_end(self) -> None:
        self.updateGeometries()
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid():
            self.chosen.emit(self.rows.items[index.row()].number)

    def _rows_came(self, _parent: QModelIndex, first: int, last: int) -> None:
        self._measure(first, last + 2)

    def _rows_went(self, _parent: QModelIndex, first: int, _last: int) -> None:
        self._measure(first, first + 1)

    def _measure_all(self) -> None:
        self._measured_width = self.viewport().width()
        self._measure(0, len(self.rows.items))

    def _measure(self, first: int, end: int) -> None:
        for row in range(first, min(end, len(self.rows.items))):
            self.setRowHeight(row, self._row.height(row, self.viewport().width()))
