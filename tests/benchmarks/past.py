"""The longest that the window is held while 5,000 past sessions are listed, searched, selected, reported and erased."""

import time
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest

from console.folders import home_folder
from tests.benchmarks import rig
from ui.shell.preloading import preload
from ui.system.settings import settings

SESSIONS = 5000
CHANGED = 200
"""How many are reported, anonymised or erased before the work is cancelled."""


def held(label, act, busy=lambda: False):
    """The longest gap between the beats of a quick timer, from the act until its work has ended and is painted."""
    beats, timer = [time.perf_counter()], QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: beats.append(time.perf_counter()))
    timer.start()
    act()
    rig.wait(0.05)
    while busy():
        rig.wait(0.05)
    rig.wait(0.05)
    timer.stop()
    longest = max(after - before for before, after in pairwise(beats))
    return f"{label}: longest hold", longest * 1000, f"ms (in {beats[-1] - beats[0]:.1f} s)"


def cancelled_part_way(page, progress):
    """Scrolls meanwhile, since painting is what a busy thread slows most."""

    def busy():
        bar = page.list.verticalScrollBar()
        bar.setValue((bar.value() + bar.pageStep()) % (bar.maximum() + 1))
        if progress.isVisible() and progress.bar.value() >= CHANGED:
            progress.cancel_button.click()
        return page.busy

    return busy


def confirm(page, ask):
    ask.click()
    page.banner.buttons[0].click()


def visit(count):
    window = rig.home_window()
    preload(window)
    rig.wait(2)
    settings().retention_months = 12
    rows = [held("Home, counting the overdue", window.home.refresh, lambda: window.home.counting.busy)]
    settings().retention_months = 0
    before = rig.resident_megabytes()
    rows.append(held("Listing", window.show_past, lambda: window.page.busy))
    page = window.page
    assert page.list.topLevelItemCount() == count
    rows.append(held("The first search key", lambda: QTest.keyClicks(page.search, "w"), lambda: page.busy))
    rows.append(held("Four more keys at once", lambda: QTest.keyClicks(page.search, "ord1")))
    assert 0 < page.list.topLevelItemCount() < count
    rows.append(held("Clearing the search", page.search.clear))
    rows.append(held("Selecting the overdue", lambda: page.retention.setCurrentIndex(1)))
    assert page.selected()
    rows.append(held("Selecting all", page.list.selectAll))
    rows.append(("Memory with all searched, above the home screen's", rig.resident_megabytes() - before, "MB"))
    page.retention.setCurrentIndex(0)
    rows.append(held("Going home", window.go_home))
    rows.append(("Memory back at home, likewise", rig.resident_megabytes() - before, "MB"))
    window.show_past()
    page = window.page
    rig.wait_while(lambda: page.busy)
    page.saver._ask_where = lambda *_question: home_folder() / "funder.pdf"
    for label, act, progress in (
        ("Reporting", page.funder_button.click, page.report_progress),
        ("Anonymising", lambda: confirm(page, page.anonymise_button), page.change_progress),
        ("Erasing", lambda: confirm(page, page.erase_button), page.change_progress),
    ):
        page.list.selectAll()
        rows.append(held(f"{label}, scrolling, then cancelled", act, cancelled_part_way(page, progress)))
    assert page.list.topLevelItemCount() <= count - CHANGED
    window.close()
    return rows


def measure():
    # Not above, where it would load the rules into the measured process too.
    from tests.benchmarks.archive import fill

    fill(SESSIONS)
    yield from rig.apart(visit, SESSIONS)
