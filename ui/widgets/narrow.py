"""A window that shares its screen with a video call is too narrow for things side by side."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from ui.look.theme import scaled


def when_narrow(widget: QWidget, rearrange: Callable[[bool], object]) -> None:
    """`widget` is built wide. `rearrange` is told whenever its window has become narrow, or wide again."""
    _Watch(widget, rearrange)


class _Watch(QObject):
    """It goes by the window, since a page that is too wide for it would never shrink by itself."""

    def __init__(self, widget: QWidget, rearrange: Callable[[bool], object]) -> None:
        super().__init__(widget)
        self._widget, self._rearrange, self._narrow = widget, rearrange, False
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Resize):
            window = self._widget.window()
            if event.type() == QEvent.Type.Show and watched is self._widget:
                window.installEventFilter(self)
            # The table needs so much beside the timeline, which grows with the text.
            if self._narrow != (window.width() < 744 + scaled(316)):
                self._narrow = not self._narrow
                self._rearrange(self._narrow)
        return False
