"""Where a session's roster of phones is kept. Every session looks, so this loads next to nothing."""

from datetime import datetime
from pathlib import Path

from console.folders import side_file


def roster_path(game_id: str, started: datetime) -> Path:
    return side_file("phones", game_id, started)
