"""The school with its tokens, to look at; and the same school taking clicks."""

from functools import lru_cache

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen, QPixmap, QTransform
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from console.game.grid import Square, square_name
from console.games.siep.art.drawing import CELL, MARGIN, Floorplan, canvas_size, school_svg
from console.games.siep.art.floorplan import centre
from console.games.siep.rules.board import Spot
from console.games.siep.rules.colours import Colour
from console.games.siep.view import CardView, SearchView
from console.i18n import _
from console.i18n.retelling import current_retelling
from ui.blocks.drawing import draw_icon
from ui.games.siep.table_art import cards_of, token_icon, token_of
from ui.look.theme import colours
from ui.panels.backdrop import backdrop_for, decoded, draw_photo
from ui.panels.overlays import announce

_WITHIN_REACH = "#22c9dd"
_IN_TURN = "#ffd84d"

ARROWS = {"Up": (-1, 0), "Down": (1, 0), "Left": (0, -1), "Right": (0, 1)}


def spot_name(view: SearchView, spot: Spot) -> str:
    return cards_of(view)[spot].title if isinstance(spot, str) else square_name(spot)


@lru_cache(maxsize=2)
def _ground(
    rows: tuple[str, ...],
    places: tuple[CardView, ...],
    scale: float,
    ratio: float,
    dark: bool,
    photo: str | None,
    tokens: tuple[Colour | None, ...],
    _own_pictures: tuple[str, ...],
) -> QPixmap:
    """A pack's own pictures are named only so that the cache tells packs apart."""
    width, height = (side * scale * ratio for side in canvas_size(rows))
    ground = QPixmap(int(width) + 1, int(height) + 1)
    ground.fill(Qt.GlobalColor.transparent)
    svg = school_svg(
        rows, places=[one.id for one in places], names=[one.title for one in places], dark=dark, colours=tokens
    )
    with QPainter(ground) as painter:
        QSvgRenderer(svg.encode()).render(painter, QRectF(0, 0, width, height))
        if photo and (image := decoded(photo)) is not None:
            draw_photo(painter, image, QRectF(0, 0, width, height), MARGIN * scale * ratio)
    ground.setDevicePixelRatio(ratio)
    return ground


