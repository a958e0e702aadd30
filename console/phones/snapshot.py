"""What crosses between the session's thread and the server's. None of it changes once it is made."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from console.game import Game
from console.i18n import _, listed
from console.session.position import Position
from console.session.time_limit import EXTENSION, extensions

if TYPE_CHECKING:
    from console.session import Session

Standing = Literal["free", "here", "dropped"]


@dataclass(frozen=True)
class Snapshot:
    at: Position
    reminded_at: float | None
    """The playing time of the last reminder, unless the time limit has changed since."""

    @property
    def time_is_up(self) -> bool:
        return self.at.clock.stage == "play" and not (self.at.all_over or self.at.clock.packed) and self.at.left <= 0

    @property
    def can_shorten(self) -> bool:
        return self.at.left > EXTENSION * 60

    @property
    def reminding(self) -> bool:
        fresh = self.reminded_at is not None and self.at.clock.played - self.reminded_at <= 60
        return fresh and not self.at.all_over and self.at.left > 0

    @property
    def asks_feedback(self) -> bool:
        return self.at.clock.stage in ("debrief", "report")

    @property
    def gist(self) -> tuple[object, ...]:
        """All that a page depends on, so that a tick of the clock rebuilds none."""
        at, clock = self.at, self.at.clock
        table = (at.game, at.revision, at.props, at.presented, at.notes, at.can_restore, at.group_language)
        timing = (clock.stage, clock.paused, clock.gap, clock.limit, clock.reminders, at.ending, self.can_shorten)
        return (*table, *timing, clock.briefing, clock.packed, self.reminding and self.reminded_at)


def snapshot_of(session: "Session", reminded_at: float | None = None) -> Snapshot:
    if reminded_at is not None and any(step.at >= reminded_at for step, _minutes in extensions(session)):
        reminded_at = None
    return Snapshot(session.position(), reminded_at)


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
    seats_left: tuple[int, ...] = ()
    """The seats that a phone has left of its own accord, until the facilitator has taken note."""
    keepers: tuple[Attendance, ...] = ()
    """For each table of a workshop, the devices that keep it."""


def seats_left_text(game: Game[Any], seats: Iterable[int]) -> str:
    names = listed([game.seat_name(number) for number in seats])
    return _("A phone has left its seat, and has seen the cards of: {names}").format(names=names)
