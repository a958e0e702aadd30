"""A last chance to rename the people in the story, where one of them shares a name with a pupil."""

from PySide6.QtWidgets import QWidget

from console.game import FACILITATOR
from console.i18n import _
from console.session.commands import RenameInStory
from console.session.room_brief import room_brief
from ui.bridge import Bridge
from ui.games.siep.setup.care import StoryNames
from ui.panels.forms import holder
from ui.widgets import Banner, button, column, row


class Renaming(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.warning, self.names = Banner(), StoryNames()
        self.use_button = button(_("Use these names"), self._rename, "primary")
        for box in self.names.boxes.values():
            box.returnPressed.connect(self._rename)
        self._form = holder(row(self.names, column(None, self.use_button), None))
        self._form.hide()
        self.setLayout(column(self.warning, self._form))
        self._warn()

    def _warn(self) -> None:
        for chapter in room_brief(self._bridge.session, FACILITATOR):
            if chapter.warning:
                self.warning.show_message(chapter.warning, "warning", [(_("Change the names…"), self._offer_names)])

    def _offer_names(self) -> None:
        for usual, box in self.names.boxes.items():
            box.setText(getattr(self._bridge.game.setup, usual.lower()))
        self._form.show()
        self.names.boxes["Michela"].setFocus()

    def _rename(self) -> None:
        names = {usual.lower(): box.text().strip() for usual, box in self.names.boxes.items()}
        self._form.hide()
        self._bridge.do(RenameInStory(names=names))
        self._warn()
