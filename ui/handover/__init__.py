"""Turning the laptop to a player: one screen for every secret of every game."""

from ui.handover.content import HandOver, Secret
from ui.handover.screen import HandOverScreen

__all__ = ["HandOver", "HandOverScreen", "Secret"]
