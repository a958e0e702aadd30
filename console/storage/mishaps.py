"""The log of Tableside's own faults."""

import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from console import __version__
from console.folders import home_folder
from console.storage.files import MEGABYTE, move


def log_path() -> Path:
    return home_folder() / "errors.log"


def log_mishap(error: BaseException) -> None:
    path, details = log_path(), "".join(traceback.format_exception(error))
    with suppress(OSError):
        if path.stat().st_size > MEGABYTE:
            move(path, path.with_name("errors-older.log"))
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} Tableside {__version__} on {sys.platform}\n{details}\n")
