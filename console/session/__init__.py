"""A session: its tables, stages, clock and notes, and the commands that change them."""

from console.session.sitting import HEARTBEAT, Details, Record, Session

__all__ = ["HEARTBEAT", "Details", "Record", "Session"]
