"""Keeps My box up with the cards that are entered in play, so that a crash loses none of them."""

from PySide6.QtCore import QObject, Signal

from console.boxes import OwnBox
from console.boxes.files import load_own_box, save_own_box
from console.errors import BadFile
from console.i18n import _
from console.plugins import plugin_of
from ui.bridge import Bridge


class BoxKeeper(QObject):
    """What a session had learnt before it was opened is left alone, since My box may have been corrected since."""

    failed = Signal(str)

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self._session = bridge.session
        self._known = {one.number: self._learnt(one.number) for one in self._session.tables}
        if any(one is not None for one in self._known.values()) and self._session.details.kind == "real":
            (bridge.table_changed if self._session.is_workshop else bridge.changed).connect(self._follow)

    def _learnt(self, table: int) -> OwnBox | None:
        here = self._session.tables[table]
        return plugin_of(here.game.id).learnt(here.game, here.state)

    def _follow(self, table: int = 0) -> None:
        known = self._learnt(table)
        before, self._known[table] = self._known.get(table, known), known
        if before != known:
            game_id = self._session.game.id
            try:
                save_own_box(game_id, load_own_box(game_id).relearnt(before, known))
            except BadFile as error:
                self.failed.emit(_("This card could not be kept in My box. {cause}").format(cause=error))
