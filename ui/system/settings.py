"""The few choices that outlast a session, in one small JSON file."""

import json
import logging
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from console.errors import BadFile
from console.folders import home_folder
from console.i18n import _
from console.storage.files import MEGABYTE, move, read_text, write_whole

T = TypeVar("T")

FORMAT = 1
SIZE_LIMIT = 20 * MEGABYTE
NUMBER_LIMIT = 2**31 - 1
"""The most that Qt can be handed."""


class Settings:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.problem: str | None = None
        """What to tell the facilitator, if the file could not be used."""
        self._unsaved: dict[str, Any] = {}
        self._values: dict[str, Any] = {}
        try:
            self._values = self._read()
        except BadFile:
            self.problem = _unreadable(path)

    def get(self, key: str, default: T) -> T:
        """A value of another kind than the default counts as not set."""
        value: T = self._values.get(key, default)
        if default is not None and isinstance(value, bool) != isinstance(default, bool):
            return default
        if isinstance(value, int) and abs(value) > NUMBER_LIMIT:
            return default
        both_numbers = isinstance(default, float) and isinstance(value, int)
        return value if default is None or both_numbers or isinstance(value, type(default)) else default

    def set(self, key: str, value: Any) -> None:
        """A setting that cannot be stored still holds, and `catch_up` tries again."""
        if self._values.get(key) != value:
            self._values[key] = self._unsaved[key] = value
            self.catch_up()

    def catch_up(self) -> None:
        if not self._unsaved:
            return
        try:
            # Read again first, so that a second console's choices are not written over.
            self._values = {"format": FORMAT, **self._values, **self._read(), **self._unsaved}
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(self.path, json.dumps(self._values, indent=1).encode())
        except (OSError, BadFile) as error:
            logging.getLogger(__name__).warning("Settings not stored: %s", error)
        else:
            self._unsaved = {}

    def _read(self) -> dict[str, Any]:
        """Raises `BadFile` for a file that is only out of reach, as while a virus scanner holds it."""
        try:
            if not self.path.exists():
                return {}
            if isinstance(values := json.loads(read_text(self.path, SIZE_LIMIT)), dict):
                return values
        except BadFile as error:
            if isinstance(error.__cause__, OSError) and self.path.is_file():
                raise
        except (ValueError, RecursionError, OSError):
            pass
        kept = self.path.with_name("settings-damaged.json")
        with suppress(OSError):
            move(self.path, kept)
        self.problem = _unreadable(kept)
        return {}


def _unreadable(path: Path) -> str:
    text = _("The settings could not be read, so the usual ones apply. No session is touched. See {path}.")
    return text.format(path=path)


def settings() -> Settings:
    return _settings_in(home_folder())


@cache
def _settings_in(folder: Path) -> Settings:
    return Settings(folder / "settings.json")
