"""This game's parts of the pack editor."""
