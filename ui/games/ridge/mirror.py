"""The hike to look at, from a thumbnail to a projector."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent

from console.games.ridge.view import HikeView
from ui.games.ridge.ascent import Ascent
from ui.games.ridge.bars import BARS, Bar
from ui.games.ridge.mountain import Mountain
from ui.screens import Mirror


class HikeMirror(Mirror):
    def __init__(self) -> None:
        super().__init__()
        self.mountain, self.ascent = Mountain(), Ascent()
        self.bars = [Bar(bar) for bar in BARS]
        for each in (self.mountain, self.ascent, *self.bars):
            each.setParent(self)
        self.ascent.hide()
        self.setMinimumSize(200, 200)
        self.setSizePolicy(self.mountain.sizePolicy())

    def sizeHint(self) -> QSize:
        return QSize(420, 480)

    def show_view(self, view: HikeView) -> None:
        self.mountain.setVisible(view.board is not None)
        self.ascent.setVisible(view.board is None)
        (self.ascent if view.board is None else self.mountain).show_view(view)
        for bar in self.bars:
            bar.show_view(view)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The bars go under the picture, or beside it where there is width to spare."""
        width, height = self.width(), self.height()
        if width > height * 1.6:
            side, gap = height, height // 24
            length = min(width - side - gap, height)
            tall, left = max(22, length // 11), (width - side - gap - length) // 2
            picture, bars_left, bars_top = (left, 0, side, side), left + side + gap, height // 2 - tall
        else:
            tall = max(22, min(width, height) // 16)
            side = min(width, height - 2 * tall - tall // 4)
            length, top = max(side, min(width, 300)), (height - side - 2 * tall - tall // 4) // 2
            picture = ((width - side) // 2, top, side, side)
            bars_left, bars_top = (width - length) // 2, top + side + tall // 4
        self.mountain.setGeometry(*picture)
        self.ascent.setGeometry(*picture)
        for number, bar in enumerate(self.bars):
            bar.setFixedHeight(tall)
            bar.setGeometry(bars_left, bars_top + number * tall, length, tall)
