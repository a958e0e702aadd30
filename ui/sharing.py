"""The ways in which the group gets to see the game: the audience window, phones, and cards to print or send."""

from PySide6.QtWidgets import QTabWidget, QWidget

from console.i18n import _
from ui.audience import Projector
from ui.bridge import Bridge
from ui.widgets import column


class Sharing:
    def __init__(self, bridge: Bridge, parent: QWidget) -> None:
        self._bridge = bridge
        self.projector = Projector(bridge, parent)

    def panel(self) -> QWidget:
        from ui.panels.handouts import HandoutsPanel

        tabs = QTabWidget()
        tabs.setAccessibleName(_("Ways to share the game"))
        for title, content in (
            (_("Audience window"), self.projector.panel()),
            (_("Players' cards"), HandoutsPanel(self._bridge)),
        ):
            page = QWidget()
            page.setLayout(column(10, content, spacing=0))
            tabs.addTab(page, title)
        return tabs

    def close(self) -> None:
        self.projector.close()
