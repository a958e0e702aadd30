"""Where Tableside keeps what belongs to its user."""

import os
import sys
from datetime import UTC, datetime
from pathlib import Path


def home_folder() -> Path:
    """Sessions, settings and the error log. TABLESIDE_HOME puts them elsewhere, as on a USB stick."""
    if chosen := os.environ.get("TABLESIDE_HOME"):
        return Path(chosen)
    if sys.platform == "win32":
        base = Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local")
    elif sys.platform == "darwin":
        base = Path.home() / "Library" / "Application Support"
    else:
        base = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
    return base / "Tableside"


def side_file(folder: str, game_id: str, started: datetime) -> Path:
    """For what is kept of a session outside its file. It goes by the start, so it holds wherever the session moves."""
    return home_folder() / folder / f"{started.astimezone(UTC):%Y%m%d-%H%M%S-%f}-{game_id}.json"
