"""Where a session's roster of phones is kept. Every session looks, so this loads next to nothing."""

from datetime import UTC, datetime
from pathlib import Path

from console.folders import home_folder


def roster_path(game_id: str, started: datetime) -> Path:
    """It goes by the session's start, so that saving the session elsewhere loses no phone."""
    return home_folder() / "phones" / f"{started.astimezone(UTC):%Y%m%d-%H%M%S-%f}-{game_id}.json"
