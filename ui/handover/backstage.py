"""Puts all else in a window out of sight and out of reach, and brings it back."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMenuBar, QToolTip, QWidget
from shiboken6 import isValid


class Backstage:
    """What is only painted over could still be reached with Tab, or read by a screen reader."""

    def __init__(self, window: QWidget) -> None:
        QToolTip.hideText()
        if (popup := QApplication.activePopupWidget()) is not None:
            popup.close()
        self._focus = window.focusWidget()
        parts = window.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        self._parts = [part for part in parts if part.isVisible()]
        # On a Mac, the menus are outside the window and cannot be hidden.
        menus = [action for part in parts if isinstance(part, QMenuBar) for action in part.actions()]
        self._actions = [action for action in (*window.actions(), *menus) if action.isEnabled()]

    def clear_the_window(self) -> None:
        for part in self._parts:
            part.hide()
        for action in self._actions:
            action.setEnabled(False)

    def bring_back(self) -> None:
        for part in filter(isValid, self._parts):
            part.show()
        for action in filter(isValid, self._actions):
            action.setEnabled(True)
        if self._focus is not None and isValid(self._focus) and self._focus.isVisible():
            self._focus.setFocus()
