"""The board as a heat map."""

import math
from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QMouseEvent, QPainter

from console.game.grid import Square, column_name, square_name
from console.i18n import _, listed
from console.simulation.trial import Tile
from ui.editor.balance.plots import CENTRE, Plot, tint
from ui.look.theme import colours, scaled
from ui.widgets import set_tip

SMALLEST_LETTERED = 14


class HeatMap(Plot):
    def __init__(self, tiles: Sequence[Tile], games: int) -> None:
        super().__init__()
        self.tiles = {tile.square: tile for tile in tiles}
        self.games = games
        self.counts: Counter[Square] = Counter()
        self.trouble = False
        self.rows, self.columns = (max(square[axis] for square in self.tiles) + 1 for axis in (0, 1))
        self.setMinimumSize(scaled(240), scaled(240))
        self.setMouseTracking(True)
        self.setAccessibleName(_("Heat map of the board"))

    def show_counts(self, counts: Counter[Square], *, trouble: bool) -> None:
        self.counts, self.trouble = counts, trouble
        busiest = [square_name(square) for square, _count in counts.most_common(3)]
        self.setAccessibleDescription(_("Most often: {squares}").format(squares=listed(busiest)) if busiest else "")
        self.update()

    def box_of(self, square: Square) -> QRectF:
        edge = scaled(20)
        side = min((self.width() - edge) / self.columns, (self.height() - edge) / self.rows, scaled(48))
        left = edge + (self.width() - edge - side * self.columns) / 2
        return QRectF(left + square[1] * side, edge + square[0] * side, side, side)

    def draw(self, painter: QPainter) -> None:
        theme, most = colours(), max(self.counts.values(), default=1)
        self._rulers(painter)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for square, tile in self.tiles.items():
            box = self.box_of(square)
            gap = 0 if _in_a_room(tile) or box.width() < SMALLEST_LETTERED else 1
            # The root lifts the seldom-used squares, which are the ones that an author is looking for.
            heat = math.sqrt(self.counts[square] / most)
            for colour in (QColor(theme.raised), tint(theme.danger if self.trouble else theme.accent, heat)):
                painter.fillRect(box.adjusted(gap, gap, -gap, -gap), colour)
            if tile.mark and box.width() >= SMALLEST_LETTERED:
                painter.setPen(QColor(theme.on_accent if heat > 0.65 else theme.text))
                painter.drawText(box, CENTRE, tile.mark)
        self._room_names(painter, most)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        set_tip(self, self.words_at(event.position()))

    def words_at(self, point: QPointF) -> str:
        first = self.box_of((0, 0))
        square = int((point.y() - first.top()) // first.height()), int((point.x() - first.left()) // first.width())
        if square not in self.tiles:
            return ""
        place = " ".join((square_name(square), self.tiles[square].name)).strip()
        return _("{place}: {count} in 100 games").format(
            place=place, count=round(100 * self.counts[square] / self.games)
        )

    def _rulers(self, painter: QPainter) -> None:
        edge, side = scaled(20), self.box_of((0, 0)).width()
        every = math.ceil(scaled(17) / side)
        painter.setPen(QColor(colours().muted))
        for column in range(0, self.columns, every):
            box = self.box_of((0, column))
            painter.drawText(QRectF(box.center().x() - edge, 0, 2 * edge, edge), CENTRE, column_name(column))
        for row in range(0, self.rows, every):
            box = self.box_of((row, 0))
            painter.drawText(
                QRectF(box.left() - edge - 2, box.center().y() - edge, edge, 2 * edge), CENTRE, str(row + 1)
            )

    def _room_names(self, painter: QPainter, most: int) -> None:
        rooms: dict[str, tuple[QRectF, int]] = {}
        for square, tile in self.tiles.items():
            if _in_a_room(tile):
                so_far = rooms[tile.name][0] if tile.name in rooms else QRectF()
                rooms[tile.name] = so_far.united(self.box_of(square)), self.counts[square]
        for name, (box, count) in rooms.items():
            self.write(painter, box, name, CENTRE, colours().on_accent if math.sqrt(count / most) > 0.65 else "")


def _in_a_room(tile: Tile) -> bool:
    """Squares that share a name and have no mark are one room."""
    return bool(tile.name and not tile.mark)
