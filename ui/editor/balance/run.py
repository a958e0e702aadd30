"""A study played in background processes, while the editor stays free."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal

from console.errors import TablesideError
from console.simulation.runner import Results

POLL_MILLISECONDS = 100
MOST_WORKERS = 4


class BackgroundRun(QObject):
    """The thread that waits for the workers touches nothing of Qt, so the editor can be closed at any moment."""

    advanced = Signal(int)
    finished = Signal()
    failed = Signal(str)

    def __init__(self, results: Results, parent: QObject) -> None:
        super().__init__(parent)
        self.results = results
        self._stop = stop = Event()
        self.destroyed.connect(lambda: stop.set())
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.cancel)
        thread = ThreadPoolExecutor(1, "balance")
        self._work = thread.submit(_fill, results, stop)
        thread.shutdown(wait=False)
        self._timer = QTimer(self, interval=POLL_MILLISECONDS)
        self._timer.timeout.connect(self._look)
        self._timer.start()

    def cancel(self) -> None:
        """No signal follows."""
        self._stop.set()
        self._timer.stop()

    def _look(self) -> None:
        if not self._work.done():
            self.advanced.emit(self.results.done)
            return
        self._timer.stop()
        try:
            self._work.result()
        except TablesideError as error:
            self.failed.emit(str(error))
        else:
            self.finished.emit()


def _fill(results: Results, stop: Event) -> None:
    workers = max(1, min(MOST_WORKERS, (os.cpu_count() or 1) - 1))
    with closing(results.fill(workers)) as progress:
        for _done in progress:
            if stop.is_set():
                return
