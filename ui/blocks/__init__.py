"""Widgets that draw the blocks of a scene, for any game."""
