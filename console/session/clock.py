"""The game clock and the agenda. They count steady seconds, so midnight and a clock change do not touch them."""

import sys
import time
from datetime import datetime
from typing import Any, Literal

from pydantic import AwareDatetime, Field

from console.errors import Refusal
from console.i18n import _
from console.model import Frozen
from console.packs import Agenda

Stage = Literal["brief", "play", "debrief", "report"]
STAGES: tuple[Stage, ...] = ("brief", "play", "debrief", "report")
ANOTHER_OCCASION = 3 * 3600
"""In seconds. No brief lasts this long, and no group waits this long in the middle of one."""


class Time:
    """The machine's own time. A script or a test brings another."""

    longest_tick = 30.0
    """A longer silence means that the laptop slept."""

    def steady(self) -> float:
        # Each system's clock that goes on through sleep, so that the gap can be shown.
        if sys.platform == "linux":
            return time.clock_gettime(time.CLOCK_BOOTTIME)
        elif sys.platform == "darwin":  # noqa: RET505 - mypy follows only if and elif
            return time.clock_gettime(time.CLOCK_MONOTONIC)
        else:
            return time.monotonic()

    def wall(self) -> datetime:
        return datetime.now().astimezone()


class ClockState(Frozen):
    stage: Stage = "brief"
    """The furthest stage reached. Looking back at an earlier page does not change it."""
    spent: dict[Stage, float] = Field(default_factory=dict)
    """Seconds in each stage, pauses included."""
    played: float = 0
    limit: float
    paused: bool = False
    reminders: tuple[int, ...]
    reminded: tuple[int, ...] = ()
    gap: float = 0
    """Seconds asleep or closed, which wait for the facilitator to say whether they count."""
    seen: AwareDatetime | None = None


class Clock:
    def __init__(self, state: ClockState, agenda: Agenda, source: Time) -> None:
        self.state = state
        self.agenda = agenda
        self.game_over = False
        self._time = source
        self._last_tick = source.steady()

    @property
    def running(self) -> bool:
        return self.state.stage == "play" and not self.state.paused and not self.game_over

    @property
    def left(self) -> float:
        return self.state.limit - self.state.played

    @property
    def time_is_up(self) -> bool:
        return self.state.stage == "play" and not self.game_over and self.left <= 0

    @property
    def session_left(self) -> float:
        return self.agenda.total * 60 - sum(self.state.spent.values())

    @property
    def time_together(self) -> float:
        """A brief that was left open for hours was not measured, and counts for its planned length."""
        spent = dict(self.state.spent)
        if spent.get("brief", 0) > ANOTHER_OCCASION:
            spent["brief"] = self.agenda.brief * 60
        return sum(spent.values())

    def tick(self) -> None:
        self._forget_preparation()
        now = self._time.steady()
        passed, self._last_tick = max(0.0, now - self._last_tick), now
        if passed <= self._time.longest_tick:
            self._count(passed)
        elif self.running:
            self._set(gap=self.state.gap + passed)
        self._set(seen=self._time.wall())

    def reopen(self) -> None:
        """The time that a running game spent closed is a gap, like sleep."""
        if self.running and self.state.seen is not None:
            away = (self._time.wall() - self.state.seen).total_seconds()
            if away > self._time.longest_tick:
                self._set(gap=self.state.gap + away)

    def settle_gap(self, *, counts: bool) -> None:
        """A gap opens only while the game runs, so it is playing time whatever has happened since."""
        state = self.state
        if counts:
            spent = {**state.spent, "play": state.spent.get("play", 0) + state.gap}
            self._set(spent=spent, played=state.played + state.gap)
        self._set(gap=0)

    def enter(self, stage: Stage) -> None:
        self._set(stage=stage)

    def pause(self, paused: bool) -> None:
        self._set(paused=paused)

    def extend(self, minutes: int) -> None:
        """Negative minutes take time off. Once time is up, added minutes count from now."""
        if not self.can_extend(minutes):
            raise Refusal(_("That would take away the game's whole time limit."))
        counted_from = max(self.state.limit, self.state.played) if minutes > 0 else self.state.limit
        self._set(limit=counted_from + minutes * 60)
        # Each reminder that now lies ahead comes at its time, even if it has come before.
        self._set(reminded=tuple(one for one in self.state.reminders if one * 60 >= self.left))

    def can_extend(self, minutes: int) -> bool:
        return self.state.limit + minutes * 60 > 0

    def set_reminders(self, minutes: list[int]) -> None:
        passed = {one for one in minutes if one * 60 >= self.left}
        self._set(
            reminders=tuple(sorted(set(minutes), reverse=True)),
            reminded=tuple(sorted({*self.state.reminded, *passed})),
        )

    def take_reminder(self) -> bool:
        """Whether one is due. Each is due once for a time limit, and those that were missed together are due as one."""
        due = [one for one in self.state.reminders if one * 60 >= self.left and one not in self.state.reminded]
        if not due or not self.running:
            return False
        self._set(reminded=(*self.state.reminded, *due))
        return self.left > 0

    def _forget_preparation(self) -> None:
        """Time on the brief before a long absence was the facilitator's own, and not the group's."""
        stage, seen = self.state.stage, self.state.seen
        if stage == "brief" and seen and (self._time.wall() - seen).total_seconds() > ANOTHER_OCCASION:
            self._set(spent={})

    def _count(self, seconds: float) -> None:
        stage = self.state.stage
        if stage != "report":
            self._set(spent={**self.state.spent, stage: self.state.spent.get(stage, 0) + seconds})
        if self.running:
            self._set(played=self.state.played + seconds)

    def _set(self, **changes: Any) -> None:
        self.state = self.state.model_copy(update=changes)
