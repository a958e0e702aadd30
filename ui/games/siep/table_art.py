"""The pictures and words that the table's parts share."""

from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen

from console.games.siep.art.drawing import card_picture, token_picture
from console.games.siep.view import CardView, SearchView
from ui.look.lettering import draw_line, elided, pixel_font
from ui.widgets import paint_icon

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
WRAPPED = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap


@cache
def card_icon(card: str) -> QIcon:
    return QIcon(str(card_picture(card)))


@cache
def token_icon(character: int) -> QIcon:
    return QIcon(str(token_picture(character)))


def token_of(view: SearchView, team: int) -> int:
    return [one.id for one in view.characters].index(view.teams[team].character)


def team_icon(view: SearchView, team: int) -> QIcon:
    return token_icon(token_of(view, team))


def cards_of(view: SearchView) -> dict[str, CardView]:
    return {card.id: card for card in (*view.characters, *view.tools, *view.places)}


def draw_icon(painter: QPainter, picture: QIcon, box: QRectF, side: float) -> None:
    """In the middle of `box`."""
    paint_icon(painter, picture, round(box.center().x() - side / 2), round(box.center().y() - side / 2), round(side))


def draw_plate(painter: QPainter, box: QRectF, fill: str, edge: str, radius: float, line: float = 1) -> None:
    painter.setPen(QPen(QColor(edge), line))
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(box.adjusted(line / 2, line / 2, -line / 2, -line / 2), radius, radius)


def write(
    painter: QPainter, box: QRectF, text: str, pixels: float, ink: str, *, bold: bool = False, align: int = LEFT
) -> None:
    """One line that is set a little smaller to fit, and only then cut; unless `align` is `WRAPPED`."""
    size = round(pixels)
    while align != WRAPPED and size > max(10, pixels * 0.8) and elided(text, int(box.width()), size, bold) != text:
        size -= 1
    painter.setPen(QColor(ink))
    if align == WRAPPED:
        painter.setFont(pixel_font(size, bold))
        painter.drawText(box, align, text)
    else:
        draw_line(painter, box, elided(text, int(box.width()), size, bold), size, bold, centred=align == CENTRE)
