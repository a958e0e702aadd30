"""Work that nobody waits for yet, done a step at a time between the window's events."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer

from ui.system.garbage import count_as_old

AFTER_THE_FIRST_PAINT_MS = 200
_DONE = object()


def in_spare_time(owner: QObject, steps: Iterator[object]) -> None:
    """It ends with the steps, or with their owner."""

    def go_on() -> None:
        if next(steps, _DONE) is not _DONE:
            QTimer.singleShot(1, owner, go_on)
        else:
            # What was loaded or built is there to stay, and some action would pay for searching it.
            count_as_old()

    # Counted from when the page has been built, which on a slow machine takes as long as the pause.
    QTimer.singleShot(0, owner, lambda: QTimer.singleShot(AFTER_THE_FIRST_PAINT_MS, owner, go_on))
