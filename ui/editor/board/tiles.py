"""The picture of one square."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer

from ui.editor.board.kit import Look
from ui.look.theme import FONT_FAMILY

INK = "#22303a"


@lru_cache(maxsize=128)
def tile(look: Look, side: int, ratio: float, see_through: bool = False) -> QPixmap:
    """A see-through tile leaves most of the photo's square in view, to check the mark against."""
    pixmap = QPixmap(round(side * ratio), round(side * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent if see_through else look.fill)
    whole = QRectF(0, 0, side, side)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        inset = side * 0.06
        area = whole.adjusted(inset, inset, -inset, -inset)
        if see_through:
            # A photo washes out a pale colour, so only its hue is kept.
            painter.fillRect(whole, QColor.fromHsv(QColor(look.fill).hue(), 220, 255, 80))
            area = QRectF(side * 0.38, side * 0.38, side * 0.6, side * 0.6)
            if look.picture:
                painter.setPen(QColor(INK))
                painter.setBrush(Qt.GlobalColor.white)
                painter.drawRoundedRect(area, side / 8, side / 8)
        if look.picture:
            QSvgRenderer(look.picture if isinstance(look.picture, bytes) else str(look.picture)).render(painter, area)
        if look.badge:
            draw_badge(painter, QRectF(0, 0, side * 0.48, side * 0.48), look.badge, INK)
    return pixmap


def draw_badge(painter: QPainter, area: QRectF, text: str, fill: str) -> None:
    painter.setPen(QPen(Qt.GlobalColor.white, 1))
    painter.setBrush(QColor(fill))
    painter.drawEllipse(area)
    painter.setFont(bold(area.height() * 0.78))
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)


def bold(pixels: float) -> QFont:
    font = QFont(FONT_FAMILY)
    font.setPixelSize(max(1, round(pixels)))
    font.setBold(True)
    return font
