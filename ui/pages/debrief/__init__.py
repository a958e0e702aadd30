"""The Debrief page, for any game."""

from ui.pages.debrief.page import DebriefPage

__all__ = ["DebriefPage"]
