"""What lies on a table beside the game: an activity's timer and tally, the turn timer, and the cards turned over.

No rule reads these and undo passes them by, but every surface shows the same, so they belong to the session.
"""

from typing import NamedTuple

from console.model import Frozen


class Activity(NamedTuple):
    """Something that the group does away from the board, in steps."""

    id: str
    timers: tuple[int, ...]
    """The seconds on each step's timer; 0 for a step that has none."""
    most: int = 0
    """The highest tally; 0 where nothing is counted."""


class Countdown(Frozen):
    step: int
    left: float
    since: float | None = None
    """The playing time at which it had `left`. None while it stands still."""


class Props(Frozen):
    activity: str | None = None
    """The activity that `countdown` and `tally` belong to."""
    countdown: Countdown | None = None
    tally: int = 0
    turn: int = 0
    turn_began: float | None = 0
    """The playing time from which that turn's timer counts. None while it is held."""
    turned: int = 0
    """How many of the face-down cards at the end have been turned over."""
