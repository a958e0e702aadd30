"""Each system's kind of icon, drawn from the one SVG."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from resources import resource

WINDOWS_SIZES = (16, 24, 32, 48, 64, 256)
MAC_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def write_all(folder: Path) -> None:
    (folder / "tableside.ico").write_bytes(ico())
    (folder / "tableside.icns").write_bytes(icns())


def ico() -> bytes:
    """Qt writes only one size to a file. Both formats are a short index before PNGs."""
    index, pictures = struct.pack("<3H", 0, 1, len(WINDOWS_SIZES)), b""
    for size in WINDOWS_SIZES:
        picture, offset = _png(size), 6 + 16 * len(WINDOWS_SIZES) + len(pictures)
        index += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        pictures += picture
    return index + pictures


def icns() -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    return chunk(b"icns", b"".join(chunk(kind, _png(size)) for kind, size in MAC_SIZES.items()))


def _png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(resource("art", "tableside.svg"))).render(painter)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())
