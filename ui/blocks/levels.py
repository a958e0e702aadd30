"""A bar in small, for where many tables are seen at once."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from console.game import Gauge
from console.i18n import _
from ui.look.lettering import draw_line, elided, text_width
from ui.look.theme import colours


def level_text(gauge: Gauge, level: int) -> str:
    return f"{gauge.label}: " + _("{level} of {top}").format(level=level, top=gauge.top)


def draw_level(painter: QPainter, box: QRectF, gauge: Gauge, level: int, pixels: int, *, stacked: bool) -> None:
    """Its name is above the cells, or beside them. In red its figure has a "!", so colour is never the only sign."""
    theme, red = colours(), level <= gauge.red_up_to
    figure, room = f"{level} !" if red else str(level), text_width("10", pixels, True) + pixels // 2
    words = QRectF(box.left(), box.top(), box.width(), box.height() * (0.58 if stacked else 1))
    name = words.adjusted(0, 0, -room if stacked else -box.width() * 0.55, 0)
    painter.setPen(QColor(theme.text))
    draw_line(painter, name, elided(gauge.label, int(name.width()), pixels), pixels)
    painter.setPen(QColor(theme.danger if red else theme.text))
    draw_line(painter, words.adjusted(box.width() - text_width(figure, pixels, True), 0, 0, 0), figure, pixels, True)
    cells = QRectF(box.left(), words.bottom(), box.width(), box.height() * 0.3)
    if not stacked:
        cells = box.adjusted(name.width() + 2, box.height() * 0.25, -room, -box.height() * 0.25)
    pitch, zone = cells.width() / gauge.top, "red" if red else "green" if level >= gauge.green_from else "grey"
    painter.setPen(Qt.PenStyle.NoPen)
    for cell in range(gauge.top):
        painter.setBrush(QColor(getattr(theme, f"zone_{zone}") if cell < level else theme.border))
        painter.drawRoundedRect(QRectF(cells.left() + cell * pitch, cells.top(), pitch * 0.86, cells.height()), 2, 2)
