"""One folder for each game. What lies inside one is not offered to other programs."""

from importlib import import_module
from types import ModuleType

from console.plugins import FOLDERS, game_class, plugin_of

__all__ = ["FOLDERS", "game_class", "game_part"]


def game_part(game_id: str, name: str) -> ModuleType:
    """A module of a game's folder, for programs written for an earlier release. Tableside itself uses `plugin_of`."""
    plugin_of(game_id)  # It refuses an unknown game.
    return import_module(f"{__name__}.{FOLDERS[game_id]}.{name}")
