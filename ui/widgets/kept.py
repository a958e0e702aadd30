"""Drawings that come round again, which are quicker to keep than to draw.

Not in Qt's own cache, which empties itself in the minutes that a group takes over a turn.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap, QPixmapCache

from ui.look.theme import colours

MOST_AREA = 2_000_000
"""In the screen's logical pixels: 8 MB where each is one dot."""


class _Store:
    def __init__(self) -> None:
        self.pictures: OrderedDict[tuple[Hashable, int, int, float], QPixmap] = OrderedDict()
        self.area = 0


_store = _Store()


def kept_picture(looks: Hashable, size: QSize, ratio: float, draw: Callable[[QPainter], None]) -> QPixmap:
    """`looks` must tell it from every other picture of that size. Those that are longest unused are forgotten."""
    key = (looks, size.width(), size.height(), ratio)
    if (picture := _store.pictures.get(key)) is not None:
        _store.pictures.move_to_end(key)
        return picture
    picture = QPixmap(size * ratio)
    if picture.isNull():
        return picture
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw(painter)
    _store.pictures[key] = picture
    _store.area += size.width() * size.height()
    while _store.area > MOST_AREA:
        (_looks, width, height, _ratio), _oldest = _store.pictures.popitem(last=False)
        _store.area -= width * height
    return picture


def kept_icon(icon: QIcon, side: int, ratio: float) -> QPixmap:
    box = QRect(0, 0, side, side)
    return kept_picture((icon.cacheKey(), colours().dark), box.size(), ratio, lambda painter: icon.paint(painter, box))


def paint_icon(painter: QPainter, icon: QIcon, left: int, top: int, side: int) -> None:
    painter.drawPixmap(left, top, kept_icon(icon, side, painter.device().devicePixelRatioF()))


def forget_pictures() -> None:
    _store.pictures.clear()
    _store.area = 0
    QPixmapCache.clear()
