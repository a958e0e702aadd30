"""Commands for what goes on in the room: whose turn it is in an activity, the whiteboard, and who has seen a secret."""

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field, field_validator

from console.errors import Refusal
from console.game import Viewer
from console.game.props import WHITEBOARD, Activity
from console.i18n import _
from console.model import Whole
from console.session.command import Command
from console.session.position import Position

if TYPE_CHECKING:
    from console.session.sitting import Session

POINTS_IN_A_STROKE = 200
POINTS_ON_THE_WHITEBOARD = 3000


class NextPerformer(Command):
    """Each performer begins with a full timer."""

    do: Literal["performer"] = "performer"
    by: Whole = 1
    changes = ("props",)

    def check(self, at: Position) -> str:
        activity = at.game.activity(at.state)
        if activity is None or not 0 <= at.props.performed + self.by <= activity.turns or not activity.turns:
            raise Refusal(_("Nobody is left to take a turn in this activity."))
        return ""

    def run(self, session: "Session", table: int) -> None:
        session.set_props(table, performed=session.tables[table].props.performed + self.by, countdown=None)


class OnTheWhiteboard(Command):
    """The seat that draws may give these."""

    changes = ("props",)

    def open_to(self, at: Position, by: Viewer) -> bool:
        return by.seat == _drawing(at).drawer

    def check(self, at: Position) -> str:
        _drawing(at)
        return ""


class AddStroke(OnTheWhiteboard):
    do: Literal["stroke"] = "stroke"
    points: tuple[Annotated[int, Field(ge=0)], ...] = Field(min_length=2, max_length=2 * POINTS_IN_A_STROKE)
    """Across and down, by turns."""

    @field_validator("points")
    @classmethod
    def _lie_on_the_board(cls, points: tuple[int, ...]) -> tuple[int, ...]:
        width, height = WHITEBOARD
        if len(points) % 2 or max(points[::2]) > width or max(points[1::2]) > height:
            raise ValueError(_("That line does not lie on the whiteboard."))
        return points

    def check(self, at: Position) -> str:
        _drawing(at)
        if sum(map(len, (*at.props.strokes, self.points))) > 2 * POINTS_ON_THE_WHITEBOARD:
            raise Refusal(_("The whiteboard is full. Clear it to go on."))
        return ""

    def run(self, session: "Session", table: int) -> None:
        session.set_props(table, strokes=(*session.tables[table].props.strokes, self.points))


class Wipe(OnTheWhiteboard):
    do: Literal["wipe"] = "wipe"

    def run(self, session: "Session", table: int) -> None:
        session.set_props(table, strokes=())


class Looked(Command):
    """The seat has seen what the last action earned it, or goes without. The next turn's time begins now."""

    do: Literal["looked"] = "looked"
    changes = ("props",)
    answers_prompt = True

    def run(self, session: "Session", table: int) -> None:
        step = session.tables[table].history.steps[-1].number
        session.set_props(table, looked=step, turn_began=session.clock.state.played)


class SetPhones(Command):
    """It comes only from our code, whenever a seat's first phone connects or its last one drops."""

    seats: frozenset[int]
    changes = ("props",)

    def run(self, session: "Session", table: int) -> None:
        here = session.tables[table]
        reached = dict.fromkeys(here.props.phones, here.history.steps[-1].number)
        session.set_props(table, phones=self.seats, reached=here.props.reached | reached)


InTheRoom = NextPerformer | AddStroke | Wipe | Looked


def _drawing(at: Position) -> Activity:
    activity = at.game.activity(at.state)
    if activity is None or activity.drawer is None:
        raise Refusal(_("No activity with a whiteboard is under way."))
    return activity
