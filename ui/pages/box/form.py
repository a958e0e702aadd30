"""The base of each game's form in My box."""

from collections.abc import Iterable, Sequence
from typing import Any

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QComboBox, QWidget

from console.boxes import OwnBox
from console.errors import Invalid
from console.i18n import _
from ui.pages.box.grid import Cell, Shape, paste, pasted_rows


class BoxForm(QWidget):
    edited = Signal()
    refused = Signal(str)

    def entered(self) -> OwnBox:
        """Raises `Invalid`."""
        raise NotImplementedError

    def show_box(self, box: Any) -> None:
        raise NotImplementedError

    def shapes(self) -> Sequence[Shape]:
        """The first begins where a paste goes unless a cell is chosen."""
        raise NotImplementedError

    def headings(self) -> list[str]:
        """The words by which a pasted row of headings is known."""
        return [_("Name")]

    def watch(self, cells: Iterable[Cell]) -> None:
        for cell in cells:
            cell.installEventFilter(self)
            (cell.activated if isinstance(cell, QComboBox) else cell.editingFinished).connect(self.edited)

    def paste(self, start: object = None) -> None:
        try:
            rows = pasted_rows(QApplication.clipboard().text(), self.headings())
            paste(rows, self.shapes(), start or self.shapes()[0][0][0])
        except Invalid as error:
            self.refused.emit(str(error))
        else:
            self.edited.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress
        if isinstance(event, QKeyEvent) and pressed and event.matches(QKeySequence.StandardKey.Paste):
            text = QApplication.clipboard().text()
            if isinstance(watched, QComboBox) or "\t" in text or "\n" in text:
                self.paste(watched)
                return True
        return False
