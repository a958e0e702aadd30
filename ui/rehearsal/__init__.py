"""What a rehearsal adds to the real window."""

from ui.rehearsal.strip import RehearsalStrip

__all__ = ["RehearsalStrip"]
