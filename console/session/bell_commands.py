"""Commands for the real bell: the time to end at, packing a game away, and taking it up again."""

import re
from dataclasses import replace
from datetime import datetime, timedelta
from datetime import time as time_of_day
from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from console.errors import Refusal
from console.game import Fact
from console.i18n import _
from console.model import Whole
from console.session.bell import next_ringing
from console.session.command import Command, Part
from console.session.commands import LONGEST_EXTENSION, ONE_SITTING
from console.session.position import Position

if TYPE_CHECKING:
    from console.session.sitting import Session


def read_time(typed: str) -> time_of_day:
    """As people write it: 10:45, 10.45, 10h45, 1045, 11 or 2:30 pm. Raises `ValueError`."""
    if found := re.fullmatch(r"([0-9]{1,2})\s*[:.,h]?\s*([0-5][0-9])?\s*(?:([ap])\.?m\.?)?", typed.strip().lower()):
        hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
        if 1 <= hour <= 12 if half else hour < 24:
            return time_of_day(hour % 12 + 12 * (half == "p") if half else hour, minute)
    raise ValueError(_("Type a time of day, such as 10:45 or 14:30."))


def ringing_soon(typed: str, now: datetime) -> datetime:
    """Raises `ValueError` for what is no time, and `Refusal` for one that lies beyond this sitting."""
    end = next_ringing(read_time(typed), now)
    if end - now > ONE_SITTING:
        cause = _("{time} has passed: it is {now} now. Use the 24-hour clock.")
        raise Refusal(cause.format(time=f"{end:%H:%M}", now=f"{now:%H:%M}"))
    return end


class EndAt(Command):
    """At a time of day, or in so many minutes. With neither, the session has no time to end at."""

    do: Literal["end-at"] = "end-at"
    time: str | None = Field(None, max_length=20)
    minutes: Annotated[Whole, Field(ge=1, le=LONGEST_EXTENSION)] | None = None
    changes = ("clock", "timeline")
    for_the_table = False

    @field_validator("time")
    @classmethod
    def _is_a_time(cls, typed: str | None) -> str | None:
        return None if typed is None else f"{read_time(typed):%H:%M}"

    @model_validator(mode="after")
    def _says_it_once(self) -> Self:
        if self.time and self.minutes:
            raise ValueError(_("Give a time or a number of minutes, and not both."))
        return self

    def check(self, at: Position) -> str:
        _require_unpacked(at)
        return ""

    def run(self, session: "Session", table: int) -> None:
        now, end = session.time.wall(), None
        if self.minutes:
            end = now + timedelta(minutes=self.minutes)
        elif self.time and session.clock.state.stage == "brief":
            end = next_ringing(read_time(self.time), now)
        elif self.time:
            end = ringing_soon(self.time, now)
        session.clock.end_at(end)
        if session.clock.state.stage == "brief":
            # It is part of the plan, and a line in the log would close the set-up.
            session.keep("clock", session.clock.state)
        else:
            session.log(Fact("bell-set", {"time": f"{end:%H:%M}" if end else ""}))


class PackAway(Command):
    do: Literal["pack-away"] = "pack-away"
    changes = ("clock", "timeline", "props", "part")
    for_the_table = False

    def check(self, at: Position) -> str:
        if at.all_over:
            raise Refusal(_("The game is over."))
        if at.clock.stage != "play":
            raise Refusal(_("The game has not started yet."))
        _require_unpacked(at)
        return ""

    def run(self, session: "Session", table: int) -> None:
        session.clock.pack_away()
        session.presented = replace(session.presented, message="")
        session.log(Fact("packed-away", {}))


class TakeUp(Command):
    """`unpack` goes on with the same sitting and the time that it had left."""

    do: Literal["next-sitting", "unpack"]
    changes = ("clock", "timeline", "props")
    for_the_table = False

    def check(self, at: Position) -> str:
        if not at.clock.packed:
            raise Refusal(_("The game has not been packed away."))
        return ""

    def run(self, session: "Session", table: int) -> None:
        session.clock.take_up(new_sitting=self.do == "next-sitting")
        if self.do == "unpack":
            session.log(Fact("unpacked", {}))
            return
        for one in session.tables:
            session.set_props(one.number, turn_began=session.clock.state.played)
        session.log(Fact("sitting-began", {"number": len(session.clock.state.later_sittings) + 1}))


AtTheBell = EndAt | PackAway | TakeUp


def take_up_if_played_on(session: "Session", *, moved: bool) -> set[Part]:
    """A move, a clock that is started or a game that is over says that nothing is packed away any longer."""
    clock = session.clock
    if not clock.state.packed or not (moved or clock.game_over or not clock.state.paused):
        return set()
    TakeUp(do="next-sitting" if clock.next_time_has_come else "unpack").run(session, 0)
    return set(TakeUp.changes)


def _require_unpacked(at: Position) -> None:
    if at.clock.packed:
        raise Refusal(_("The game is packed away until next time."))
