"""A QR code on the screen."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget


class QrCode(QWidget):
    """It fills the largest square that it has room for. `name` is for screen readers, and never holds the address."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.url = ""
        self._image = QImage()
        self.setAccessibleName(name)

    def show_url(self, url: str) -> None:
        if url != self.url:
            self.url, self._image = url, _image(url) if url else QImage()
            self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if self._image.isNull():
            return
        side, dots = min(self.width(), self.height()), self._image.width()
        paper, ink = QRect(0, 0, side, side), QRect(0, 0, *[max(dots, side - side % dots)] * 2)
        paper.moveCenter(self.rect().center())
        ink.moveCenter(self.rect().center())
        with QPainter(self) as painter:
            painter.fillRect(paper, Qt.GlobalColor.white)
            painter.drawImage(ink, self._image)


def _image(url: str) -> QImage:
    from console.phones.qr import qr_rows

    rows = qr_rows(url)
    shades = bytes(0 if dark else 255 for row in rows for dark in row)
    return QImage(shades, len(rows), len(rows), len(rows), QImage.Format.Format_Grayscale8).copy()
