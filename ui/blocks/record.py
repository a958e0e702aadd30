"""The public record as a grid: who asked what, who passed and who showed. It grows with its width, to a projector."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from console.game.blocks import Record, Row
from console.i18n import _, current_language, listed
from ui.blocks.drawing import CENTRE, WRAPPED, draw_icon, draw_plate, write
from ui.look.icons import icon
from ui.look.lettering import text_width
from ui.look.pictures import picture_named
from ui.look.theme import colours, scaled
from ui.widgets import kept_picture, set_tip

_ROWS_ACROSS = 20.5
"""The width, in row heights, that the grid needs."""
_FEWEST_ROWS = 10
_FOR_THE_SCROLL_BAR = 12
"""Always left free, so that no column moves when it appears."""


def row_text(record: Record, row: Row) -> str:
    """A row for those who cannot see the grid."""
    titles = listed([title for title, _picture in row.cards])
    return f"{row.number}. {record.seats[row.seat].name}: {titles}. {row.text}"


def row_tint(row: Row) -> str:
    theme = colours()
    tints = {"nobody": theme.accent_soft, "right": theme.success_soft, "wrong": theme.danger_soft}
    return tints.get(row.result, "" if row.number % 2 else theme.window)


def reply_names() -> dict[str, str]:
    return {"asker": _("Hypothesis"), "passed": _("None of the three"), "showed": _("Card shown")}


class RecordGrid(QAbstractScrollArea):
    """It follows the newest row."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("record")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.viewport().setAutoFillBackground(False)
        self.record: Record | None = None
        self.marked: frozenset[int] = frozenset()
        self._pointed_out: frozenset[int] = frozenset()
        self._pictures: dict[tuple[Row, bool], QPixmap] = {}
        self._look: object = None

    def show_block(self, record: Record) -> None:
        if record != self.record:
            self.record = record
            self.setAccessibleName(record.title)
            self.setAccessibleDescription("\n".join(row_text(record, row) for row in record.rows[-3:]))
            self._follow()
            self.mark(self._pointed_out)

    def mark(self, numbers: Iterable[int]) -> None:
        """Points out the rows that a hint rests on. With none, the doubted rows are marked."""
        self._pointed_out = frozenset(numbers)
        doubted = frozenset(row.number for row in (self.record.rows if self.record else ()) if row.doubted)
        if (marked := self._pointed_out or doubted) != self.marked:
            self.marked = marked
            if marked:
                self.verticalScrollBar().setValue(min(marked) - 1)
            self.viewport().update()

    @property
    def row_height(self) -> int:
        return max(scaled(19), min(int(self.width() / _ROWS_ACROSS), max(25, int(self.height() / (_FEWEST_ROWS + 3)))))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._follow()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.record is not None:
            line = (event.pos().y() - self._head()) // self.row_height
            rows = self._rows_shown(self.record)
            seat = int((event.pos().x() - self._columns(self.record)[2]) // self._columns(self.record)[3])
            name = self.record.seats[seat].name if line < 0 <= seat < len(self.record.seats) else ""
            set_tip(self.viewport(), row_text(self.record, rows[line]) if 0 <= line < len(rows) else name)
        return super().viewportEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if (record := self.record) is None:
            return
        with QPainter(self.viewport()) as painter:
            painter.drawPixmap(0, 0, self._frame_picture(record))
            head, unit = self._head(), self.row_height
            for line, (row, picture) in enumerate(
                zip(self._rows_shown(record), self._row_pictures(record), strict=True)
            ):
                if fill := colours().warning_soft if row.number in self.marked else row_tint(row):
                    painter.fillRect(1, head + line * unit, self.viewport().width() - 2, unit, QColor(fill))
                painter.drawPixmap(0, head + line * unit, picture)

    def _frame_picture(self, record: Record) -> QPixmap:
        """All but the rows. It is kept for each size, since the Now panel takes and gives room."""
        size, ratio = self.viewport().size(), self.devicePixelRatioF()
        shown = (record.seats, bool(record.rows), current_language())
        looks = ("record", self.width(), self.row_height, colours().dark, self.hasFocus(), shown)
        return kept_picture(looks, size, ratio, lambda painter: self._draw_frame(painter, record))

    def _draw_frame(self, painter: QPainter, record: Record) -> None:
        theme, unit, whole = colours(), self.row_height, QRectF(self.viewport().rect())
        edge, line = (theme.text, 2) if self.hasFocus() else (theme.border, 1)
        draw_plate(painter, whole, theme.surface, edge, 8, line)
        self._draw_head(painter, record)
        if not record.rows:
            box = whole.adjusted(unit, self._head() + unit / 2, -unit, 0)
            write(painter, box, record.empty, unit * 0.52, theme.muted, align=WRAPPED)
        if whole.height() >= self._head() + 2 * unit:
            self._draw_key(painter, whole.bottom() - unit)

    def _row_pictures(self, record: Record) -> list[QPixmap]:
        """Most rows only move up when one is added, so those in sight are kept as they were drawn."""
        size, ratio = QSize(self.width(), self.row_height), self.devicePixelRatioF()
        look = (size, ratio, colours(), record.seats)
        kept = self._pictures if look == self._look else {}
        self._look, self._pictures = look, {}
        for row in self._rows_shown(record):
            if (picture := kept.get(key := (row, row.number in self.marked))) is None:
                picture = QPixmap(size * ratio)
                picture.setDevicePixelRatio(ratio)
                picture.fill(Qt.GlobalColor.transparent)
                with QPainter(picture) as painter:
                    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                    self._draw_row(painter, record, row)
            self._pictures[key] = picture
        return list(self._pictures.values())

    def _named(self) -> bool:
        """Whether the seats' columns are wide enough to be headed by names."""
        return self.record is not None and self._columns(self.record)[3] >= 52

    def _head(self) -> int:
        return round(self.row_height * (1.7 if self._named() else 1.2))

    def _fitting(self) -> int:
        return max(1, (self.height() - self._head()) // self.row_height - 1)

    def _rows_shown(self, record: Record) -> tuple[Row, ...]:
        return record.rows[self.verticalScrollBar().value() :][: self._fitting()]

    def _follow(self) -> None:
        bar = self.verticalScrollBar()
        bar.setPageStep(self._fitting())
        bar.setRange(0, max(0, len(self.record.rows if self.record else ()) - self._fitting()))
        bar.setValue(bar.maximum())
        self.viewport().update()

    def _columns(self, record: Record) -> tuple[float, float, float, float]:
        """Where the cards begin and how wide each is; then the same for the seats."""
        unit, count = self.row_height, len(record.seats)
        left = unit * 2.1
        room = self.width() - left - _FOR_THE_SCROLL_BAR
        seat = min(max(unit, (room - unit * 13.5) / count), unit * 3.5)
        return left, (room - seat * count) / len(record.columns), left + room - seat * count, seat

    def _draw_head(self, painter: QPainter, record: Record) -> None:
        theme, unit, head = colours(), self.row_height, self._head()
        left, wide, seats_left, narrow = self._columns(record)
        for place, title in enumerate(record.columns):
            write(painter, QRectF(left + place * wide, 0, wide, head), title, unit * 0.48, theme.muted, bold=True)
        for number, seat in enumerate(record.seats):
            box = QRectF(seats_left + number * narrow, 0, narrow, unit * 1.2)
            draw_icon(painter, picture_named(seat.picture), box, unit * 0.86)
            if self._named():
                below = QRectF(box.x() + 1, unit, narrow - 2, unit * 0.65)
                write(painter, below, seat.name, max(10, unit * 0.36), theme.text, bold=True, align=CENTRE)
        painter.fillRect(QRectF(1, head - 1, self.viewport().width() - 2, 1), theme.border)

    def _draw_row(self, painter: QPainter, record: Record, row: Row) -> None:
        theme, unit = colours(), self.row_height
        left, wide, seats_left, narrow = self._columns(record)
        if marked := row.number in self.marked:
            painter.fillRect(QRectF(1, 0, unit / 7, unit), theme.warning)
        size = unit * 0.5
        write(painter, QRectF(2, 0, unit * 1.1, unit), str(row.number), size, theme.muted, bold=marked, align=CENTRE)
        draw_icon(
            painter, picture_named(record.seats[row.seat].picture), QRectF(unit * 1.05, 0, unit, unit), unit * 0.76
        )
        for place, (title, picture) in enumerate(row.cards):
            box = QRectF(left + place * wide, 0, wide - 2, unit)
            if wide < unit * 3:
                draw_icon(painter, picture_named(picture), box, unit * 0.95)
                continue
            if wide >= unit * 4.8:
                draw_icon(painter, picture_named(picture), QRectF(box.x(), 0, unit * 0.8, unit), unit * 0.8)
                box.setLeft(box.x() + unit * 0.92)
            write(painter, box, title, size, theme.text)
        if row.result in ("right", "wrong"):
            box, right = QRectF(seats_left, 0, narrow * len(record.seats), unit), row.result == "right"
            text = _("Right deduction") if right else _("Wrong deduction")
            write(painter, box, text, size, theme.success if right else theme.danger, bold=True, align=CENTRE)
            return
        for seat, reply in enumerate(row.replies):
            self._draw_reply(painter, reply, QRectF(seats_left + seat * narrow, 0, narrow, unit))

    def _draw_reply(self, painter: QPainter, reply: str, box: QRectF) -> None:
        theme, unit = colours(), box.height()
        if reply == "asker":
            write(painter, box, "?", unit * 0.62, theme.text, bold=True, align=CENTRE)
        elif reply == "passed":
            draw_icon(painter, icon("close", "muted"), box, unit * 0.62)
        elif reply:
            card = QRectF(0, 0, unit * 0.64, unit * 0.82)
            card.moveCenter(box.center())
            draw_plate(painter, card, theme.accent if reply == "showed" else theme.surface, theme.accent, unit / 8, 1.5)
            if reply == "showed":
                draw_icon(painter, icon("check", "on_accent"), box, unit * 0.54)

    def _draw_key(self, painter: QPainter, top: float) -> None:
        unit = self.row_height
        left, size = unit * 0.2, max(10, round(unit * 0.45))
        key = reply_names()
        room = self.viewport().width() - unit * 3.4
        size = max(9, min(size, int(size * room / text_width("".join(key.values()), size))))
        for reply, text in key.items():
            self._draw_reply(painter, reply, QRectF(left, top + unit * 0.1, unit * 0.8, unit * 0.8))
            width = text_width(text, size)
            write(painter, QRectF(left + unit * 0.8, top, width + 1, unit), text, size, colours().muted)
            left += width + unit * 1.2
