"""All that is printed or handed to players. Each game's `printing` module supplies the content."""

from console.printing.outputs import game_from_pack, handouts, playable_set, save_handouts, table_pdf

__all__ = ["game_from_pack", "handouts", "playable_set", "save_handouts", "table_pdf"]
