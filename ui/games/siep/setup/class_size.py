"""What the number of pupils means for a lesson: the minutes for seating them, and whether one table is enough."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from console.games.siep.rules.box import PUPILS_AT_A_TABLE, seating_minutes
from console.i18n import _, ngettext
from ui.games.siep.setup.teams import TeamsForm
from ui.widgets import Plate, column, label, restyle


class ClassSize(QWidget):
    """It says nothing until the teams give a number."""

    seating_changed = Signal(int)
    """With the minutes that seating had before."""

    def __init__(self, teams: TeamsForm, card: Plate) -> None:
        super().__init__()
        self._teams = teams
        self.seating = 0
        self._heading = label("", "strong", wrap=True)
        self._budget = label("", "small", wrap=True)
        self._advice = label("", "small", wrap=True)
        restyle(self._advice, tone="warning")
        self.setLayout(column(self._heading, self._budget, self._advice, spacing=4))
        card.body.addWidget(self)
        teams.changed.connect(self._follow)
        teams.heads.valueChanged.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        pupils = max(self._teams.head_count() or 0, sum(len(team.members()) for team in self._teams.playing()))
        before, self.seating = self.seating, seating_minutes(pupils)
        budget = ngettext(
            "The brief includes {count} minute for seating and handing out.",
            "The brief includes {count} minutes for seating and handing out.",
            self.seating,
        )
        self._heading.setText(ngettext("{count} pupil", "{count} pupils", pupils).format(count=pupils))
        self._budget.setText(budget.format(count=self.seating))
        advice = _(
            "Past {most} pupils, some only watch. More tables are better: give each its own session on another "
            "laptop, or a printed set."
        )
        self._advice.setText(advice.format(most=PUPILS_AT_A_TABLE))
        self._advice.setVisible(pupils > PUPILS_AT_A_TABLE)
        self.setHidden(not pupils)
        if self.seating != before:
            self.seating_changed.emit(before)
