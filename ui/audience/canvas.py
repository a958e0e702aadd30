"""Paints a slide at any size, and of a new slide only what differs."""

from time import monotonic

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from console.i18n import current_language, language
from ui.audience.pieces import Live, Placed, Slide, centred
from ui.look.theme import colours

_NARROWEST, _WIDEST, _LOWEST, _TALLEST = 1120, 1440, 720, 900


class Canvas(QWidget):
    altered = Signal(QRect)

    def __init__(self, language_code: str) -> None:
        super().__init__()
        self.slide: Slide = []
        self.animated = True
        self.language = language_code
        self.zoom = 1.0
        self._arriving: list[tuple[Placed, float]] = []
        self._frames = QTimer(self, interval=33)
        self._frames.timeout.connect(self._next_frame)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.installEventFilter(self)

    @property
    def moving(self) -> bool:
        return self._frames.isActive()

    def room(self) -> QRectF:
        """Where a slide may put its pieces, in their units."""
        whole = QRectF(0, 0, self.width() / self.zoom, self.height() / self.zoom)
        return centred(whole, min(whole.width(), _WIDEST) - 48, min(whole.height(), _TALLEST) - 32)

    def is_clipped(self) -> bool:
        return any(piece.is_clipped(box) for box, piece in self.slide)

    def show_slide(self, slide: Slide) -> None:
        before, self.slide = self.slide, slide
        gone, come = [one for one in before if one not in slide], [one for one in slide if one not in before]
        pieces, earlier = [piece for _box, piece in slide], [piece for _box, piece in before]
        for _box, piece in gone:
            if isinstance(piece, Live) and piece not in pieces:
                piece.widget.hide()
        for box, piece in slide:
            if isinstance(piece, Live):
                self._place(piece.widget, self._pixels(box))
        self._arriving = [one for one in self._arriving if one[0] in slide]
        if self.animated:
            self._arriving += [(one, monotonic()) for one in come if one[1].seconds and one[1] not in earlier]
        if self._arriving and not self.moving:
            self._frames.start()
        for box, _piece in (*gone, *come):
            self._repaint(box)
        if gone or come:
            self.setAccessibleDescription("\n".join(filter(None, (piece.words() for piece in pieces))))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Whatever paints here, a board or a bar too, writes in the canvas's language."""
        if event.type() != QEvent.Type.Paint or current_language() == self.language:
            return False
        with language(self.language):
            QCoreApplication.sendEvent(watched, event)
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        region = event.region()
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(colours().window))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for placed in self.slide:
                box, piece = placed
                arrived = self._arrived(placed)
                if piece.shows(arrived) and region.intersects(pixels := self._pixels(box).adjusted(-1, -1, 1, 1)):
                    painter.save()
                    painter.setClipRect(pixels)
                    painter.scale(self.zoom, self.zoom)
                    piece.paint(painter, box, arrived)
                    painter.restore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.zoom = min(self.width() / _NARROWEST, self.height() / _LOWEST)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.StyleChange):
            self.altered.emit(self.rect())
        super().changeEvent(event)

    def _place(self, widget: QWidget, pixels: QRect) -> None:
        if widget.parent() is not self:
            widget.setParent(self)
            # No pointer reaches it, so no tooltip can open over the picture.
            widget.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            for each in (widget, *widget.findChildren(QWidget)):
                each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
                each.installEventFilter(self)
        if widget.geometry() != pixels:
            widget.setFixedSize(pixels.size())
            widget.move(pixels.topLeft())
        if widget.isHidden():
            widget.show()

    def _pixels(self, box: QRectF) -> QRect:
        return QRectF(box.topLeft() * self.zoom, box.size() * self.zoom).toRect()

    def _repaint(self, box: QRectF) -> None:
        pixels = self._pixels(box).adjusted(-1, -1, 1, 1)
        self.update(pixels)
        self.altered.emit(pixels)

    def _arrived(self, placed: Placed) -> float:
        since = next((since for one, since in self._arriving if one[0] == placed[0]), None)
        return 1.0 if since is None or not placed[1].seconds else min(1.0, (monotonic() - since) / placed[1].seconds)

    def _next_frame(self) -> None:
        for (box, _piece), _since in self._arriving:
            self._repaint(box)
        self._arriving = [one for one in self._arriving if self._arrived(one[0]) < 1]
        if not self._arriving:
            self._frames.stop()
