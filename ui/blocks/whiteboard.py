"""The shared whiteboard. It is white in either theme, like paper."""

from collections.abc import Iterable, Sequence
from math import dist

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from console.game.blocks import Whiteboard
from console.game.props import WHITEBOARD
from console.session.room_commands import POINTS_IN_A_STROKE
from ui.blocks.controls import Controls
from ui.look.theme import colours, scaled

_INK, _PEN = "#1d2a31", 6
_SHORTEST_STEP = 5
_SHARE_EVERY_MS = 300


def sheet_in(box: QRectF) -> QRectF:
    """As large as fits, in the middle."""
    width, height = WHITEBOARD
    zoom = min(box.width() / width, box.height() / height)
    sheet = QRectF(0, 0, width * zoom, height * zoom)
    sheet.moveCenter(box.center())
    return sheet


def paint_strokes(painter: QPainter, box: QRectF, strokes: Iterable[Sequence[int]]) -> None:
    sheet = sheet_in(box.adjusted(1, 1, -1, -1))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QColor(colours().outline))
    painter.setBrush(QColor("white"))
    painter.drawRoundedRect(sheet, 8, 8)
    painter.translate(sheet.topLeft())
    painter.scale(zoom := sheet.width() / WHITEBOARD[0], zoom)
    painter.setPen(QPen(QColor(_INK), _PEN, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin))
    for stroke in strokes:
        points = [QPointF(x, y) for x, y in zip(stroke[::2], stroke[1::2], strict=True)]
        painter.drawPoint(points[0])
        painter.drawPolyline(points)


class WhiteboardFace(QWidget):
    """A line is shared in pieces while it is drawn, so that the group can guess at once."""

    def __init__(self, controls: Controls) -> None:
        super().__init__()
        self._controls = controls
        self._board = Whiteboard("")
        self._line: list[int] = []
        self._unshared = False
        self._sharing = QTimer(self, singleShot=True, interval=_SHARE_EVERY_MS)
        self._sharing.timeout.connect(self._share)
        self.setObjectName("whiteboard")
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_block(self, board: Whiteboard) -> None:
        self._board = board
        self.setAccessibleName(board.label)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(scaled(200), scaled(180))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_strokes(painter, QRectF(self.rect()), filter(None, (*self._board.strokes, self._line)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        inside = sheet_in(QRectF(self.rect())).contains(event.position())
        if self._board.draws and inside and event.button() == Qt.MouseButton.LeftButton:
            self._add(self._point(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._line and dist(point := self._point(event), self._line[-2:]) >= _SHORTEST_STEP:
            self._add(point)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._share()
        self._line = []
        self.update()

    def _point(self, event: QMouseEvent) -> tuple[int, int]:
        sheet, (width, height) = sheet_in(QRectF(self.rect())), WHITEBOARD
        at = (event.position() - sheet.topLeft()) * (width / sheet.width())
        return max(0, min(width, round(at.x()))), max(0, min(height, round(at.y())))

    def _add(self, point: tuple[int, int]) -> None:
        self._line += point
        self._unshared = True
        if len(self._line) == 2 * POINTS_IN_A_STROKE:
            self._share()
        elif not self._sharing.isActive():
            self._sharing.start()
        self.update()

    def _share(self) -> None:
        """The next piece begins where this one ends."""
        self._sharing.stop()
        if self._unshared and self._board.draws:
            self._unshared = False
            done = self._controls.bridge.do({**self._board.draws, "points": self._line})
            self._line = self._line[-2:] if done else []
