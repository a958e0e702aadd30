"""An unexpected error goes into a log file and a calm notice. The session was saved before it could happen."""

import sys
from collections.abc import Callable
from types import TracebackType

from console.i18n import _
from console.storage.mishaps import log_mishap, log_path


def catch_mishaps(tell: Callable[[str], object]) -> None:
    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if sys.stderr is not None:
            sys.__excepthook__(kind, error, trace)
        log_mishap(error.with_traceback(trace))
        tell(_("Something went wrong, but nothing is lost. The details are in {path}.").format(path=log_path()))

    sys.excepthook = hook
