"""House rules for a hike: its length, the starting bars, the landmarks needed, waiving activities and a free skip."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout

from console.games.ridge.rules.box import Setup
from console.games.ridge.rules.pack import RidgePack
from console.i18n import _
from ui.panels.forms import number_box
from ui.widgets import Plate, button, column, label, row


class HouseRules(Plate):
    changed = Signal()

    def __init__(self, pack: RidgePack) -> None:
        super().__init__(_("House rules"))
        self.body.setContentsMargins(18, 14, 18, 14)
        self._usual = {
            "minutes": pack.agenda.play,
            "energy": pack.bars.start,
            "motivation": pack.bars.start,
            "landmarks_needed": pack.landmarks_needed,
        }
        questions = {
            "minutes": (_("Minutes of play"), 1, 600),
            "energy": (_("Energy starts at"), 1, pack.bars.top),
            "motivation": (_("Motivation starts at"), 1, pack.bars.top),
            "landmarks_needed": (_("Landmarks needed"), 0, len(pack.landmarks)),
        }
        self.numbers = {key: number_box(*question, self._usual[key]) for key, question in questions.items()}
        grid = QGridLayout()
        grid.setColumnStretch(0, 1)
        for line, box in enumerate(self.numbers.values()):
            grid.addWidget(label(box.accessibleName(), wrap=True), line, 0)
            grid.addWidget(box, line, 1)
            box.valueChanged.connect(self.changed)
        self.waive_any = QCheckBox(_("Activities may be waived"))
        self.waive_any.toggled.connect(self.changed)
        access = label(_("For access: a landmark counts even if the group cannot do its activity."), "small", wrap=True)
        self.free_skip = QCheckBox(_("The skip is free"))
        self.free_skip.toggled.connect(self.changed)
        self.switches = {"waive_any": self.waive_any, "free_skip": self.free_skip}
        skip = label(
            _("Enough landmarks open the summit, and nothing is paid for the one left out."), "small", wrap=True
        )
        reset = button(_("Back to the usual rules"), self._reset, "quiet", "undo")
        listed = label(_("The report lists whatever you change."), "small", wrap=True)
        waiving = column(self.waive_any, access, spacing=2)
        self.body.addLayout(
            column(grid, waiving, column(self.free_skip, skip, spacing=2), row(reset, None), listed, None, spacing=14)
        )

    def follow(self, minutes: int, start: int, top: int) -> None:
        """The usual values depend on the rest of the form. A number that was left alone moves with them."""
        untouched = self._usual.keys() - self.differences().keys()
        self._usual |= {"minutes": minutes, "energy": min(start, top), "motivation": min(start, top)}
        for bar in ("energy", "motivation"):
            self.numbers[bar].setMaximum(top)
        for key in untouched:
            self.numbers[key].setValue(self._usual[key])
        self.changed.emit()

    def differences(self) -> dict[str, Any]:
        """As keys of a set-up."""
        numbers = {key: box.value() for key, box in self.numbers.items() if box.value() != self._usual[key]}
        return numbers | {key: True for key, switch in self.switches.items() if switch.isChecked()}

    def show_setup(self, setup: Setup) -> None:
        for key, box in self.numbers.items():
            box.setValue(self._usual[key] if (number := getattr(setup, key)) is None else number)
        for key, switch in self.switches.items():
            switch.setChecked(getattr(setup, key))

    def _reset(self) -> None:
        for key, box in self.numbers.items():
            box.setValue(self._usual[key])
        for switch in self.switches.values():
            switch.setChecked(False)
