"""An unexpected error goes into a log file and a calm notice. The session was saved before it could happen."""

import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from console import __version__
from console.files import MEGABYTE
from console.folders import home_folder
from console.i18n import _


def log_path() -> Path:
    return home_folder() / "errors.log"


def catch_mishaps(tell: Callable[[str], object]) -> None:
    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if sys.stderr is not None:
            sys.__excepthook__(kind, error, trace)
        _log("".join(traceback.format_exception(kind, error, trace)))
        tell(_("Something went wrong, but nothing is lost. The details are in {path}.").format(path=log_path()))

    sys.excepthook = hook


def _log(details: str) -> None:
    path = log_path()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > MEGABYTE:
            path.replace(path.with_name("errors-older.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} Tableside {__version__} on {sys.platform}\n{details}\n")
