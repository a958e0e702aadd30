"""Slow jobs are done on another thread, so that the window stays responsive. Each ends in a callback."""

import sys
import time
import weakref
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from functools import cache
from threading import Event
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from console.errors import TablesideError
from console.i18n import _
from console.progress import Cancelled, watched_by

SECONDS_BETWEEN_REPORTS = 0.25
"""Also before the first, so that a short job shows no progress at all."""

SWITCH_INTERVAL = 0.0005
"""While a job runs. One paint asks for the interpreter dozens of times, and would wait Python's usual 5 ms at each."""

Call = Callable[["Work"], object]


class _Courier(QObject):
    """A job's thread touches nothing else of Qt's. This outlives every page, so a page may be closed under its job."""

    sent = Signal(object, object)
    ended = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.sent.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self.ended.connect(self._count_out, Qt.ConnectionType.QueuedConnection)
        self._jobs, self._usual_interval = 0, sys.getswitchinterval()

    def count_in(self) -> None:
        self._jobs += 1
        sys.setswitchinterval(SWITCH_INTERVAL)

    def _count_out(self) -> None:
        self._jobs -= 1
        if not self._jobs:
            sys.setswitchinterval(self._usual_interval)

    def _deliver(self, address: "weakref.ref[Work]", call: Call) -> None:
        if (work := address()) is not None and isValid(work):
            call(work)


@cache
def _courier() -> _Courier:
    return _Courier()


class Work(QObject):
    """One job at a time. Of the jobs that are asked for meanwhile only the last is done, and only it is reported.

    A job that counts its items with `console.progress` stops at the next one when it is cancelled or replaced, or when
    its page is closed. Any other job runs to its end, even while Python exits.
    """

    done = Signal(object)
    failed = Signal(str)
    cancelled = Signal()
    progressed = Signal(int, int)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.busy = False
        self._waiting: Callable[[], object] | None = None
        self._stop = stop = Event()
        self.destroyed.connect(lambda: stop.set())

    def start(self, job: Callable[[], object]) -> None:
        if self.busy:
            self._waiting = job
            self._stop.set()
            return
        self.busy = True
        self._stop.clear()
        courier, address = _courier(), weakref.ref(self)

        def send(call: Call) -> None:
            courier.sent.emit(address, call)

        courier.count_in()
        thread = ThreadPoolExecutor(1, "work")
        running = thread.submit(copy_context().run, _run, job, self._stop, send)
        running.add_done_callback(lambda finished: send(lambda work: work._finish(finished)))
        running.add_done_callback(lambda _finished: courier.ended.emit())
        thread.shutdown(wait=False)

    def cancel(self) -> None:
        """A job that ends before it notices is reported as done, since it is."""
        if self._waiting is not None:
            self._waiting = _give_up
        self._stop.set()

    def _report(self, done: int, total: int) -> None:
        if not self._stop.is_set():
            self.progressed.emit(done, total)

    def _finish(self, finished: Future[Any]) -> None:
        waiting, self._waiting, self.busy = self._waiting, None, False
        if waiting is not None:
            self.start(waiting)
        elif (error := finished.exception()) is None:
            self.done.emit(finished.result())
        elif isinstance(error, Cancelled):
            self.cancelled.emit()
        elif isinstance(error, TablesideError):
            self.failed.emit(str(error))
        else:
            self.failed.emit(_("That could not be done. Nothing is lost."))
            raise error


def _run(job: Callable[[], object], stop: Event, send: Callable[[Call], None]) -> object:
    reported = time.monotonic()

    def watch(done: int, total: int) -> None:
        nonlocal reported
        if stop.is_set():
            raise Cancelled
        if time.monotonic() - reported >= SECONDS_BETWEEN_REPORTS:
            reported = time.monotonic()
            send(lambda work: work._report(done, total))

    try:
        with watched_by(watch):
            return job()
    except Cancelled:
        pass
    # Raised anew, because the first one's traceback holds all that the job had gathered.
    raise Cancelled


def _give_up() -> None:
    raise Cancelled
