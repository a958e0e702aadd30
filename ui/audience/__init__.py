"""The audience window, for a projector or a shared screen. Little of it is loaded until it is opened."""

from ui.audience.projector import Projector

__all__ = ["Projector"]
