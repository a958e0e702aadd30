"""One of our drawings, as large as its place allows."""

from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget


class SvgView(QWidget):
    """With a `side` it is a square of that size; otherwise it keeps its shape at any width."""

    def __init__(self, source: Path | bytes, side: int | None = None) -> None:
        super().__init__()
        self._drawing = QSvgRenderer(source if isinstance(source, bytes) else str(source), self)
        if side is None:
            policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
            policy.setHeightForWidth(True)
            self.setSizePolicy(policy)
        else:
            self.setFixedSize(side, side)

    def sizeHint(self) -> QSize:
        return self._drawing.defaultSize()

    def heightForWidth(self, width: int) -> int:
        shape = self._drawing.defaultSize()
        return round(width * shape.height() / shape.width())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(0, 0, 0, 0)
        area.setSize(self._drawing.defaultSize().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio).toSizeF())
        area.moveCenter(QRectF(self.rect()).center())
        rounded = QPainterPath()
        rounded.addRoundedRect(area, 8, 8)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setClipPath(rounded)
            self._drawing.render(painter, area)
