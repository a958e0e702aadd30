"""The peak memory of a funder's report over 500 sessions against 50, on the command line and in the window."""

import time

from console.folders import home_folder
from console.report import FORMATS
from tests.benchmarks import rig
from tests.benchmarks.peak import command_peak, peak_megabytes

FEW, MANY = 50, 500


def window_peak(paths, target):
    window = rig.home_window()
    window.show_past()
    page = window.page
    rig.wait_while(lambda: page.busy)
    wanted = set(paths)
    page.list.select(lambda row: row.path in wanted)
    page.saver._ask_where = lambda *_question: target
    page.funder_button.click()
    rig.wait_while(lambda: page.busy)
    assert target.exists()
    return peak_megabytes()


def measure():
    from tests.benchmarks.archive import fill

    paths, home = fill(MANY), home_folder()
    for kind in FORMATS:
        few = command_peak("report", *paths[:FEW], "--copy", "funder", "-o", home / f"few.{kind}")
        started = time.perf_counter()
        many = command_peak("report", *paths, "--copy", "funder", "-o", home / f"many.{kind}")
        yield f"Command line, {kind}: {MANY} sessions", time.perf_counter() - started, "s"
        yield f"Command line, {kind}: peak memory against {FEW}", many / few, f"× ({many:.0f} and {few:.0f} MB)"
    few, many = (rig.apart(window_peak, paths[:count], home / f"window-{count}.pdf") for count in (FEW, MANY))
    yield f"Window, pdf: peak memory against {FEW}", many / few, f"× ({many:.0f} and {few:.0f} MB)"
