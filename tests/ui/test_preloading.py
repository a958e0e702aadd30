"""Each launch is a process of its own, since this one has long since loaded everything."""

import subprocess
import sys

import pytest

from console.games import game_class
from console.library import new_session_path
from console.session import Session
from tests.ui.driving import RIDGE

LAUNCH = """
import sys
from PySide6.QtCore import QTimer
from ui import app, preloading

def watched(steps=preloading._steps):
    yield from steps()
    QTimer.singleShot(0, app.application().quit)

preloading._steps = watched
app.run()
print(*sorted({"pydantic", "pyqtgraph", "ui.games.ridge.table", "ui.games.siep.table"} & set(sys.modules)))
"""


def loaded_at_home():
    done = subprocess.run([sys.executable, "-c", LAUNCH], capture_output=True, text=True, timeout=120, check=True)
    return done.stdout.split()


@pytest.mark.parametrize(
    ("game_id", "stage", "loaded"),
    [
        (RIDGE, "play", ["pydantic", "pyqtgraph", "ui.games.ridge.table"]),
        ("siep", "play", ["pydantic", "ui.games.siep.table"]),
        (RIDGE, "report", []),
    ],
)
def test_home_loads_only_what_the_latest_session_needs_to_be_resumed(game_id, stage, loaded):
    session = Session.new(game_class(game_id)({}))
    session.enter(stage)
    session.save_as(new_session_path(game_id, session.details.started))
    session.close()
    assert loaded_at_home() == loaded


def test_a_damaged_latest_session_loads_nothing(home):
    (home / "sessions").mkdir()
    (home / "sessions" / "torn.tableside").write_bytes(b"torn")
    assert loaded_at_home() == []
