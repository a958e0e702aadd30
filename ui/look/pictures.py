"""The pictures that blocks name: ours, or those of the pack that is being shown."""

from functools import cache, lru_cache

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from console.i18n.retelling import OWN, current_retelling
from resources import resource
from ui.look.icons import icon


def picture_named(name: str, colour: str | None = None) -> QIcon:
    """Always the same object, so that what shows it compares equal. Only a stroke icon takes the theme's `colour`."""
    if name.startswith(OWN):
        return _own(name) if current_retelling().has(name) else QIcon()
    return _ours(name, colour)


def picture_source(name: str) -> bytes:
    """As SVG."""
    if name.startswith(OWN):
        return current_retelling().svg_named(name).encode()
    return resource("art", f"{name}.svg").read_bytes()


def forget_own_pictures() -> None:
    _own.cache_clear()


@cache
def _ours(name: str, colour: str | None) -> QIcon:
    folder, _slash, stem = name.partition("/")
    if folder == "icons":
        return icon(stem, colour or (stem if stem in ("energy", "motivation") else None))
    return QIcon(str(resource("art", folder, f"{stem}.svg")))


@lru_cache(maxsize=160)
def _own(name: str) -> QIcon:
    """Qt makes a scalable icon only from a file, so this one is drawn in a few sizes, and Qt scales the nearest."""
    drawing, made = QSvgRenderer(picture_source(name)), QIcon()
    for side in (96, 400):
        shape = drawing.defaultSize().scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio)
        pixmap = QPixmap(shape.expandedTo(QSize(1, 1)))
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            drawing.render(painter)
        made.addPixmap(pixmap)
    return made
