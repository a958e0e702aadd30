"""What can go wrong without being a bug. Each of these carries words that a facilitator can act on."""

import errno
from os import PathLike
from typing import Any

from console.i18n import _


class TablesideError(Exception):
    pass


class Invalid(TablesideError):
    """Data that makes no sense, wherever it came from."""


class Damage(TablesideError):
    """Stored data that Tableside cannot have written."""


class BadFile(TablesideError):
    """A file that cannot be read or written. It has been left as it was."""

    def __init__(self, path: str | PathLike[str], cause: str) -> None:
        super().__init__(" ".join(f"{path}: {cause}".splitlines()))
        self.path = path
        self.cause = cause


class Refusal(TablesideError):
    """The rules forbid an action. `override`, where there is one, is the action that does it anyway."""

    def __init__(self, reason: str, override: dict[str, Any] | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.override = override


class Stale(Refusal):
    """An answer to a question that has already been answered: a double click, or a late phone."""


def cause_of(error: OSError) -> str:
    match error.errno:
        case errno.ENOENT | errno.ENOTDIR:
            return _("There is no such file or folder.")
        case errno.EISDIR:
            return _("This is a folder, not a file.")
        case errno.ENOSPC | errno.EDQUOT | errno.EFBIG:
            return _("The disk is full.")
        case errno.ENAMETOOLONG:
            return _("The name is too long.")
        case errno.EROFS:
            return _("The folder is read-only.")
        case errno.EACCES | errno.EPERM | errno.EBUSY:
            return _("Permission is refused: it is read-only, or open in another program.")
    return _("The system reports: {error}.").format(error=error.strerror or error)
