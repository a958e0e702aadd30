"""Buttons that put a secret on the clipboard without showing it."""

from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from console.game.blocks import Copies, Copy
from ui.panels.answers import AnswerGrid, in_rows
from ui.panels.choice import Choice
from ui.panels.now import say
from ui.panels.overlays import announce
from ui.widgets import Paragraph, column, restyle


class CopyButtons(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: Copies | None = None
        self._buttons, self._done = AnswerGrid(), Paragraph(role="small")
        restyle(self._done, tone="success")
        self.setLayout(column(self._buttons, self._done, spacing=4))

    def show_block(self, block: Copies) -> None:
        if block != self._shown:
            self._shown = block
            each = [Choice(one.name, one.label, partial(self._copy, one), size="compact") for one in block.copies]
            self._buttons.offer(in_rows(each, 3))
            say(self._done, "")

    def _copy(self, secret: Copy) -> None:
        QGuiApplication.clipboard().setText(secret.text)
        say(self._done, secret.done)
        announce(self, secret.done)
