"""Where the frozen program starts. Its own flags serve the build and the desktop, and are not public commands."""

import io
import os
import sys
from collections.abc import MutableMapping
from contextlib import redirect_stderr, redirect_stdout
from multiprocessing import freeze_support
from pathlib import Path

from console.cli import main as command_line


def main(words: list[str]) -> int:
    match words:
        case ["--self-test", folder]:
            from ui import selftest

            return selftest.run(Path(folder).absolute())
        case ["--add-to-menu" | "--remove-from-menu" as flag] if sys.platform == "linux":
            from installer.bundle import desktop

            return desktop.change_menu(Path(sys.executable), add=flag == "--add-to-menu")
        case ["--from-desktop", *files]:
            return _open_window(files)
    if sys.stdout is not None and sys.stderr is not None:
        return command_line(words)
    # Windows gives a windowed program nowhere to print.
    if not words or Path(words[0]).is_file():
        return _open_window(words)
    return _answer_in_a_box(words)


def _open_window(files: list[str]) -> int:
    """Nobody is reading a terminal, so it is the window that says what is wrong with a file."""
    from ui.app import run

    return run(Path(files[0]) if files else None)


def _answer_in_a_box(words: list[str]) -> int:
    with redirect_stdout(io.StringIO()) as printed, redirect_stderr(printed):
        try:
            status = command_line(words)
        except SystemExit as stop:
            status = stop.code if isinstance(stop.code, int) else 1
    if printed.getvalue():
        from PySide6.QtCore import Qt
        from PySide6.QtWidgets import QMessageBox

        from console.i18n import _
        from installer.bundle.layout import WINDOWS_COMMAND_LINE
        from ui.app import application

        application()
        advice = _("In a terminal, use {program} instead.").format(program=WINDOWS_COMMAND_LINE)
        box = QMessageBox(QMessageBox.Icon.Information, "Tableside", f"{printed.getvalue()[:1500]}\n{advice}")
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.exec()
    return status


def spare_other_programs(variables: MutableMapping[str, str]) -> None:
    """The PDF viewer or sound player that we start must load the system's libraries, not the bundle's."""
    for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        variables.pop(name, None)
    if original := variables.pop("LD_LIBRARY_PATH_ORIG", None):
        variables["LD_LIBRARY_PATH"] = original
    # Our own workers then have to set theirs up afresh.
    variables["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


if __name__ == "__main__":
    freeze_support()
    if sys.platform == "linux":
        spare_other_programs(os.environ)
    sys.exit(main(sys.argv[1:]))
