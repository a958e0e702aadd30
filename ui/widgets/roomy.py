"""The window's last resort on a small screen or with large text."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from ui.widgets.containers import scrolling


class _Holder(QWidget):
    """It has no layout, since a scroll area would give wrapped text all the height that it could ever want."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content = content
        content.setParent(self)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.setMinimumSize(self._content.minimumSizeHint())
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._content.resize(self.size())


def roomy(content: QWidget) -> QScrollArea:
    """`content` fills it, and scrolls only when it cannot shrink that far."""
    area = scrolling(_Holder(content))
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return area
