"""Commands for what lies on a table beside the game: timers, a tally and cards face down."""

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from console.errors import Refusal
from console.game.props import Countdown
from console.i18n import _
from console.model import Whole
from console.session.command import Command
from console.session.position import Position

if TYPE_CHECKING:
    from console.session.sitting import Session


class UseTimer(Command):
    do: Literal["timer"] = "timer"
    how: Literal["start", "pause", "reset"]
    step: Annotated[int, Field(ge=0)] = 0
    changes = ("props", "clock", "timeline")

    def check(self, at: Position) -> str:
        activity = at.game.activity(at.state)
        if activity is None or not any(activity.timers[self.step : self.step + 1]):
            raise Refusal(_("No activity with that timer is under way."))
        held = self.how == "start" and at.clock.paused
        return _("The clock is paused. Starting the timer starts the clock too.") if held else ""

    def run(self, session: "Session", table: int) -> None:
        if self.how == "start":
            session.pause(False)
        here, played = session.tables[table], session.clock.state.played
        activity, before = here.game.activity(here.state), here.props.countdown
        assert activity is not None
        left = 0.0
        if before is not None and before.step == self.step and self.how != "reset":
            left = max(0.0, before.left - (0 if before.since is None else played - before.since))
        since = played if self.how == "start" else None
        countdown = Countdown(step=self.step, left=left or activity.timers[self.step], since=since)
        session.set_props(table, countdown=countdown)


class Count(Command):
    do: Literal["tally"] = "tally"
    by: Whole
    changes = ("props",)

    def check(self, at: Position) -> str:
        if (activity := at.game.activity(at.state)) is None or not activity.most:
            raise Refusal(_("No activity with a tally is under way."))
        return ""

    def run(self, session: "Session", table: int) -> None:
        here = session.tables[table]
        activity = here.game.activity(here.state)
        assert activity is not None
        session.set_props(table, tally=max(0, min(activity.most, here.props.tally + self.by)))


class UseTurnTimer(Command):
    """It is held while a team still looks at the card that ended its turn."""

    do: Literal["turn-timer"] = "turn-timer"
    how: Literal["restart", "hold"] = "restart"
    changes = ("props",)

    def run(self, session: "Session", table: int) -> None:
        session.set_props(table, turn_began=None if self.how == "hold" else session.clock.state.played)


class Reveal(Command):
    do: Literal["reveal"] = "reveal"
    changes = ("props", "timeline")

    def check(self, at: Position) -> str:
        if not at.face_down:
            raise Refusal(_("No card is waiting to be turned over."))
        return ""

    def run(self, session: "Session", table: int) -> None:
        session.set_props(table, turned=session.tables[table].props.turned + 1)


class Peek(Command):
    do: Literal["peek"] = "peek"
    changes = ("timeline",)
    for_the_table = False

    def check(self, at: Position) -> str:
        at.game.peeking()
        return ""

    def run(self, session: "Session", table: int) -> None:
        session.log(session.tables[table].game.peeking(), table=table)
