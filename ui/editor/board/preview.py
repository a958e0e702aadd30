"""The board as it will be drawn in play."""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from console.i18n import _
from console.packs.retellings import pictured_as
from ui.editor.board.kit import Kit, Rows
from ui.look.theme import colours
from ui.panels.backdrop import draw_photo


class BoardPreview(QWidget):
    """Drawing a large board is slow, so it waits for a pause in the painting."""

    def __init__(self) -> None:
        super().__init__()
        self.picture = QPixmap()
        self._board: tuple[Kit, Rows, QImage | None] | None = None
        self._drawn_for: object = None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._draw)
        self.setAccessibleName(_("The board as it will look in play"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(90)

    def sizeHint(self) -> QSize:
        return QSize(240, 240)

    def show_board(self, kit: Kit, rows: Rows, background: QImage | None) -> None:
        self._board = kit, rows, background
        self._pause.stop()
        self._pause.setInterval(30 + len(rows) * len(rows[0]) // 8)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._wanted() != self._drawn_for and not self._pause.isActive():
            self._pause.start()
        with QPainter(self) as painter:
            painter.drawPixmap(
                QPointF((self.width() - self.picture.deviceIndependentSize().width()) // 2, 0), self.picture
            )

    def _wanted(self) -> object:
        if self._board is None:
            return None
        kit, rows, photo = self._board
        looks = kit.brushes(), kit.pictures, photo and photo.cacheKey()
        return looks, rows, colours().dark, self.size(), self.devicePixelRatioF()

    def _draw(self) -> None:
        assert self._board is not None
        (kit, rows, background), ratio = self._board, self.devicePixelRatioF()
        with pictured_as(kit.data):
            drawing = QSvgRenderer(kit.svg(rows, colours().dark).encode())
        size = drawing.viewBoxF().size().scaled(QSizeF(self.size()) * ratio, Qt.AspectRatioMode.KeepAspectRatio)
        self.picture, whole = QPixmap(size.toSize()), QRectF(QPointF(), size)
        self.picture.fill(Qt.GlobalColor.transparent)
        with QPainter(self.picture) as painter:
            drawing.render(painter, whole)
            if background is not None:
                draw_photo(painter, background, whole, kit.margin * size.width() / drawing.viewBoxF().width())
        self.picture.setDevicePixelRatio(ratio)
        self._drawn_for = self._wanted()
        self.update()