class School(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("school")
        self.setAccessibleName(_("The school"))
        self.view: SearchView | None = None
        self._rows: tuple[str, ...] = ()
        self._outlines: dict[str, QPainterPath] = {}
        self._ground = QPixmap()
        self._ground_for: object = None
        self._shown: object = None

    def show_view(self, view: SearchView) -> None:
        self.view = view
        if view.board is None:
            return
        if view.board != self._rows:
            self._rows = view.board
            self.plan = Floorplan(view.board, [place.id for place in view.places])
            self._outlines = {place: self._outline(mark) for mark, place in self.plan.places.items()}
        shown = (view.board, view.tokens, view.team, view.reachable_squares, view.reachable_rooms)
        if shown != self._shown:
            self._shown = shown
            cards = cards_of(view)
            where = [
                _("{character}: {place}").format(character=cards[one].title, place=spot_name(view, spot))
                for one, spot in view.tokens.items()
                if spot is not None
            ]
            self.setAccessibleDescription("; ".join(where))
            self.update()

    def point_of(self, spot: Spot) -> QPointF:
        """The middle of a square or a room, in the widget."""
        middle = QRectF(*self.plan.floors[spot]).center() if isinstance(spot, str) else QPointF(*centre(spot))
        return self._placing().map(middle)

    def spot_at(self, point: QPointF) -> Spot | None:
        inside = self._placing().inverted()[0].map(point)
        return self.plan.spot_at(inside.x(), inside.y())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.view is None or not self._rows:
            return
        placing = self._placing()
        with QPainter(self) as painter:
            painter.drawPixmap(QPointF(placing.dx(), placing.dy()), self._drawn(self.view, placing.m11()))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(placing)
            self._draw_marks(painter, self.view)
            painter.resetTransform()
            self._draw_tokens(painter, self.view, placing)

    def _placing(self) -> QTransform:
        width, height = canvas_size(self._rows)
        scale = max(min(self.width() / width, self.height() / height), 0.001)
        left, top = (self.width() - width * scale) // 2, (self.height() - height * scale) // 2
        return QTransform(scale, 0, 0, scale, max(0, left), max(0, top))

    def _drawn(self, view: SearchView, scale: float) -> QPixmap:
        """Drawing the school is slow, so it is kept until its size or the theme changes."""
        ratio, dark = self.devicePixelRatioF(), colours().dark
        photo = backdrop_for(self, self._rows)
        own = tuple(one.name for one in current_retelling().pictures.values())
        wanted = (self._rows, view.places, scale, ratio, dark, photo, view.colours, own)
        if wanted != self._ground_for:
            self._ground_for, self._ground = wanted, _ground(*wanted)
        return self._ground

    def _outline(self, mark: str) -> QPainterPath:
        path = QPainterPath()
        for r, c in self.plan.squares(mark):
            path.addRect(MARGIN + c * CELL, MARGIN + r * CELL, CELL, CELL)
        return path.simplified()

    def _draw_marks(self, painter: QPainter, view: SearchView) -> None:
        if view.steps is None:
            return
        theme = colours()
        veil, tint = QColor(theme.window), QColor(_WITHIN_REACH)
        veil.setAlpha(150)
        tint.setAlpha(105)
        # These have only upright and level edges, and smoothing them takes longer than all the rest.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for place, outline in self._outlines.items():
            if place not in view.reachable_rooms:
                painter.fillPath(outline, veil)
        for square in view.reachable_squares:
            x, y = centre(square)
            painter.fillRect(QRectF(x - 29, y - 29, 58, 58), tint)
            painter.fillRect(QRectF(x - 6, y - 6, 12, 12), theme.accent)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for place in view.reachable_rooms:
            self._ring(painter, place, theme.accent, 11)

    def _ring(self, painter: QPainter, spot: Spot, colour: str, width: float) -> None:
        painter.setPen(QPen(QColor(colour), width, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if isinstance(spot, str):
            painter.drawPath(self._outlines[spot])
        else:
            x, y = centre(spot)
            painter.drawRoundedRect(QRectF(x - CELL / 2, y - CELL / 2, CELL, CELL), 8, 8)

    def _draw_tokens(self, painter: QPainter, view: SearchView, placing: QTransform) -> None:
        in_turn = None if view.team is None else token_of(view, view.team)
        areas = self.plan.token_areas([view.tokens.get(one.id) for one in view.characters])
        for number in sorted(areas, key=lambda one: one == in_turn):
            box = placing.mapRect(QRectF(*areas[number]))
            if number == in_turn:
                painter.setPen(QPen(QColor(colours().text), box.width() / 12))
                painter.setBrush(QColor(_IN_TURN))
                painter.drawEllipse(box.center(), box.width() * 0.68, box.width() * 0.68)
            draw_icon(painter, token_icon(number, view.colours[number]), box, box.width())


class SchoolInput(School):
    """The arrow keys move a cursor, so that every square can be had without a mouse."""

    clicked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setMouseTracking(True)
        self.cursor_at: Square | None = None
        self._pointed: Spot | None = None
        self._chosen: str | None = None

    def show_view(self, view: SearchView) -> None:
        self.drop_cursor()
        super().show_view(view)

    def mark_room(self, place: str | None) -> None:
        if place != self._chosen:
            self._chosen = place
            self.update()

    def point_at(self, spot: Spot | None) -> None:
        if spot != self._pointed:
            self._pointed = spot
            self.setCursor(Qt.CursorShape.ArrowCursor if spot is None else Qt.CursorShape.PointingHandCursor)
            self.update()

    def move_cursor(self, key: str) -> None:
        view = self.view
        if view is None or view.team is None:
            return
        if self.cursor_at is None:
            spot = view.tokens[view.teams[view.team].character] or (0, 0)
            if isinstance(spot, str):
                x, y, width, height = self.plan.floors[spot]
                spot = int((y + height / 2 - MARGIN) // CELL), int((x + width / 2 - MARGIN) // CELL)
            self.cursor_at = spot
        onward = (self.cursor_at[0] + ARROWS[key][0], self.cursor_at[1] + ARROWS[key][1])
        if onward in self.plan.marks:
            self.cursor_at = onward
        if (under := self.plan.spot_at(*centre(self.cursor_at))) is not None:
            announce(self, spot_name(view, under))
        self.update()

    def click_cursor(self) -> None:
        if self.cursor_at is not None and (spot := self.plan.spot_at(*centre(self.cursor_at))) is not None:
            self.drop_cursor()
            self.clicked.emit(spot)

    def drop_cursor(self) -> None:
        if self.cursor_at is not None:
            self.cursor_at = None
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (spot := self.spot_at(event.position())) is not None:
            self.clicked.emit(spot)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has moved the game on, and this one was not meant for what came next."""
        event.accept()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.point_at(self.spot_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self.point_at(None)

    def _draw_marks(self, painter: QPainter, view: SearchView) -> None:
        super()._draw_marks(painter, view)
        if self._chosen:
            self._ring(painter, self._chosen, colours().accent, 14)
        for spot in (self._pointed, self.cursor_at):
            if spot is not None:
                self._ring(painter, spot, colours().text, 7)
