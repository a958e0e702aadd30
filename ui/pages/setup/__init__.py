"""Setting a session up, for the first time or again."""

from ui.pages.setup.page import SetupPage

__all__ = ["SetupPage"]
