"""What lies on a table beside the game: an activity's timer and tally, the turn timer, and the cards turned over.

No rule reads these and undo passes them by, but every surface shows the same, so they belong to the session.
"""

from typing import Literal, NamedTuple

from pydantic import Field

from console.model import Frozen

WHITEBOARD = (800, 450)
"""Its width and height, in the units of its strokes."""


class Activity(NamedTuple):
    """Something that the group does away from the board, in steps."""

    id: str
    timers: tuple[int, ...]
    """The seconds on each step's timer; 0 for a step that has none."""
    most: int = 0
    """The highest tally; 0 where nothing is counted."""
    turns: int = 0
    """How many perform, one after another."""
    drawer: int | None = None
    """The seat that draws on the whiteboard. None where there is no whiteboard."""


class Countdown(Frozen):
    step: int
    left: float
    since: float | None = None
    """The playing time at which it had `left`. None while it stands still."""


Way = Literal["laptop", "device", "paper"]
"""Where a table's game is recorded."""


class PaperResult(Frozen):
    ending: str | None = None
    """One of the game's `paper_endings`. None where nobody has entered it."""
    turns: int | None = None
    levels: tuple[int, ...] = ()
    """One for each gauge, or none."""


class Props(Frozen):
    activity: str | None = None
    """The activity that `countdown`, `tally`, `performed` and `strokes` belong to."""
    countdown: Countdown | None = None
    tally: int = 0
    turn: int = 0
    turn_began: float | None = 0
    """The playing time from which that turn's timer counts. None while it is held."""
    turned: int = 0
    """How many of the face-down cards at the end have been turned over."""
    performed: int = 0
    """How many have had their turn in the activity."""
    looked: int = 0
    """The last step whose secret has been looked at on the laptop, or passed over."""
    way: Way = "laptop"
    result: PaperResult | None = None
    """Once a table that is kept on paper has ended."""
    calls: bool = False
    """Whether the table asks for the facilitator."""
    source: str = ""
    """For a table that was added from another file: what tells it from every other."""

    # These are not stored.
    strokes: tuple[tuple[int, ...], ...] = Field((), exclude=True)
    phones: frozenset[int] = Field(frozenset(), exclude=True)
    """The seats that have a phone connected."""
    reached: dict[int, int] = Field({}, exclude=True)
    """For a seat whose phone has dropped since, the last step that reached it."""
    own_stop: int | None = Field(None, exclude=True)
    """The step by which whoever keeps the table has stopped its game."""

    def unseen(self, step: int, seat: int) -> bool:
        """Whether a secret that this step has earned the seat has reached it neither by phone nor on the laptop."""
        return seat not in self.phones and step > max(self.looked, self.reached.get(seat, 0))
