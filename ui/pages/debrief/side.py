"""Beside the current card: the menu of its part, or the replay."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from console.debrief.path import HAPPENED
from console.i18n import _
from ui.pages.debrief.fields import replace_content
from ui.pages.debrief.guide import Guide
from ui.pages.debrief.menu import PartMenu
from ui.pages.debrief.replay import Replay
from ui.widgets import Plate, Segmented, button, row, scrolling


class Side(Plate):
    def __init__(self, guide: Guide) -> None:
        super().__init__()
        self._guide = guide
        self._card = self._part = ""
        self._offered: object = None
        self.menu: PartMenu
        self.choice = Segmented({"menu": _("In this part"), "replay": _("Replay")})
        self.choice.changed.connect(self._show_choice)
        tip = _("Bring back the moment, question or takeaway that was removed last")
        self.bring_back = button(_("Bring back"), guide.bring_back, "quiet", "undo", tip)
        guide.removed.connect(self.bring_back.show)
        self.replay: Replay | None = None
        self._menu_area = scrolling(QWidget())
        self._stack = QStackedWidget()
        self._stack.addWidget(self._menu_area)
        self.body.addLayout(row(self.choice, None, self.bring_back))
        self.body.addWidget(self._stack, 1)

    def redraw(self) -> None:
        guide = self._guide
        # From card to card within a part, the menu stays and only its marks move.
        offered = (guide.part, guide.found, guide.record.own_questions, guide.session.history.steps[-1])
        if offered == self._offered and not self.menu.was_typed_in:
            self.menu.show_state()
        else:
            scrolled = self._menu_area.verticalScrollBar().value() if guide.part.id == self._part else 0
            self._offered, self.menu = offered, PartMenu(guide)
            replace_content(self._menu_area, self.menu)
            self._menu_area.verticalScrollBar().setValue(scrolled)
        self.choice.buttons["menu"].setText(_("Key moments") if guide.part.id == HAPPENED else _("In this part"))
        self.bring_back.setVisible(bool(guide.ways_back))
        arrived = guide.card.key != self._card
        self._card, self._part = guide.card.key, guide.part.id
        if arrived:
            self.choice.set_value("replay" if guide.card.moment else "menu")
            self._show_choice()
        if self.replay is not None:
            moment = guide.card.moment if arrived else None
            self.replay.show_number(moment.step if moment else self.replay.step.number)

    def _show_choice(self) -> None:
        if self.choice.value() == "menu":
            self._stack.setCurrentWidget(self._menu_area)
            return
        if self.replay is None:
            self.replay = Replay(self._guide)
            self._stack.addWidget(self.replay)
        self._stack.setCurrentWidget(self.replay)
