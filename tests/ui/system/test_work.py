import sys
import threading
from threading import Event

import pytest
import shiboken6
from PySide6.QtCore import QObject

from console.progress import counted
from tests.ui.driving import settle
from ui.system.work import SWITCH_INTERVAL, Work


@pytest.fixture
def page(qapp):
    return QObject()


def test_only_the_last_job_is_reported_and_on_the_windows_thread(page, qtbot):
    work, go_on, heard = Work(page), Event(), []
    work.done.connect(lambda result: heard.append((result, threading.current_thread())))
    for job in (lambda: go_on.wait(30), lambda: heard.append("skipped"), lambda: "last"):
        work.start(job)
    go_on.set()
    qtbot.waitUntil(lambda: not work.busy)
    assert heard == [("last", threading.main_thread())]


def test_a_cancel_also_reaches_the_job_that_waits(page, qtbot):
    work, heard = Work(page), []
    work.start(lambda: None)
    work.start(lambda: heard.append("run"))
    with qtbot.waitSignal(work.cancelled):
        work.cancel()
    assert heard == []


def test_a_page_may_be_closed_under_its_job(page):
    work, begun, go_on, seen = Work(page), Event(), Event(), []

    def job():
        for _item in counted(range(3)):
            seen.append(threading.current_thread())
            begun.set()
            go_on.wait(30)

    work.start(job)
    assert begun.wait(30)
    shiboken6.delete(page)
    go_on.set()
    seen[0].join(30)
    settle()
    assert len(seen) == 1
    assert sys.getswitchinterval() > SWITCH_INTERVAL
