"""A phone's photo of a printed board, and the hands that line it up."""

import struct

from PySide6.QtCore import QBuffer, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTransform
from PySide6.QtTest import QTest

from tests.ui.driving import settle
from ui.editor.board.photos import frame_of, perspective

UPRIGHT = QSize(3000, 4000)
CORNERS = [QPointF(620, 900), QPointF(2480, 1020), QPointF(2860, 3150), QPointF(210, 3300)]
PLACE = b"Secret Lane 51.5N"
LEFT, NO_KEY = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def colour_of(row, column):
    return QColor(30 + 40 * (row % 6), 30 + 40 * (column % 6), 230 if (row + column) % 2 else 30)


def chequered(rows, columns):
    board = QImage(columns * 60, rows * 60, QImage.Format.Format_RGB32)
    with QPainter(board) as painter:
        for r in range(rows):
            for c in range(columns):
                painter.fillRect(c * 60, r * 60, 60, 60, colour_of(r, c))
    return board


def jpeg_of(image):
    buffer = QBuffer()
    image.save(buffer, "jpeg", 90)
    return bytes(buffer.data().data())


def with_exif(jpeg):
    """Says that the picture is to be turned a quarter clockwise, and where it was taken."""
    tags = struct.pack(">HHHIHHHHIII", 2, 0x010E, 2, len(PLACE) + 1, 0, 38, 0x0112, 3, 1, 6 << 16, 0)
    exif = b"Exif\0\0MM\0*\0\0\0\x08" + tags + PLACE + b"\0"
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]


def photograph(board, path):
    """Twelve megapixels, taken at a slant, and stored on its side."""
    scene = QImage(UPRIGHT, QImage.Format.Format_RGB32)
    scene.fill(QColor("#8a6a4a"))
    with QPainter(scene) as painter:
        painter.setTransform(perspective(frame_of(board.size()), CORNERS))
        painter.drawImage(QRectF(board.rect()), board)
    path.write_bytes(with_exif(jpeg_of(scene.transformed(QTransform().rotate(-90)))))
    return path


def drag(widget, points, button=LEFT, modifier=NO_KEY, release=True):
    QTest.mousePress(widget, button, modifier, points[0].toPoint())
    for point in points[1:]:
        QTest.mouseMove(widget, point.toPoint())
    if release:
        QTest.mouseRelease(widget, button, modifier, points[-1].toPoint())
    settle()


def paint(editor, *squares, **how):
    drag(editor.canvas.viewport(), [editor.canvas.area_of(square).center() for square in squares], **how)


def drag_corners(editor):
    photo = editor.lining_up.photo
    for number, corner in enumerate(CORNERS):
        target = corner * photo.image.width() / UPRIGHT.width()
        drag(photo, [photo.placing().map(photo.corners[number]), photo.placing().map(target)])
