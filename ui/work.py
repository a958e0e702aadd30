"""Slow jobs are done on another thread, so that the window stays responsive."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from console.errors import TablesideError
from console.i18n import _


class Work(QObject):
    """One job at a time. Of the jobs that are asked for meanwhile only the last is done, and only it is reported."""

    done = Signal(object)
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._running: Future[Any] | None = None
        self._waiting: Callable[[], object] | None = None
        # The thread touches nothing of Qt's, so the page may be closed under it, and Python lets it finish on exit.
        self._watch = QTimer(self, interval=15)
        self._watch.timeout.connect(self._look)

    @property
    def busy(self) -> bool:
        return self._running is not None

    def start(self, job: Callable[[], object]) -> None:
        if self.busy:
            self._waiting = job
            return
        thread = ThreadPoolExecutor(1, "work")
        self._running = thread.submit(copy_context().run, job)
        thread.shutdown(wait=False)
        self._watch.start()

    def _look(self) -> None:
        if self._running is None or not self._running.done():
            return
        finished, waiting, self._running, self._waiting = self._running, self._waiting, None, None
        self._watch.stop()
        if waiting is not None:
            self.start(waiting)
        elif (error := finished.exception()) is None:
            self.done.emit(finished.result())
        elif isinstance(error, TablesideError):
            self.failed.emit(str(error))
        else:
            self.failed.emit(_("That could not be done. Nothing is lost."))
            raise error
