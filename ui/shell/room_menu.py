"""The Game menu's commands for people and tables that come later."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from console.errors import BadFile, Refusal
from console.i18n import _, ngettext
from console.session import Session
from ui.shell.session_files import file_to_open
from ui.widgets.menu_items import command

if TYPE_CHECKING:
    from ui.shell.session_view import SessionView


class RoomMenu(QObject):
    def __init__(self, view: "SessionView") -> None:
        super().__init__(view)
        self._view = view
        self.latecomer = command(self, _("Seat a latecomer"), self.seat_latecomer)
        self.add = command(self, _("Add a colleague’s table…"), self._add_tables)
        self.end_all = command(self, _("End all tables"), self._end_all)
        self.back = command(self, _("The room") + "\tEsc", view.bridge.close_table)

    def commands(self) -> list[QAction]:
        session = self._view.session
        self.latecomer.setEnabled(not session.clock.game_over or any(one.game.latecomers for one in session.tables))
        self.end_all.setEnabled(session.clock.state.stage == "play" and not session.clock.game_over)
        self.back.setEnabled(not self._view.bridge.in_the_room)
        if session.is_workshop:
            return [self.back, self.latecomer, self.end_all, self.add]
        return [self.latecomer, self.add] if session.details.kind == "real" else []

    def seat_latecomer(self) -> None:
        from ui.panels.latecomer import LatecomerPanel

        self._view.drawer.toggle("latecomer", _("Seat a latecomer"), partial(LatecomerPanel, self._view.bridge))

    def _end_all(self) -> None:
        self._view.room_controls.end_all()

    def _add_tables(self) -> None:
        from console.session.merging import AddTablesOf

        view = self._view
        if (path := file_to_open(view)) is None:
            return
        view.keep_what_is_typed()
        try:
            other = Session.open(path, read_only=True)
            try:
                view.bridge.perform(AddTablesOf(other=other))
            finally:
                other.journal.close()
        except (BadFile, Refusal) as error:
            view.notices.say("file", str(error), "danger")
        else:
            text = ngettext("{count} table was added.", "{count} tables were added.", len(other.tables))
            view.tables_added.emit(text.format(count=len(other.tables)))
