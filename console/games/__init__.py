"""One folder for each game. What lies inside one is not offered to other programs."""

from console.plugins import FOLDERS, game_class

__all__ = ["FOLDERS", "game_class"]
