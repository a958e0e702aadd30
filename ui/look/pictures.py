"""The pictures that blocks name."""

from functools import cache

from PySide6.QtGui import QIcon

from resources import resource
from ui.look.icons import icon


@cache
def picture_named(name: str, colour: str | None = None) -> QIcon:
    """Always the same object, so that what shows it compares equal. Only a stroke icon takes the theme's `colour`."""
    folder, _slash, stem = name.partition("/")
    if folder == "icons":
        return icon(stem, colour or (stem if stem in ("energy", "motivation") else None))
    return QIcon(str(resource("art", folder, f"{stem}.svg")))
