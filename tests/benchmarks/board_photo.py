"""Reading a phone's photo, and what a large photo in the pack adds to a session."""

import tempfile
from pathlib import Path
from random import Random
from statistics import median

from PySide6.QtGui import QImage

from console.examples import example_session
from console.folders import home_folder
from console.session import Session
from tests.benchmarks.rig import milliseconds
from tests.ui.driving import RIDGE
from tests.ui.editor.board.camera import chequered, photograph
from ui.app import application
from ui.editor.board.photos import encoded, read_photo


def measure():
    _app = application()
    example = example_session(RIDGE)
    grain = encoded(QImage(Random(1).randbytes(1500 * 1500 * 3), 1500, 1500, QImage.Format.Format_RGB888))
    with tempfile.TemporaryDirectory(dir=home_folder()) as folder:
        file = photograph(chequered(15, 15), Path(folder, "phone.jpg"))
        rows = [("Read a 12-megapixel photo, median", median(milliseconds(read_photo, file) for _ in range(5)), "ms")]
        for name, photo in (("No photo", None), (f"Photo of {len(grain) * 3 // 4000} kB", {"jpeg": grain})):
            pack, path = example.game.pack.model_dump() | {"photo": photo}, Path(folder, name)
            session = Session.new(type(example.game)(example.game.setup.model_dump(), pack))
            session.save_as(path)
            actions = [milliseconds(session.act, step.action) for step in example.history.steps[1:]]
            session.close()
            openings = [milliseconds(lambda at: Session.open(at).close(), path) for _ in range(9)]
            rows += [
                (f"{name}: action, median", median(actions), "ms"),
                (f"{name}: open, median", median(openings), "ms"),
            ]
    return rows
