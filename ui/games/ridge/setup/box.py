"""The numbers that are printed only in the box: the bars' length and zones, and the skills' values."""

from typing import Any

from PySide6.QtWidgets import QGridLayout

from console.games.ridge.rules.pack import Bars, RidgePack
from console.i18n import _, told
from console.model import validated
from ui.panels.forms import number_box
from ui.widgets import Plate, label


class BoxValues(Plate):
    def __init__(self, pack: RidgePack) -> None:
        super().__init__(_("What does your box say?"))
        self._pack = pack
        self.body.setContentsMargins(18, 14, 18, 14)
        titles = {
            "top": _("Bars end at"),
            "start": _("They start at"),
            "red_up_to": _("Red up to"),
            "green_from": _("Green from"),
        }
        self.bars = {key: number_box(title, 1, 30, getattr(pack.bars, key)) for key, title in titles.items()}
        self.bars["top"].setMinimum(3)
        self.bars["red_up_to"].setMinimum(0)
        self.bars["red_up_to"].setValue(pack.bars.red_up_to)
        bars = QGridLayout()
        for index, (key, title) in enumerate(titles.items()):
            bars.addWidget(label(title, wrap=True), index // 2, 2 * (index % 2))
            bars.addWidget(self.bars[key], index // 2, 2 * (index % 2) + 1)
        skills = QGridLayout()
        skills.setVerticalSpacing(4)
        skills.setColumnStretch(0, 1)
        columns = {"energy": _("Energy"), "motivation": _("Motivation")}
        for index, title in enumerate([_("Skill"), *columns.values()]):
            skills.addWidget(label(title, "caption"), 0, index)
        self.skills = {
            skill.id: {
                bar: number_box(f"{told(skill.title)}: {title}", -50, 50, getattr(skill, bar))
                for bar, title in columns.items()
            }
            for skill in pack.skills
        }
        for line, skill in enumerate(pack.skills, 1):
            skills.addWidget(label(told(skill.title), wrap=True), line, 0)
            for index, box in enumerate(self.skills[skill.id].values(), 1):
                skills.addWidget(box, line, index)
        self.body.addLayout(bars)
        self.body.addSpacing(6)
        self.body.addLayout(skills)
        self.body.addStretch(1)

    def differences(self) -> dict[str, Any]:
        """What differs from the pack, as keys of a set-up. Raises `Invalid`."""
        bars = validated(Bars, {key: box.value() for key, box in self.bars.items()})
        skills = {
            skill.id: values
            for skill in self._pack.skills
            if (values := {bar: box.value() for bar, box in self.skills[skill.id].items()})
            != {"energy": skill.energy, "motivation": skill.motivation}
        }
        return {"bars": None if bars == self._pack.bars else bars.model_dump(), "skills": skills}
