"""The room, or one of its tables. Only the open table has widgets, so eight cost little more than one."""

from collections.abc import Callable

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QStackedLayout, QWidget
from shiboken6 import delete, isValid

from ui.pages.play import PlayPage
from ui.pages.room.controls import RoomControls
from ui.pages.room.glance import RoomGlance
from ui.pages.room.paper import PaperTable
from ui.pages.room.strip import TableStrip
from ui.panels.notes import NotesPanel
from ui.panels.overlays import Drawer, announce
from ui.screens import screens_of
from ui.widgets import column, row


class RoomPage(QWidget):
    def __init__(self, controls: RoomControls, drawer: Drawer, seat_latecomer: Callable[[], object]) -> None:
        super().__init__()
        self._controls, self._bridge, self._drawer = controls, controls.bridge, drawer
        self.opened: PlayPage | PaperTable | None = None
        self._left: QWidget | None = None
        """The table that was open last, until it has gone."""
        self.glance, self.strip = RoomGlance(controls, seat_latecomer), TableStrip(controls)
        self._table, top = QWidget(), row(self.strip)
        top.setContentsMargins(8, 0, 8, 0)
        self._lines = column(top, spacing=6)
        self._table.setLayout(self._lines)
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self.glance)
        self._stack.addWidget(self._table)
        self.setFocusProxy(self.glance)
        self._bridge.table_leaving.connect(self._keep_draft)
        self._bridge.table_opened.connect(self._open)
        self._bridge.table_closed.connect(self._close)
        self._bridge.table_changed.connect(self._follow_way)

    @property
    def notes(self) -> NotesPanel:
        return (self.opened or self.glance).notes

    def commands(self) -> list[QAction]:
        return self.opened.commands() if isinstance(self.opened, PlayPage) else []

    def _keep_draft(self) -> None:
        self.notes.keep_draft()

    def _open(self) -> None:
        self._close()
        if self._left is not None and isValid(self._left):
            # It must not hear of the table that is open now.
            delete(self._left)
        bridge = self._bridge
        if bridge.session.presented.page != "play":
            return
        if self._on_paper:
            self.opened = PaperTable(self._controls, self._table)
        else:
            preview = self._controls.projector.preview()
            self.opened = PlayPage(bridge, screens_of(bridge.game.id), preview, self._table)
        self.opened.escaped.connect(self._escape)
        self._lines.addWidget(self.opened, 1)
        self._stack.setCurrentWidget(self._table)
        self.opened.show()
        self.setFocusProxy(self.opened)
        self.setFocus()
        announce(self, self.strip.title.text())

    def _close(self) -> None:
        if self.opened is not None:
            self._left, self.opened = self.opened, None
            self.setFocusProxy(self.glance)
            self._stack.setCurrentWidget(self.glance)
            self.setFocus()
            self._left.hide()
            self._left.deleteLater()

    def _escape(self) -> None:
        """Esc shuts an open drawer first."""
        if self._drawer.isHidden():
            self._bridge.close_table()
        else:
            self._drawer.hide()

    @property
    def _on_paper(self) -> bool:
        session = self._bridge.session
        return session.tables[session.table].props.way == "paper"

    def _follow_way(self) -> None:
        if self.opened is not None and self._on_paper != isinstance(self.opened, PaperTable):
            self._keep_draft()
            self._open()
