"""The board as a sheet of squares that zooms and scrolls, with its problems marked."""

from collections.abc import Collection, Mapping
from itertools import product
from math import floor

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPen, QPolygonF, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from console.game.grid import Square, column_name
from ui.editor.board.kit import BLANK, Kit, Rows
from ui.editor.board.tiles import INK, bold, draw_badge, tile
from ui.look.theme import LIGHT, colours

_RULER = 24
_SMALLEST, _LARGEST_FITTED, _LARGEST = 4, 64, 120
_ALARM = LIGHT.pawn


class Easel(QAbstractScrollArea):
    def __init__(self, kit: Kit) -> None:
        super().__init__()
        self.kit = kit
        self.rows: Rows = (BLANK,)
        self.photo: QImage | None = None
        self.faults: Collection[Square] = ()
        self._captions: list[tuple[QRectF, str]] = []
        self._arrows: Mapping[Square, Square] = {}
        self._zoomed: int | None = None
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)
        self.setMinimumSize(240, 200)

    def show_rows(self, rows: Rows) -> None:
        self.rows = rows
        self._captions, self._arrows = self.kit.captions(rows), self.kit.arrows(rows)
        self._set_ranges()

    @property
    def cell(self) -> int:
        return self._zoomed or self._fitted()

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        """It goes no further out than the whole board."""
        about = about or QRectF(self.viewport().rect()).center()
        held = (about - self._origin()) / self.cell
        wanted = min(_LARGEST, round(self.cell * factor))
        self._zoomed = wanted if wanted > self._fitted() else None
        self._set_ranges()
        self._scroll_by(self._origin() + held * self.cell - about)

    def area_of(self, square: Square) -> QRectF:
        corner = self._origin() + QPointF(square[1], square[0]) * self.cell
        return QRectF(corner.x(), corner.y(), self.cell, self.cell)

    def nearest_square(self, point: QPointF) -> Square:
        inside = (point - self._origin()) / self.cell
        return self.within((floor(inside.y()), floor(inside.x())))

    def square_at(self, point: QPointF) -> Square | None:
        square = self.nearest_square(point)
        return square if min(point.x(), point.y()) >= _RULER and self.area_of(square).contains(point) else None

    def within(self, square: Square) -> Square:
        return max(0, min(square[0], len(self.rows) - 1)), max(0, min(square[1], len(self.rows[0]) - 1))

    def reveal(self, square: Square) -> None:
        area, port = self.area_of(square), self.viewport()
        across = min(0, area.left() - _RULER) + max(0, area.right() - port.width())
        self._scroll_by(QPointF(across, min(0, area.top() - _RULER) + max(0, area.bottom() - port.height())))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._set_ranges()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(1.25 ** (event.angleDelta().y() / 120), event.position())
        else:
            super().wheelEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        port = QRectF(self.viewport().rect())
        (top, left), (bottom, right) = self.nearest_square(port.topLeft()), self.nearest_square(port.bottomRight())
        down, across = range(top, bottom + 1), range(left, right + 1)
        with QPainter(self.viewport()) as painter:
            self._draw_rulers(painter, down, across)
            painter.setClipRect(port.adjusted(_RULER - 2, _RULER - 2, 0, 0))
            self._draw_squares(painter, down, across)
            if self.photo is not None:
                self._draw_edges(painter, down, across)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw_arrows(painter)
            self._draw_captions(painter)
            self._draw_faults(painter)
            self.paint_on_top(painter)

    def paint_on_top(self, painter: QPainter) -> None:
        """For a sheet that takes strokes."""

    def _fitted(self) -> int:
        room = self.maximumViewportSize()
        fits = min((room.width() - _RULER - 3) // len(self.rows[0]), (room.height() - _RULER - 3) // len(self.rows))
        return max(_SMALLEST, min(fits, _LARGEST_FITTED))

    def _spare(self) -> tuple[int, int]:
        port, cell = self.viewport(), self.cell
        return port.width() - _RULER - 2 - len(self.rows[0]) * cell, port.height() - _RULER - 2 - len(self.rows) * cell

    def _origin(self) -> QPointF:
        across, down = (_RULER + max(0, spare) // 2 for spare in self._spare())
        return QPointF(across - self.horizontalScrollBar().value(), down - self.verticalScrollBar().value())

    def _set_ranges(self) -> None:
        for bar, spare in zip((self.horizontalScrollBar(), self.verticalScrollBar()), self._spare(), strict=True):
            bar.setRange(0, max(0, -spare))
            bar.setSingleStep(self.cell)
            bar.setPageStep(self.viewport().height())
        self.viewport().update()

    def _scroll_by(self, shift: QPointF) -> None:
        for bar, pixels in ((self.horizontalScrollBar(), shift.x()), (self.verticalScrollBar(), shift.y())):
            bar.setValue(bar.value() + round(pixels))

    def _draw_rulers(self, painter: QPainter, down: range, across: range) -> None:
        origin, cell, centred = self._origin(), self.cell, Qt.AlignmentFlag.AlignCenter
        every = 1 if cell >= 18 else 5
        painter.setFont(bold(11))
        painter.setPen(QColor(colours().muted))
        for c in across:
            if (c + 1) % every == 0 and (x := origin.x() + (c + 0.5) * cell) > _RULER:
                painter.drawText(QRectF(x - 20, max(0, origin.y() - _RULER), 40, _RULER), centred, column_name(c))
        for r in down:
            if (r + 1) % every == 0 and (y := origin.y() + (r + 0.5) * cell) > _RULER:
                painter.drawText(QRectF(max(0, origin.x() - _RULER), y - 10, _RULER, 20), centred, str(r + 1))

    def _draw_squares(self, painter: QPainter, down: range, across: range) -> None:
        whole = self.area_of((0, 0)).united(self.area_of((len(self.rows) - 1, len(self.rows[0]) - 1)))
        cell, left, top, over_photo = self.cell, round(whole.x()), round(whole.y()), self.photo is not None
        dark = colours().dark and not over_photo
        if self.photo is None:
            painter.fillRect(whole, self.kit.look(BLANK, dark).fill)
        else:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(whole, self.photo)
        tiles = {
            mark: tile(self.kit.look(mark, dark), cell, self.devicePixelRatioF(), over_photo)
            for mark in set("".join(self.rows)) - {BLANK}
        }
        for r in down:
            for c in across:
                if (mark := self.rows[r][c]) != BLANK:
                    painter.drawPixmap(left + c * cell, top + r * cell, tiles[mark])
        painter.setPen(QColor(255, 255, 255, 40) if dark else QColor(0, 0, 0, 70 if over_photo else 40))
        painter.drawLines([QLineF(left, top + r * cell, whole.right(), top + r * cell) for r in (*down, down.stop)])
        painter.drawLines(
            [QLineF(left + c * cell, top, left + c * cell, whole.bottom()) for c in (*across, across.stop)]
        )

    def _draw_edges(self, painter: QPainter, down: range, across: range) -> None:
        """Round each painted patch, so that it stands out on a photo of any colour."""
        fills = {mark: self.kit.look(mark, False).fill for mark in set("".join(self.rows)) - {BLANK}}
        patches = {(r, c): fills.get(self.rows[r][c]) for r in down for c in across}
        origin, cell, lines = self._origin(), self.cell, []
        for r, c in product((*down, down.stop), (*across, across.stop)):
            x, y, here = origin.x() + c * cell, origin.y() + r * cell, patches.get((r, c))
            if here != patches.get((r - 1, c)):
                lines.append(QLineF(x, y, x + cell, y))
            if here != patches.get((r, c - 1)):
                lines.append(QLineF(x, y, x, y + cell))
        for colour, width in (("#ffffff", 4), (INK, 2)):
            painter.setPen(QPen(QColor(colour), width if cell >= 16 else width // 2))
            painter.drawLines(lines)

    def _draw_arrows(self, painter: QPainter) -> None:
        painter.setPen(QPen(Qt.GlobalColor.white, 1))
        painter.setBrush(QColor(INK))
        for square, towards in self._arrows.items():
            middle = self.area_of(square).center()
            ahead = (self.area_of(towards).center() - middle) * 0.28
            aside, back = QPointF(ahead.y(), -ahead.x()), middle - ahead * 0.6
            painter.drawPolygon(QPolygonF([middle + ahead, back + aside, back - aside]))

    def _draw_captions(self, painter: QPainter) -> None:
        painter.setFont(bold(min(15, max(10, self.cell * 0.4))))
        metrics, origin, cell = painter.fontMetrics(), self._origin(), self.cell
        for area, words in self._captions:
            if text := metrics.elidedText(words, Qt.TextElideMode.ElideRight, round(area.width() * cell) - 12):
                plate = QRectF(0, 0, metrics.horizontalAdvance(text) + 10, metrics.height() + 4)
                plate.moveCenter(origin + area.center() * cell)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(255, 255, 255, 215))
                painter.drawRoundedRect(plate, 5, 5)
                painter.setPen(QColor(INK))
                painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, text)

    def _draw_faults(self, painter: QPainter) -> None:
        """A patch of squares gets one outline and one badge."""
        wash, badges = QColor(_ALARM), []
        wash.setAlpha(60)
        painter.setPen(QPen(QColor(_ALARM), 3, c=Qt.PenCapStyle.RoundCap))
        for r, c in self.faults:
            area = self.area_of((r, c))
            painter.fillRect(area, wash)
            corners = (area.topLeft(), area.topRight(), area.bottomRight(), area.bottomLeft())
            bare = [beside not in self.faults for beside in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1))]
            painter.drawLines([QLineF(corners[n], corners[(n + 1) % 4]) for n in range(4) if bare[n]])
            if bare[0] and bare[1]:
                badges.append(area.topRight())
        for corner in badges:
            draw_badge(painter, QRectF(corner.x() - 12, corner.y() - 3, 15, 15), "!", _ALARM)
