"""The search to look at, from a thumbnail to a projector."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from console.games.siep.view import SearchView
from ui.games.siep.record import RecordGrid
from ui.games.siep.school import School
from ui.games.siep.teams import TeamStrip
from ui.screens import Mirror


class SchoolMirror(Mirror):
    """The board and the teams, with the record beside them where it is wide. With no map, the record and the teams."""

    def __init__(self) -> None:
        super().__init__()
        self.school, self.teams, self.record = School(), TeamStrip(), RecordGrid()
        for each in (self.school, self.teams, self.record):
            each.setParent(self)
        self._has_map = True
        self.setMinimumSize(200, 200)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(420, 480)

    def show_view(self, view: SearchView) -> None:
        self._has_map = view.board is not None
        for each in (self.school, self.teams, self.record):
            each.show_view(view)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        width, height = self.width(), self.height()
        gap, strip = max(4, height // 70), max(25, min(width, height) // 12) * self.teams.lines
        wide = width >= 760 and width > height * 1.3
        self.school.setVisible(self._has_map)
        self.record.setVisible(wide or not self._has_map)
        if not self._has_map:
            self.record.setGeometry(0, 0, width, height - strip - gap)
            self.teams.setGeometry(0, height - strip, width, strip)
            return
        side = min(width * 9 // 20 if wide else width, height - strip - gap)
        top, span = (height - side - gap - strip) // 2, side if wide else max(side, min(width, 340))
        left = 0 if wide else (width - span) // 2
        self.school.setGeometry(left, top, span, side)
        self.teams.setGeometry(left, top + side + gap, span, strip)
        self.record.setGeometry(side + gap, top, width - side - gap, side + gap + strip)
