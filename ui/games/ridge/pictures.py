"""The hike's artwork, drawn once for each size."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPolygonF

from console.games.ridge.scenes import pictures
from ui.look.pictures import picture_named
from ui.widgets import paint_icon

INK = "#22303a"
ROUTE = "#c22d25"
DONE = "#1f6f3a"
SPENT = "#55626a"


def art(name: str) -> QIcon:
    return picture_named(pictures.art(name))


def draw_art(painter: QPainter, name: str, centre: QPointF, side: float) -> None:
    paint_icon(painter, art(name), round(centre.x() - side / 2), round(centre.y() - side / 2), round(side))


def draw_stamp(painter: QPainter, centre: QPointF, radius: float, fill: str, *, tick: bool = True) -> None:
    """A disc with a tick or a cross."""
    painter.setPen(QPen(QColor("white"), radius / 6))
    painter.setBrush(QColor(fill))
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(round_pen("white", radius / 3.5))
    strokes = [[(-5, 0), (-1, 4), (5, -4)]] if tick else [[(-4, -4), (4, 4)], [(4, -4), (-4, 4)]]
    for stroke in strokes:
        painter.drawPolyline(QPolygonF([centre + QPointF(x, y) * (radius / 11) for x, y in stroke]))


def round_pen(colour: str | QColor, width: float) -> QPen:
    return QPen(QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def square_about(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)
