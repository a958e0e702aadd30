"""What the benchmarks share: the real window, a facilitator who plays in it, and the ways to measure."""

import ctypes
import multiprocessing
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from ui.app import application
from ui.shell.main_window import MainWindow
from ui.system.settings import settings

LAPTOP, PROJECTOR = (0, 0, 1366, 768), (1366, 0, 1280, 720)
ROUNDS = 5
BETWEEN_ACTIONS, LOOKING_AT_THE_TABLE = 0.05, 1


class Timed(NamedTuple):
    """One action. All but `due` are milliseconds."""

    due: float
    console: float
    """Until it is saved and the whole console is repainted, with the wait for whatever the window was busy with."""
    work: float
    """The processor's time in that, without the wait. It changes little when the machine is busy."""
    audience: float
    """Until the audience window is repainted too."""
    frame: float
    """The processor's time from the one repaint to the other."""


def apart(work, *arguments):
    """In a fresh process, which like a facilitator's has no warm cache."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def milliseconds(work, *arguments):
    started = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - started) * 1000


def p95(values):
    return quantiles(values, n=20, method="inclusive")[-1]


def spread(label, rounds):
    """The middle round's figures, since a shared machine's speed wanders."""
    medians, tails = [median(times) for times in rounds], [p95(times) for times in rounds]
    reach = f"ms ({min(tails):.1f} to {max(tails):.1f})"
    return [(f"{label}, median", median(medians), "ms"), (f"{label}, p95", median(tails), reach)]


def yardstick():
    """A fixed piece of arithmetic, to tell a slow spell of the machine from slow code."""
    return median(milliseconds(sum, (number * number for number in range(100_000))) for _time in range(21))


def resident_megabytes():
    """Only Linux is asked."""
    if not (status := Path("/proc/self/status")).exists():
        return float("nan")
    return next(int(line.split()[1]) for line in status.read_text().splitlines() if line.startswith("VmRSS")) / 1024


class _Heap(ctypes.Structure):
    """The GNU C library's `mallinfo2`."""

    _fields_ = [
        (name, ctypes.c_size_t)
        for name in "arena ordblks smblks hblks hblkhd usmblks fsmblks uordblks fordblks keepcost".split()  # noqa: SIM905
    ]


def allocated_megabytes():
    """What has been asked for and not given back. The resident size also holds the gaps between those pieces."""
    if sys.platform != "linux" or not hasattr(library := ctypes.CDLL(None), "mallinfo2"):
        return float("nan")
    library.mallinfo2.restype = _Heap
    heap = library.mallinfo2()
    return (heap.uordblks + heap.hblkhd) / 2**20


def wait(seconds):
    loop = QEventLoop()
    timer = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(loop.quit)
    timer.start(round(seconds * 1000))
    loop.exec()


def wait_while(condition):
    while condition():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def repaint():
    """A layout asks for a paint, and a paint may ask for another."""
    for _round in range(3):
        QApplication.processEvents()


class Repaints(QObject):
    def __init__(self, window):
        super().__init__()
        self._painted = False
        window.installEventFilter(self)

    def eventFilter(self, watched, event):
        self._painted |= event.type() == QEvent.Type.UpdateRequest
        return False

    def last(self):
        """As `repaint`, and gives the time and the thread's time at which the window was last painted.

        What follows that paint is not counted: above all the phones' server, which then takes the interpreter.
        """
        ends = []
        for work in (*[QApplication.sendPostedEvents] * 2, *[QApplication.processEvents] * 3):
            self._painted = False
            work()
            if self._painted:
                ends.append((time.monotonic(), time.thread_time()))
        return ends[-1]


def use_laptop_screen():
    settings().window = [*LAPTOP, 0]


def home_window():
    use_laptop_screen()
    application()
    window = MainWindow()
    window.show()
    window.activateWindow()
    wait(0.3)
    return window


def project(view):
    projector = view.sharing.projector
    projector.set_open(True)
    # Beside the console, since a covered window costs less to show.
    projector.window.setGeometry(*PROJECTOR)
    return projector.window


def resume(window, path):
    """The Play page with the clock running and the audience window open."""
    window.open_session(path)
    view = window.view
    view.bridge.do({"do": "gap", "counts": False})
    project(view)
    wait(LOOKING_AT_THE_TABLE)
    assert view.session.clock.running
    assert view.coach.isVisible()
    return view


def leave(window):
    window.go_home()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    repaint()


def play(view, moves):
    """Each action comes once the last has come to rest, and a turn's first while the coach works on its forecast."""
    # Not above, where it would load the rules ahead of a first opening.
    from ui.coach.thinker import AFTER_AN_ACTION_MS

    session, projector, timings, turn, console = view.session, view.sharing.projector, [], None, 0
    audience, repaints = projector.window, Repaints(view.window())
    for action, seconds in moves:
        wait_while(lambda: audience.moving or projector.thumbnail._timer.isActive())
        before, turn = turn, session.game.turn(session.state)
        until_the_coach_begins = console + AFTER_AN_ACTION_MS / 1000 - time.monotonic()
        pause = BETWEEN_ACTIONS + (0 if turn == before else max(0, until_the_coach_begins))
        # The minutes that a group would take, so that the chart and the forecast move as they do in use.
        session.clock._count(seconds)
        view.bridge.tick()
        due = time.monotonic() + pause
        wait(pause)
        due, began = min(due, time.monotonic()), time.thread_time()
        assert view.bridge.act(action)
        console, worked = repaints.last()
        wait_while(lambda: audience.behind)
        repaint()
        spans = (console - due, worked - began, time.monotonic() - due, time.thread_time() - worked)
        timings.append(Timed(due, *(span * 1000 for span in spans)))
    assert session.journal.path
    assert not session.journal.trouble
    return timings
