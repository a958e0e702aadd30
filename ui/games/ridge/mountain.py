"""The board as a view shows it: the mountain, the trail, what has been used, and the pawn."""

from functools import lru_cache
from math import floor

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from console.game.grid import Square, square_name
from console.games.ridge.art.drawing import CELL, MARGIN, canvas_size, mountain_svg
from console.games.ridge.rules.board import CAMP, LANDMARK_MARKS, PATH, MountainMap
from console.games.ridge.view import HikeView
from console.i18n import _, listed
from console.i18n.retelling import current_retelling
from ui.games.ridge.pictures import DONE, ROUTE, SPENT, draw_art, draw_stamp, round_pen
from ui.look.theme import colours
from ui.panels.backdrop import backdrop_for, decoded, draw_photo


@lru_cache(maxsize=4)
def _scenery(
    rows: tuple[str, ...], dark: bool, photo: str | None, width: int, height: int, _own: tuple[str, ...]
) -> QPixmap:
    """`_own` names the pack's own pictures, so that each pack's scenery is kept apart."""
    pixmap = QPixmap(width, height)
    pixmap.fill(Qt.GlobalColor.transparent)
    whole = QRectF(0, 0, width, height)
    corners = QPainterPath()
    corners.addRect(whole)
    corners.addRoundedRect(whole, width / 52, width / 52)
    with QPainter(pixmap) as painter:
        QSvgRenderer(mountain_svg(rows, dark=dark).encode()).render(painter, whole)
        if photo and (image := decoded(photo)) is not None:
            draw_photo(painter, image, whole, MARGIN * width / canvas_size(rows)[0])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        painter.fillPath(corners, Qt.GlobalColor.black)
    return pixmap


def landmarks_text(view: HikeView) -> str:
    visited = sum(landmark.status == "visited" for landmark in view.landmarks)
    return _("Landmarks visited: {visited} ({needed} needed)").format(visited=visited, needed=view.landmarks_needed)


class Mountain(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.view: HikeView | None = None
        self.board = MountainMap(("S",))
        self._shown: object = None
        self._layer = QPixmap()
        self._layer_of: object = None
        self._layer_trail: tuple[tuple[Square, Square], ...] = ()
        self._layer_stamps: set[tuple[Square, str]] = set()
        self._origin, self._zoom = QPointF(), 1.0
        self.setAccessibleName(_("The board"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(120, 120)

    def sizeHint(self) -> QSize:
        return QSize(420, 420)

    def show_view(self, view: HikeView) -> None:
        assert view.board is not None
        self.view = view
        if view.board != self.board.rows:
            self.board = MountainMap(view.board)
        shown = (view.board, view.pawn, view.trail, view.camps_used, [one.status for one in view.landmarks])
        if shown != self._shown:
            self._shown = shown
            self.setAccessibleDescription(self._description(view))
            self.update()

    @property
    def cell(self) -> float:
        return CELL * self._zoom

    def centre_of(self, square: Square) -> QPointF:
        self._fit()
        return self._centre(square)

    def square_at(self, point: QPointF) -> Square | None:
        self._fit()
        inside = (point - self._origin) / self._zoom
        row, column = floor((inside.y() - MARGIN) / CELL), floor((inside.x() - MARGIN) / CELL)
        return (row, column) if 0 <= row < len(self.board.rows) and 0 <= column < len(self.board.rows[0]) else None

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.view is None or self.view.pawn is None:
            return
        self._refresh_layer(self.view, self._fit())
        with QPainter(self) as painter:
            painter.drawPixmap(self._origin, self._layer)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint_under_pawn(painter)
            # On a picture the pawn stands a little aside, so that both can be seen.
            aside = QPointF(0, -0.1) if self.board[self.view.pawn] == PATH else QPointF(0.2, -0.2)
            draw_art(painter, "pawn", self._centre(self.view.pawn) + aside * self.cell, self.cell * 1.1)
            self.paint_over_pawn(painter)

    def paint_under_pawn(self, painter: QPainter) -> None:
        """For a board that takes moves."""

    def paint_over_pawn(self, painter: QPainter) -> None:
        """For a board that takes moves."""

    def _centre(self, square: Square) -> QPointF:
        return self._origin + QPointF(MARGIN + (square[1] + 0.5) * CELL, MARGIN + (square[0] + 0.5) * CELL) * self._zoom

    def _fit(self) -> QSize:
        """Places the picture on whole device pixels, which keeps it crisp, and gives its size in them."""
        (width, height), ratio = canvas_size(self.board.rows), self.devicePixelRatioF()
        self._zoom = zoom = min(self.width() / width, self.height() / height)
        self._origin = QPointF(round((self.width() - width * zoom) / 2 * ratio) / ratio, 0)
        return QSize(max(1, round(width * zoom * ratio)), max(1, round(height * zoom * ratio)))

    def _refresh_layer(self, view: HikeView, size: QSize) -> None:
        """A move adds only its own stretches and stamps to what is already drawn."""
        stamps = {(camp, "used") for camp in view.camps_used} | {
            (square, one.status)
            for one in view.landmarks
            if one.status != "open"
            for square in self.board.squares(str(one.number))
        }
        photo = backdrop_for(self, self.board.rows)
        wanted = (self.board.rows, colours().dark, photo, size, self.devicePixelRatioF())
        grown = view.trail[: len(self._layer_trail)] == self._layer_trail and stamps >= self._layer_stamps
        if wanted != self._layer_of or not grown:
            own = tuple(one.name for one in current_retelling().pictures.values())
            self._layer = _scenery(self.board.rows, colours().dark, photo, size.width(), size.height(), own).copy()
            self._layer.setDevicePixelRatio(self.devicePixelRatioF())
            self._layer_of, self._layer_trail, self._layer_stamps = wanted, (), set()
        elif (view.trail, stamps) == (self._layer_trail, self._layer_stamps):
            return
        with QPainter(self._layer) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-self._origin)
            painter.setPen(round_pen(ROUTE, self.cell * 0.09))
            painter.drawLines([self._stretch(*pair) for pair in view.trail[len(self._layer_trail) :]])
            for square, status in stamps - self._layer_stamps:
                corner, fill = (
                    self._centre(square) + QPointF(0.3, 0.3) * self.cell,
                    DONE if status == "visited" else SPENT,
                )
                draw_stamp(painter, corner, self.cell * 0.25, fill, tick=status != "skipped")
        self._layer_trail, self._layer_stamps = view.trail, stamps

    def _stretch(self, start: Square, end: Square) -> QLineF:
        """It stops short of a square's picture."""
        line = QLineF(self._centre(start), self._centre(end))
        first, last = (0 if self.board[square] == PATH else 0.4 for square in (start, end))
        return QLineF(line.pointAt(first), line.pointAt(1 - last))

    def _description(self, view: HikeView) -> str:
        places = {self.board.landmark(square): square_name(square) for square in self.board.squares(LANDMARK_MARKS)}
        parts = [_("The pawn is on {square}.").format(square=square_name(view.pawn or self.board.start))]
        parts += [
            _("{landmark} is still to be visited, on {square}.").format(landmark=one.title, square=places[one.number])
            for one in view.landmarks
            if one.status == "open" and one.number in places
        ]
        if camps := [square_name(one) for one in self.board.squares(CAMP) if one not in view.camps_used]:
            parts.append(_("Unused camps: {squares}.").format(squares=listed(camps)))
        parts += [_("The summit is on {square}.").format(square=square_name(one)) for one in self.board.squares("T")]
        return " ".join(parts)
