"""Saving what is typed as it is typed."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

SAVE_AFTER_MS = 400


class Autosave(QObject):
    """Saves a field shortly after a key, and at once when it loses the focus or is hidden."""

    def __init__(self, field: QWidget, save: Callable[[], object]) -> None:
        super().__init__(field)
        self._save = save
        self._timer = QTimer(self, singleShot=True, interval=SAVE_AFTER_MS)
        self._timer.timeout.connect(save)
        field.installEventFilter(self)

    def touch(self) -> None:
        # Not restarted by each key, or someone who types without a pause would never be saved.
        if not self._timer.isActive():
            self._timer.start()

    def flush(self) -> None:
        if self._timer.isActive():
            self._timer.stop()
            self._save()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusOut, QEvent.Type.Hide):
            self.flush()
        return False
