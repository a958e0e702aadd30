"""The school, to look at."""

from console.games.siep.view import SearchView
from ui.games.siep.school import School
from ui.screens import Mirror
from ui.widgets import column


class SchoolMirror(Mirror):
    def __init__(self) -> None:
        super().__init__()
        self.school = School()
        self.setLayout(column(self.school))

    def show_view(self, view: SearchView) -> None:
        self.school.show_view(view)
