"""The pace coach. It lives in the facilitator's window alone: nothing here reaches the journal, projector or phones."""

from ui.coach.line import CoachLine

__all__ = ["CoachLine"]
