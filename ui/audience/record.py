"""The whole public record, and the cards that can be named, where no board needs the room."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from console.game.blocks import Record, Row
from console.i18n import _
from ui.audience.pieces import GAP, Panel, Piece, Slide, Words, cut, draw_picture
from ui.blocks.record import reply_names, row_text, row_tint
from ui.look.lettering import text_width, wrapped
from ui.look.pictures import picture_named
from ui.look.theme import colours

_SMALLEST, _MOST_LINES, _BETWEEN, _KEY_MARK = 9, 3, 12, 22
_LAYOUTS = sorted(
    product(range(_SMALLEST, 25), (1, 2, 3), range(1, _MOST_LINES + 1)), key=lambda one: 2 * one[1] + one[2] - one[0]
)
"""Size, columns and lines, the best first. A further column or line must pay for itself in larger lettering."""
_LONGEST_UNBROKEN = 24
_REPLY_PICTURES = {"passed": ("icons/close", "muted"), "showed": ("icons/check", "on_accent")}

# In units of the lettering's size.
_LINE, _AIR, _NUMBER, _CELL, _GUTTER = 1.24, 0.06, 1.7, 1.3, 0.55


class _Fit(NamedTuple):
    size: int
    columns: int
    lines: int
    """Of each card's name."""
    widths: tuple[int, ...]
    """Of each kind of card."""
    clipped: bool = False

    @property
    def pitch(self) -> float:
        return self.size * (self.lines * _LINE + _AIR)

    @property
    def head(self) -> float:
        return self.size * 1.6

    def rows_in(self, height: float) -> int:
        return max(1, int((height - self.head) // self.pitch))


@dataclass(frozen=True)
class _Line(Piece):
    """One line of the table: two cells, a column for each kind of card, and a cell for each seat."""

    fit: _Fit
    seats: tuple[str, ...]
    """Their pictures."""

    def is_clipped(self, box: QRectF) -> bool:
        return self.fit.clipped

    def _write_cards(self, painter: QPainter, box: QRectF, texts: tuple[str, ...], ink: str) -> None:
        left = box.left() + self.fit.size * (_NUMBER + _CELL + _GUTTER / 2)
        for text, width in zip(texts, self.fit.widths, strict=True):
            _write(painter, QRectF(left, box.top(), width, box.height()), Words(text, self.fit.size, ink))
            left += width + self.fit.size * _GUTTER

    def _cells(self, box: QRectF) -> list[QRectF]:
        side = self.fit.size * _CELL
        left = box.right() - side * (len(self.seats) + 0.2)
        return [QRectF(left + side * seat, box.center().y() - side / 2, side, side) for seat in range(len(self.seats))]


@dataclass(frozen=True)
class _Head(_Line):
    titles: tuple[str, ...]

    def paint(self, painter: QPainter, box: QRectF, arrived: float) -> None:
        self._write_cards(painter, box, self.titles, "muted")
        for picture, cell in zip(self.seats, self._cells(box), strict=True):
            draw_picture(painter, picture_named(picture), _within(cell))


@dataclass(frozen=True)
class Asked(_Line):
    row: Row
    spoken: str

    def words(self) -> str:
        return self.spoken

    def paint(self, painter: QPainter, box: QRectF, arrived: float) -> None:
        row, size = self.row, self.fit.size
        painter.fillRect(box, QColor(row_tint(row) or colours().surface))
        number = QRectF(box.left(), box.top(), size * _NUMBER, box.height())
        _write(painter, number, Words(str(row.number), size, "muted"), "centre")
        token = QRectF(number.right(), box.center().y() - size * _CELL / 2, size * _CELL, size * _CELL)
        draw_picture(painter, picture_named(self.seats[row.seat]), _within(token))
        self._write_cards(painter, box, tuple(title for title, _picture in row.cards), "text")
        cells = self._cells(box)
        if row.result in ("right", "wrong"):
            right, place = row.result == "right", cells[0].united(cells[-1])
            text = _("Right deduction") if right else _("Wrong deduction")
            fitting = min(size, int(size * place.width() / text_width(text, size, True)))
            _write(painter, place, Words(text, fitting, "success" if right else "danger", True), "centre")
            return
        for reply, cell in zip(row.replies, cells, strict=True):
            _draw_reply(painter, reply, cell)


@dataclass(frozen=True)
class _Key(Piece):
    reply: str
    text: Words

    def paint(self, painter: QPainter, box: QRectF, arrived: float) -> None:
        _draw_reply(painter, self.reply, QRectF(box.left(), box.center().y() - _KEY_MARK / 2, _KEY_MARK, _KEY_MARK))
        _write(painter, box.adjusted(_KEY_MARK + 2, 0, 0, 0), self.text)


def choices(record: Record) -> Panel:
    """A name is kept on one line, unless it is long."""
    texts: list[Words] = []
    for kind, titles in zip(record.columns, record.choices, strict=False):
        whole = (one.replace(" ", "\xa0") if len(one) <= _LONGEST_UNBROKEN else one for one in titles)
        texts += [Words(kind, 20, "accent", True), Words("\xa0· ".join(whole), 24)]
    return Panel(tuple(texts), padding=14)


def whole_record(box: QRectF, record: Record) -> Slide:
    """Every row, in the largest lettering that holds them all. Past the smallest, the oldest rows give way."""
    if not record.rows:
        return [(box, Panel((Words(record.empty, 26, "muted"),), align="centre", padding=24))]
    named = zip(record.columns, *([title for title, _picture in row.cards] for row in record.rows), strict=True)
    kinds = tuple(frozenset(titles) for titles in named)
    fit = _best_fit(box.width(), box.height(), kinds, len(record.seats), len(record.rows))
    seats, down = tuple(seat.picture for seat in record.seats), fit.rows_in(box.height())
    rows, across = record.rows[-down * fit.columns :], (box.width() + _BETWEEN) / fit.columns
    slide: Slide = []
    for place, row in enumerate(rows):
        left, line = box.left() + across * (place // down), place % down
        if line == 0:
            slide.append((QRectF(left, box.top(), across - _BETWEEN, fit.head), _Head(fit, seats, record.columns)))
        area = QRectF(left, box.top() + fit.head + line * fit.pitch, across - _BETWEEN, fit.pitch)
        slide.append((area, Asked(fit, seats, row, row_text(record, row))))
    return slide


def key(box: QRectF) -> Slide:
    """What the marks under the seats mean."""
    names, slide = reply_names(), Slide()
    room = box.width() - (_KEY_MARK + 4 + GAP) * len(names)
    size = min(18, int(18 * room / text_width("".join(names.values()), 18)) - 1)
    for reply, text in names.items():
        area, box = cut(box, "left", text_width(text, size) + _KEY_MARK + 8)
        slide.append((area, _Key(reply, Words(text, size, "muted"))))
    return slide


@lru_cache(maxsize=4)
def _best_fit(width: float, height: float, kinds: tuple[frozenset[str], ...], seats: int, rows: int) -> _Fit:
    """The clock redraws the slide every second, so the answer is kept."""

    def room(size: int, columns: int) -> float:
        fixed = _NUMBER + _CELL * (seats + 1.2) + _GUTTER * len(kinds)
        return (width + _BETWEEN) / columns - _BETWEEN - size * fixed

    for size, columns, lines in _LAYOUTS:
        fit = _Fit(size, columns, lines, ())
        if fit.rows_in(height) * columns >= rows and (widths := _widths(kinds, room(size, columns), size, lines)):
            return fit._replace(widths=widths)
    return _Fit(_SMALLEST, 1, _MOST_LINES, (int(room(_SMALLEST, 1) / len(kinds)),) * len(kinds), clipped=True)


def _widths(kinds: tuple[frozenset[str], ...], room: float, size: int, lines: int) -> tuple[int, ...] | None:
    """Each kind gets the share that its longest name needs. None if a name would take more lines."""
    longest = [max(text_width(title, size) for title in titles) for titles in kinds]
    if sum(longest) > room * lines:
        return None
    widths = tuple(int(room * one / sum(longest)) for one in longest)
    for titles, width in zip(kinds, widths, strict=True):
        layouts = (wrapped(title, size, False, width, "left")[0] for title in titles)
        if any(one.lineCount() > lines or ceil(one.minimumWidth()) > width for one in layouts):
            return None
    return widths


def _write(painter: QPainter, box: QRectF, text: Words, align: str = "left") -> None:
    layout, height, _several = wrapped(text.words, text.size, text.bold, ceil(box.width()), align)
    painter.setPen(QColor(getattr(colours(), text.ink)))
    layout.draw(painter, QPointF(box.left(), box.center().y() - height / 2))


def _within(cell: QRectF, share: float = 0.07) -> QRectF:
    margin = cell.width() * share
    return cell.adjusted(margin, margin, -margin, -margin)


def _draw_reply(painter: QPainter, reply: str, cell: QRectF) -> None:
    if reply == "asker":
        _write(painter, cell, Words("?", round(cell.height() * 0.8), bold=True), "centre")
    if reply in ("showed", "must-show"):
        painter.setPen(QColor(colours().accent))
        painter.setBrush(QColor(colours().accent) if reply == "showed" else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(_within(cell), 3, 3)
    if reply in _REPLY_PICTURES:
        draw_picture(painter, picture_named(*_REPLY_PICTURES[reply]), _within(cell, 0.16))
