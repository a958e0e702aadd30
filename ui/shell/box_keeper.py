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
        self._known = self._learnt()
        if self._known is not None and self._session.details.kind == "real":
            bridge.changed.connect(self._follow)

    def _learnt(self) -> OwnBox | None:
        return plugin_of(self._session.game.id).learnt(self._session.game, self._session.state)

    def _follow(self) -> None:
        before, self._known = self._known, self._learnt()
        if before != self._known:
            game_id = self._session.game.id
            try:
                save_own_box(game_id, load_own_box(game_id).relearnt(before, self._known))
            except BadFile as error:
                self.failed.emit(_("This card could not be kept in My box. {cause}").format(cause=error))
