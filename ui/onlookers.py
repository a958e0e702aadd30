"""The switch "Others can see this screen". Whatever is for the facilitator alone follows it."""

from functools import cache

from PySide6.QtCore import QObject, Signal

from console.i18n import _
from ui.settings import settings

SETTING = "others_can_see"
KEY = "F9"


class Onlookers(QObject):
    changed = Signal()
    """Connect a widget's own method, so that the connection goes when the widget does."""

    @property
    def present(self) -> bool:
        return settings().get(SETTING, False)

    def set_present(self, present: bool) -> None:
        if present != self.present:
            settings().set(SETTING, present)
            self.changed.emit()

    def toggle(self) -> None:
        self.set_present(not self.present)


@cache
def onlookers() -> Onlookers:
    return Onlookers()


def hidden_text() -> str:
    """What stands in the place of something private."""
    return _("Hidden while others can see this screen ({key}).").format(key=KEY)
