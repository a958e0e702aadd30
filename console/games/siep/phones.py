"""The plug-in still looks for its board here."""

from console.games.siep.art.empty_board import board_pictures

__all__ = ["board_pictures"]
