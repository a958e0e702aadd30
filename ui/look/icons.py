"""Our stroke icons, tinted as they are painted so that they follow the theme and stay crisp at any scale."""

from functools import cache, lru_cache

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QIconEngine, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from resources import resource
from ui.look.theme import colours


def icon(name: str, colour: str | QColor | None = None) -> QIcon:
    """`colour` is a fixed colour, or the name of one in `Colours` ("accent"), which then follows the theme."""
    return QIcon(_shared_icon(name, colour.name() if isinstance(colour, QColor) else colour or "text"))


def app_icon() -> QIcon:
    return QIcon(str(resource("art", "tableside.svg")))


def forget_icons() -> None:
    _rendered.cache_clear()


@cache
def _shared_icon(name: str, colour: str) -> QIcon:
    return QIcon(_TintedEngine(_source(name), colour))


@cache
def _source(name: str) -> str:
    return resource("art", "icons", f"{name}.svg").read_text(encoding="utf-8")


@lru_cache(maxsize=512)
def _rendered(source: str, colour: str, width: int, height: int, scale: float) -> QPixmap:
    pixmap = QPixmap(round(width * scale), round(height * scale))
    if pixmap.isNull():
        return pixmap
    pixmap.fill(Qt.GlobalColor.transparent)
    side = min(pixmap.width(), pixmap.height())
    square = QRectF((pixmap.width() - side) / 2, (pixmap.height() - side) / 2, side, side)
    with QPainter(pixmap) as painter:
        QSvgRenderer(source.replace("currentColor", colour).encode()).render(painter, square)
    pixmap.setDevicePixelRatio(scale)
    return pixmap


class _TintedEngine(QIconEngine):
    def __init__(self, source: str, colour: str) -> None:
        super().__init__()
        self._source = source
        self._colour = colour
        self._clones: list[QIconEngine] = []

    def scaledPixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State, scale: float) -> QPixmap:
        colour = "disabled" if mode == QIcon.Mode.Disabled else self._colour
        return _rendered(self._source, getattr(colours(), colour, colour), size.width(), size.height(), scale)

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        return self.scaledPixmap(size, mode, state, 1.0)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        painter.drawPixmap(rect, self.scaledPixmap(rect.size(), mode, state, painter.device().devicePixelRatioF()))

    def clone(self) -> QIconEngine:
        # Qt holds only a pointer to a clone, so Python must not collect it.
        self._clones.append(_TintedEngine(self._source, self._colour))
        return self._clones[-1]
