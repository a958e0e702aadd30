"""Saves a draft as it changes."""

from PySide6.QtCore import QObject, QTimer, Signal

from console.errors import BadFile
from console.packs.library import PackEntry, add_pack, save_work
from ui.editor.draft import Draft
from ui.editor.sections import Data

PAUSE_MS = 300


class Keeper(QObject):
    """A shipped pack is never written to: its first change makes a copy, so that just looking leaves nothing behind."""

    tried = Signal()

    def __init__(self, draft: Draft, entry: PackEntry, last_good: Data) -> None:
        super().__init__(draft)
        self.entry, self.last_good = entry, last_good
        self.trouble = ""
        self._draft, self._saved = draft, draft.data
        self._timer = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._timer.timeout.connect(self.save)
        draft.changed.connect(self._soon)

    def save(self) -> bool:
        self._timer.stop()
        if (data := self._draft.data) is self._saved and not self.trouble:
            return True
        try:
            if self.entry.shipped:
                self.entry = add_pack(self.last_good)
            save_work(self.entry.path, data)
        except BadFile as error:
            self.trouble = error.cause
        else:
            self.trouble, self._saved = "", data
            if not self._draft.problems:
                self.last_good = data
        self.tried.emit()
        return not self.trouble

    def _soon(self) -> None:
        # Not restarted by each key, so that unbroken typing is saved too.
        if not self._timer.isActive():
            self._timer.start()
