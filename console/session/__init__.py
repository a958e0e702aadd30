"""A session: its tables, stages, clock and notes, and the commands that change them."""

from console.session.sitting import Session
from console.session.stored import HEARTBEAT, Details, Record

__all__ = ["HEARTBEAT", "Details", "Record", "Session"]
