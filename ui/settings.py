"""The few choices that outlast a session, in one small JSON file."""

import json
import logging
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from console.errors import BadFile
from console.files import MEGABYTE, read_text, write_whole
from console.folders import home_folder
from console.i18n import _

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
        self._values = self._read()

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
        """A setting that cannot be stored still holds until the window closes."""
        if self._values.get(key) == value:
            return
        # Read again first, so that a second console's choices are not written over.
        self._values = {"format": FORMAT, **self._values, **self._read(), key: value}
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(self.path, json.dumps(self._values, indent=1).encode())
        except (OSError, BadFile) as error:
            logging.getLogger(__name__).warning("Settings not stored: %s", error)

    def _read(self) -> dict[str, Any]:
        with suppress(BadFile, ValueError, RecursionError, OSError):
            if not self.path.exists():
                return {}
            if isinstance(values := json.loads(read_text(self.path, SIZE_LIMIT)), dict):
                return values
        kept = self.path.with_name("settings-damaged.json")
        with suppress(OSError):
            self.path.replace(kept)
        text = _("The settings could not be read, so the usual ones apply. No session is touched. See {path}.")
        self.problem = text.format(path=kept)
        return {}


def settings() -> Settings:
    return _settings_in(home_folder())


@cache
def _settings_in(folder: Path) -> Settings:
    return Settings(folder / "settings.json")
