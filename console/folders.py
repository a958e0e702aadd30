"""Where Tableside keeps what belongs to its user."""

import os
import sys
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
