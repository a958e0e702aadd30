"""A button that no click or double click sets off."""

from PySide6.QtCore import QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QPainter, QPaintEvent

from ui.look.theme import colours
from ui.widgets import PushButton

HOLD_MS = 1500


class HoldButton(PushButton):
    """A bar fills while the mouse holds it down. It takes no focus, so Space and Enter never reach it."""

    held = Signal()

    def __init__(self, text: str) -> None:
        super().__init__()
        self.setText(text)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._filling = QVariantAnimation(self)
        self._filling.setStartValue(0.0)
        self._filling.setEndValue(1.0)
        self._filling.setDuration(HOLD_MS)
        self._filling.valueChanged.connect(self._repaint)
        self._filling.finished.connect(self.held)
        self.pressed.connect(self._filling.start)
        self.released.connect(self._filling.stop)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.isDown():
            with QPainter(self) as painter:
                filled = (self.width() - 12) * self._filling.currentValue()
                painter.fillRect(QRectF(6, self.height() - 6, filled, 3), colours().accent)

    def _repaint(self) -> None:
        self.update()
