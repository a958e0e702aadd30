"""The switch "Others can see this screen". Whatever is for the facilitator alone follows it."""

from functools import cache

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction

from console.i18n import _
from ui.system.settings import settings

KEY = "F9"


class Onlookers(QObject):
    changed = Signal()
    """Connect a widget's own method, so that the connection goes when the widget does."""

    _handed_over = False

    @property
    def present(self) -> bool:
        """Also after a hand-over, since a player may be the one who takes the laptop back."""
        return self.declared or self._handed_over

    @property
    def declared(self) -> bool:
        """Whether the facilitator has turned the switch on."""
        return settings().others_can_see

    def set_present(self, present: bool) -> None:
        if present != self.present:
            settings().others_can_see, self._handed_over = present, False
            self.changed.emit()

    def begin_hand_over(self) -> None:
        self._set_handed_over(True)

    def end_hand_over(self) -> None:
        """The facilitator has shown that they are back."""
        self._set_handed_over(False)

    def _set_handed_over(self, handed_over: bool) -> None:
        before, self._handed_over = self.present, handed_over
        if self.present != before:
            self.changed.emit()

    def toggle(self) -> None:
        self.set_present(not self.present)


@cache
def onlookers() -> Onlookers:
    return Onlookers()


class OnlookersAction(QAction):
    def __init__(self, parent: QObject) -> None:
        super().__init__(_("Others can see this screen"), parent)
        self.setShortcut(KEY)
        self.setAutoRepeat(False)
        self.setCheckable(True)
        self.triggered.connect(onlookers().set_present)
        onlookers().changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self.setChecked(onlookers().present)


def hidden_text() -> str:
    """What stands in the place of something private."""
    return _("Hidden while others can see this screen ({key}).").format(key=KEY)
