"""The photo of the real board, as a mirror's background. Views never carry it, since they go to phones."""

from base64 import b64decode
from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QBuffer, QByteArray, QObject, QRectF, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter

from ui.bridge import Bridge


@lru_cache(maxsize=1)
def decoded(jpeg: str) -> QImage | None:
    """Only ever as a JPEG, whatever it claims to be."""
    buffer = QBuffer()
    buffer.setData(QByteArray(b64decode(jpeg)))
    reader = QImageReader(buffer, b"jpeg")
    reader.setAutoDetectImageFormat(False)
    image = reader.read()
    return None if image.isNull() else image


def backdrop_for(widget: QObject, rows: Sequence[str]) -> str | None:
    """From the session of the nearest parent that holds a bridge, unless it is played on another board."""
    owner = widget.parent()
    if owner is None:
        return None
    for held in vars(owner).values():
        if isinstance(held, Bridge):
            photo, board = held.game.pack.photo, getattr(held.game.pack, "board", None)
            return photo.jpeg if photo and photo.background and board == rows else None
    return backdrop_for(owner, rows)


def draw_photo(painter: QPainter, photo: QImage, drawing: QRectF, margin: float) -> None:
    """Over the squares of a drawing, which leaves its letters and numbers. The measures are in device pixels."""
    area = drawing.adjusted(margin, margin, -margin, -margin).toRect()
    painter.drawImage(area, photo.scaled(area.size(), mode=Qt.TransformationMode.SmoothTransformation))
