"""The sheet taking strokes, from the mouse or the keys."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPen

from console.game.grid import BOARD_LIMIT, Square
from console.i18n import _
from ui.editor.board.kit import BLANK, Brush, Kit, Rows
from ui.editor.board.sheet import Easel
from ui.editor.board.strokes import line, painted, rectangle
from ui.look.theme import colours

Key = Qt.Key
ARROWS: dict[int, Square] = {Key.Key_Up: (-1, 0), Key.Key_Down: (1, 0), Key.Key_Left: (0, -1), Key.Key_Right: (0, 1)}

_LEAPS: dict[int, Square] = {
    Key.Key_Home: (0, -BOARD_LIMIT),
    Key.Key_End: (0, BOARD_LIMIT),
    Key.Key_PageUp: (-10, 0),
    Key.Key_PageDown: (10, 0),
}
_ERASER = Brush(BLANK, "", "")


class BoardCanvas(Easel):
    stroked = Signal(object, object)
    """With the new rows and the brush, once the stroke is over."""
    pointed = Signal(object)
    """With the square under the mouse or the cursor, or None."""

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.brush = _ERASER
        self.rectangles = False
        self.cursor_at: Square = (0, 0)
        self._anchor: Square | None = None
        self._cursor_shown = False
        self._stroke: Brush | None = None
        self._before: Rows = ()
        self._trail: list[Square] = []
        self.setAccessibleName(_("The board"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.viewport().setMouseTracking(True)
        self.viewport().setCursor(Qt.CursorShape.CrossCursor)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)

    def show_rows(self, rows: Rows) -> None:
        """An undo in the middle of a stroke ends the stroke."""
        self._stroke = self._anchor = None
        super().show_rows(rows)
        self.cursor_at = self.within(self.cursor_at)

    def go_to(self, square: Square) -> None:
        self._point_at(self.within(square))
        self.reveal(self.cursor_at)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        brush = {Qt.MouseButton.LeftButton: self.brush, Qt.MouseButton.RightButton: _ERASER}.get(event.button())
        if self._stroke is not None or brush is None or (square := self.square_at(event.position())) is None:
            return
        boxed = self.rectangles or event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        self._anchor = square if boxed and not brush.unique else None
        self._stroke, self._before, self._trail = brush, self.rows, [square]
        self._extend(brush, square)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._stroke is None:
            self._anchor = None
            self._point_at(self.square_at(event.position()))
        elif (square := self.nearest_square(event.position())) != self.cursor_at:
            self._extend(self._stroke, square)
            self.reveal(square)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._stroke is not None and not event.buttons():
            self._finish(self.rows, self._stroke)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.go_to(self.cursor_at)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self._stroke is not None:
            self._finish(self.rows, self._stroke)
        self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key == Key.Key_Escape and (self._stroke or self._anchor):
            self.show_rows(self._before if self._stroke else self.rows)
        elif self._stroke is not None:
            return
        elif step := (ARROWS | _LEAPS).get(key):
            selecting = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._anchor = (self._anchor or self.cursor_at) if selecting else None
            self.go_to((self.cursor_at[0] + step[0], self.cursor_at[1] + step[1]))
        elif key in (Key.Key_Space, Key.Key_Return, Key.Key_Enter, Key.Key_Delete, Key.Key_Backspace):
            brush = _ERASER if key in (Key.Key_Delete, Key.Key_Backspace) else self.brush
            squares = rectangle((not brush.unique and self._anchor) or self.cursor_at, self.cursor_at)
            self.go_to(self.cursor_at)
            self._finish(painted(self.kit, self.rows, brush, squares), brush)
        else:
            event.ignore()

    def paint_on_top(self, painter: QPainter) -> None:
        if self._cursor_shown:
            area = self.area_of(self.within(self._anchor or self.cursor_at)).united(self.area_of(self.cursor_at))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for colour, width in ((colours().surface, 5), (colours().accent, 3)):
                painter.setPen(QPen(QColor(colour), width))
                painter.drawRoundedRect(area, 3, 3)

    def _point_at(self, square: Square | None) -> None:
        if square != (self.cursor_at if self._cursor_shown else None):
            self._cursor_shown = square is not None
            self.cursor_at = square or self.cursor_at
            self.pointed.emit(square)
            self.viewport().update()

    def _extend(self, brush: Brush, square: Square) -> None:
        self._trail += line(self._trail[-1], square)[1:]
        squares = self._trail if self._anchor is None else rectangle(self._anchor, square)
        self.rows = painted(self.kit, self._before, brush, squares)
        self._point_at(square)
        self.viewport().update()

    def _finish(self, rows: Rows, brush: Brush) -> None:
        self.show_rows(rows)
        self.stroked.emit(rows, brush)
