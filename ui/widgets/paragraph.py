"""A wrapping label for the table, where the words change with every action."""

from math import ceil, inf

from PySide6.QtCore import QEvent, QPointF, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QTextLayout
from PySide6.QtWidgets import QLabel

_NARROWEST, _USUAL_WIDTH = 40, 480


class _Lines:
    """A text that is shaped once, and broken into lines afresh only for a width that breaks it differently."""

    def __init__(self, text: str, font: QFont) -> None:
        self.layout = QTextLayout(text.replace("\n", "\N{LINE SEPARATOR}"), font)
        self.layout.setCacheEnabled(True)
        self._unbroken = text.count("\n") + 1
        self._height, self._longest, self._widest = 0, 0.0, -1.0

    def fit(self, width: int) -> int:
        """Gives the height."""
        if not self._longest <= width <= self._widest:
            self._height, self._longest = 0, 0.0
            self.layout.beginLayout()
            while (line := self.layout.createLine()).isValid():
                line.setLineWidth(width)
                line.setPosition(QPointF(0, self._height))
                self._height += ceil(line.height())
                self._longest = max(self._longest, line.naturalTextWidth())
            self.layout.endLayout()
            self._widest = inf if self.layout.lineCount() == self._unbroken else width
        return self._height


class Paragraph(QLabel):
    """A plain label shapes each new text some eight times, looking for proportions that it likes."""

    def __init__(self, text: str = "", role: str | None = None) -> None:
        super().__init__()
        self._lines: _Lines | None = None
        self._line_height = 0
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setProperty("role", role)
        self.setText(text)

    def setText(self, text: str) -> None:
        self._lines = None
        super().setText(text)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._lines, self._line_height = None, 0
        super().changeEvent(event)

    def sizeHint(self) -> QSize:
        return QSize(_USUAL_WIDTH, self._one_line())

    def minimumSizeHint(self) -> QSize:
        return QSize(_NARROWEST, self._one_line())

    def heightForWidth(self, width: int) -> int:
        return max(self._one_line(), self._shaped().fit(width))

    def paintEvent(self, event: QPaintEvent) -> None:
        lines = self._shaped()
        spare = max(0, self.height() - lines.fit(self.width()))
        with QPainter(self) as painter:
            lines.layout.draw(painter, QPointF(0, spare // 2))

    def _one_line(self) -> int:
        if not self._line_height:
            self.ensurePolished()
            self._line_height = self.fontMetrics().height()
        return self._line_height

    def _shaped(self) -> _Lines:
        if self._lines is None:
            self._lines = _Lines(self.text(), self.font())
        return self._lines
