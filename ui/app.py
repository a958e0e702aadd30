"""Starting the console."""

import os
import signal
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtWidgets import QApplication

from console import __version__
from console.games import FOLDERS
from ui.icons import app_icon
from ui.main_window import MainWindow
from ui.menus import apply_chosen_look
from ui.mishaps import catch_mishaps

FIRST_GAME = next(iter(FOLDERS))


def application() -> QApplication:
    existing = QApplication.instance()
    app = existing if isinstance(existing, QApplication) else QApplication(["tableside"])
    app.setApplicationName("Tableside")
    app.setApplicationVersion(__version__)
    app.setWindowIcon(app_icon())
    apply_chosen_look()
    return app


def run(session: Path | None = None, *, example: bool = False) -> int:
    app = application()
    window = MainWindow()
    catch_mishaps(lambda text: window.notices.say("mishap", text, "danger"))
    # Everything shown is saved, so Ctrl+C in a terminal may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.show()
    if session is not None:
        window.open_session(session)
    elif example:
        window.open_example(FIRST_GAME)
    return app.exec()


def photograph_example(folder: Path) -> list[Path]:
    """With no screen: the example's report, and a picture of the console in the middle of it."""
    from tempfile import TemporaryDirectory

    from console.examples import example_session
    from console.files import write_whole
    from console.report import export_files

    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    report, picture = folder / "tableside-demo.pdf", folder / "tableside-demo.png"
    with TemporaryDirectory() as scratch:
        session, stored = example_session(FIRST_GAME), Path(scratch, "example.tableside")
        session.save_as(stored)
        session.close()
        export_files([stored], report, copy="private", language="en", paper="a4")
    app = application()
    window = MainWindow()
    window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.resize(1366, 768)
    window.show_session(example_session(FIRST_GAME, halfway=True))
    window.show()
    app.processEvents()
    image = QBuffer()
    window.grab().save(image, "PNG")
    write_whole(picture, bytes(image.data().data()))
    window.go_home()
    return [report, picture]
