"""What the dialogs of saved groups share."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QListWidget, QPushButton, QWidget

from ui.look.theme import scaled
from ui.panels.overlays import announce
from ui.system.onlookers import OnlookersAction
from ui.widgets import Banner
from ui.widgets.containers import Action


class GroupsDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, width: int, height: int) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.message = Banner()
        # The window's own F9 does not reach a dialog.
        self.addAction(OnlookersAction(self))
        room = parent.screen().availableSize()
        self.resize(room.boundedTo(QSize(scaled(width), scaled(height))))

    def showEvent(self, event: QShowEvent) -> None:
        self._keep_enter_from_buttons()
        super().showEvent(event)

    def say(self, text: str, tone: str, actions: Sequence[Action] = ()) -> None:
        self.message.show_message(text, tone, actions)
        self._keep_enter_from_buttons()
        announce(self, text)

    def _keep_enter_from_buttons(self) -> None:
        for push in self.findChildren(QPushButton):
            push.setAutoDefault(False)


def name_list(title: str, names: QListWidget | None = None) -> QListWidget:
    """Long names end in "…", and several can be selected."""
    names = QListWidget() if names is None else names
    names.setAccessibleName(title)
    names.setUniformItemSizes(True)
    names.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    # The end of a name is what tells namesakes apart.
    names.setTextElideMode(Qt.TextElideMode.ElideMiddle)
    names.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
    return names


def selected_rows(names: QListWidget) -> list[int]:
    return sorted(index.row() for index in names.selectedIndexes())
