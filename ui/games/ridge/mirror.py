"""The hike's board, to look at: the mountain with the squares in reach, or the way up beside a box."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedLayout

from console.games.ridge.view import HikeView
from ui.games.ridge.ascent import Ascent
from ui.games.ridge.board_input import BoardInput
from ui.games.ridge.planner import Planner
from ui.screens import Mirror


class HikeMirror(Mirror):
    def __init__(self) -> None:
        super().__init__()
        self.mountain, self.ascent = BoardInput(Planner()), Ascent()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self.mountain)
        self._stack.addWidget(self.ascent)

    def show_view(self, view: HikeView) -> None:
        shown = self.ascent if view.board is None else self.mountain
        self.mountain.planner.begin(view)
        shown.show_view(view)
        self._stack.setCurrentWidget(shown)
