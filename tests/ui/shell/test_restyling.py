"""In a process of its own, since the fault that it guards against is a crash."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow

AMONG_GARBAGE = """
import gc
from PySide6.QtWidgets import QLabel, QPushButton, QWidget
from ui.app import application
from ui.look.theme import apply_theme
from ui.shell.memory import sweep

class Busy(QLabel):
    def changeEvent(self, event):
        self.made = [[] for _each in range(20_000)]

app, busy = application(), [Busy() for _each in range(3)]
for one in busy:
    one.ensurePolished()
for theme in ("dark", "light", "dark"):
    gc.disable()
    for _each in range(200):
        lost = QWidget()
        lost.itself = lost
        QPushButton("lost", lost)
        lost.ensurePolished()
    del lost
    gc.enable()
    {restyle}
print(gc.isenabled())
"""


@pytest.mark.parametrize("restyle", ["sweep()", "apply_theme(app, theme)"])
def test_widgets_that_wait_to_be_collected_do_not_crash_a_restyling(restyle):
    command = [sys.executable, "-c", AMONG_GARBAGE.format(restyle=restyle)]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert (ended.returncode, ended.stdout.strip()) == (0, "True")
