"""Turning the laptop to a player: one screen for every secret of every game."""

from ui.handover.screen import HandOverScreen, hand_over

__all__ = ["HandOverScreen", "hand_over"]
