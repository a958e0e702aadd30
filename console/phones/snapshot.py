"""What crosses between the session's thread and the server's. None of it changes once it is made."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from console.game.history import Step
from console.session.clock import ClockState
from console.session.notes import Note
from console.session.time_limit import EXTENSION, extensions

if TYPE_CHECKING:
    from console.session import Session

RECENT_STEPS = 8

Standing = Literal["free", "here", "dropped"]


@dataclass(frozen=True)
class Snapshot:
    revision: int
    recent: tuple[Step, ...]
    redo: Step | None
    clock: ClockState
    over: bool
    reminded_at: float | None
    """The playing time of the last reminder, unless the time limit has changed since."""
    notes: tuple[Note, ...]
    can_restore: bool
    language: str
    """The group's."""
    setup: object
    """It changes when the people of a story are renamed."""

    @property
    def state(self) -> Any:
        return self.recent[-1].state

    @property
    def left(self) -> float:
        return self.clock.limit - self.clock.played

    @property
    def time_is_up(self) -> bool:
        return self.clock.stage == "play" and not self.over and self.left <= 0

    @property
    def can_shorten(self) -> bool:
        return self.left > EXTENSION * 60

    @property
    def reminding(self) -> bool:
        fresh = self.reminded_at is not None and self.clock.played - self.reminded_at <= 60
        return fresh and not self.over and self.left > 0

    @property
    def asks_feedback(self) -> bool:
        return self.clock.stage in ("debrief", "report")

    @property
    def gist(self) -> tuple[object, ...]:
        """All that a page depends on, so that a tick of the clock rebuilds none."""
        clock = self.clock
        timing = (clock.stage, clock.paused, clock.gap, clock.limit, clock.reminders, self.time_is_up, self.can_shorten)
        return (self.revision, self.notes, self.can_restore, self.reminding and self.reminded_at, *timing, self.setup)


def snapshot_of(session: "Session", reminded_at: float | None = None) -> Snapshot:
    history = session.history
    if reminded_at is not None and any(step.at >= reminded_at for step, _minutes in extensions(session)):
        reminded_at = None
    return Snapshot(
        revision=session.prompt_id,
        recent=tuple(history.steps[-RECENT_STEPS:]),
        redo=history.undone[-1] if history.undone else None,
        clock=session.clock.state,
        over=session.clock.game_over,
        reminded_at=reminded_at,
        notes=tuple(session.notes.values()),
        can_restore=bool(session.deleted_notes),
        language=session.group_language,
        setup=session.game.setup,
    )


class Attendance(NamedTuple):
    """The phones of one seat."""

    known: int = 0
    connected: int = 0

    @property
    def standing(self) -> Standing:
        return "here" if self.connected else "dropped" if self.known else "free"


class Presence(NamedTuple):
    seats: tuple[Attendance, ...]
    facilitator: Attendance = Attendance()
    unseated: int = 0
    pairings: int = 0
    """Counts the pairing codes that were used."""
