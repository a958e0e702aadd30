"""The mountain, taking moves: it shows what is in reach, and the route before it is taken."""

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen, QPixmap, QPolygonF, QResizeEvent

from console.game.grid import Square, square_name
from console.games.ridge.rules.routes import Route
from console.i18n import _
from ui.games.ridge.mountain import Mountain
from ui.games.ridge.pictures import INK, round_pen, square_about
from ui.games.ridge.planner import Planner
from ui.look.lettering import draw_line, elided, pixel_font, text_width
from ui.look.theme import LIGHT, scaled

# The track is pale in both themes, so what lies on it keeps the light theme's colours.
_REACH = LIGHT.accent


class BoardInput(Mountain):
    clicked = Signal(object)
    """With the square."""

    def __init__(self, planner: Planner) -> None:
        super().__init__()
        self.setObjectName("board")
        self.planner = planner
        self._pressed: Square | None = None
        self._under_mouse: Square | None = None
        self._dragging = False
        self._ring = QPixmap()
        self.setMouseTracking(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self._marked = QRect()
        planner.changed.connect(self._repaint_marks)

    def _repaint_marks(self) -> None:
        """Only the band of rows that has, or had, something drawn on it."""
        rows = [row for row, _column in (self.planner.start, *self.planner.reach)]
        top, bottom = self.centre_of((min(rows), 0)).y(), self.centre_of((max(rows), 0)).y()
        spare = self.cell + (scaled(28) if self.planner.route else 8)
        band = QRectF(0, top - spare, self.width(), bottom - top + 2 * spare).toAlignedRect()
        self.update(band | self._marked)
        self._marked = band

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._repaint_marks()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        square = self.square_at(event.position())
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed, self._dragging = square, False
        elif event.button() == Qt.MouseButton.RightButton:
            self.planner.point_at(self.planner.route_to(square))
            self.planner.next_way()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has made the move, and this one must not make the next."""
        if event.button() == Qt.MouseButton.RightButton:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        square, planner = self.square_at(event.position()), self.planner
        if self._pressed is None:
            if square != self._under_mouse or not planner.route:
                route = planner.route_to(square)
                planner.point_at(route)
                self.setCursor(Qt.CursorShape.PointingHandCursor if route else Qt.CursorShape.ArrowCursor)
        elif square is not None and (self._dragging or square != self._pressed):
            if not self._dragging:
                self._dragging = True
                planner.drag_from(self._pressed)
            # Near a square's middle only, so that cutting a corner does not stray into its neighbours.
            if (event.position() - self._centre(square)).manhattanLength() < self.cell * 0.7:
                planner.drag_to(square)
        self._under_mouse = square

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        pressed, self._pressed = self._pressed, None
        if pressed is not None and not self._dragging and pressed == self.square_at(event.position()):
            self.clicked.emit(pressed)

    def leaveEvent(self, event: QEvent) -> None:
        self._under_mouse = None
        self.planner.point_at(None)

    def paint_under_pawn(self, painter: QPainter) -> None:
        ring, route = self._reach_ring(), self.planner.route
        half = QPointF(self.cell, self.cell) / 2
        for square in self.planner.reach:
            painter.drawPixmap(self._centre(square) - half, ring)
        if route is None:
            return
        colour = LIGHT.danger if self.planner.loses(route) else _REACH
        line = QPolygonF([self._centre(square) for square in (self.planner.start, *route.squares)])
        for paint, width in (("white", 0.26), (colour, 0.15)):
            painter.setPen(round_pen(paint, self.cell * width))
            painter.drawPolyline(line)
        painter.setBrush(QColor(colour))
        painter.setPen(QPen(QColor("white"), self.cell * 0.06))
        painter.drawEllipse(self._centre(route.end), self.cell * 0.22, self.cell * 0.22)

    def paint_over_pawn(self, painter: QPainter) -> None:
        side = max(15.0, self.cell * 0.46)
        painter.setBrush(QColor("white"))
        painter.setPen(QColor(_REACH))
        for number, route in enumerate(self.planner.suggested, 1):
            cap = square_about(self._centre(route.end) + QPointF(0.3, 0.3) * self.cell, side)
            painter.drawRoundedRect(cap, 3, 3)
            draw_line(painter, cap, str(number), round(side * 0.74), True, centred=True)
        if self.planner.route:
            self._caption(painter, self.planner.route)

    def _caption(self, painter: QPainter, route: Route) -> None:
        loses = self.planner.loses(route)
        text = _("Too few landmarks: this step loses the game") if loses else self.planner.describe(route)
        text = elided(f"{square_name(route.end)} · {text}", self.width() - 24, scaled(13), True)
        width, height = text_width(text, scaled(13), True) + 16, scaled(26)
        # Clear of the whole route: above it, or else below.
        heights = [self._centre(square).y() for square in (self.planner.start, *route.squares)]
        top = min(heights) - self.cell * 0.75 - height
        left = min(max(2.0, self._centre(route.end).x() - width / 2), self.width() - width - 2)
        box = QRectF(left, top if top > 0 else max(heights) + self.cell * 0.75, width, height)
        painter.setPen(QColor("white"))
        painter.setBrush(QColor(LIGHT.danger if loses else INK))
        painter.drawRoundedRect(box, 7, 7)
        painter.setFont(pixel_font(scaled(13), True))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)

    def _reach_ring(self) -> QPixmap:
        ratio = self.devicePixelRatioF()
        side = max(2, round(self.cell * ratio))
        if self._ring.width() != side or self._ring.devicePixelRatio() != ratio:
            self._ring = QPixmap(side, side)
            self._ring.fill(Qt.GlobalColor.transparent)
            with QPainter(self._ring) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(QColor(_REACH), side * 0.07))
                painter.setBrush(QColor(40, 190, 190, 40))
                painter.drawRoundedRect(square_about(QPointF(side, side) / 2, side * 0.86), side * 0.26, side * 0.26)
            self._ring.setDevicePixelRatio(ratio)
        return self._ring
