"""Changing who plays: the whole set-up while nobody has moved yet, and a latecomer afterwards."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any, Literal

from pydantic import Field, InstanceOf

from console.errors import Refusal
from console.game import Fact, Game
from console.game.rules import Latecomer
from console.i18n import _
from console.model import Name, Whole
from console.session.command import Command
from console.session.position import Position
from console.session.seating import TableSetup

if TYPE_CHECKING:
    from console.session.sitting import Session


class ChangeSetup(Command):
    """It takes the game as it is given: `Plugin.carried_over` keeps the deal."""

    game: InstanceOf[Game]  # type: ignore[type-arg]
    seats: dict[int, int]
    """The new number of each seat that stays."""
    details: dict[str, Any] = {}  # noqa: RUF012 - pydantic copies it
    changes = ("record", "props", "clock", "timeline")

    def check(self, at: Position) -> str:
        if len(at.recent) > 1:
            raise Refusal(_("The first move has been made, so the set-up is closed."))
        return ""

    def run(self, session: "Session", table: int) -> None:
        session.change_setup(self.game, self.seats, table=table, **self.details)

    @property
    def record_name(self) -> str:
        return "setup"


class ChangeTables(Command):
    """The set-up of every table, and so also how many there are. A table that is given its own game again stays."""

    tables: tuple[InstanceOf[TableSetup], ...] = Field(min_length=1)
    details: dict[str, Any] = {}  # noqa: RUF012 - pydantic copies it
    changes = ("record", "props", "clock", "timeline")
    for_the_table = False

    def run(self, session: "Session", table: int) -> None:
        require_open_setup(session)
        session.change_tables(self.tables, **self.details)
        session.presented = replace(session.presented, spotlight=None)

    @property
    def record_name(self) -> str:
        return "setup"


class SeatLatecomer(Command):
    """They share a seat or join a team, since no game deals again once it has begun. Undo passes it by."""

    do: Literal["latecomer"] = "latecomer"
    name: Name = ""
    seat: Whole | None = None
    """Unless it is given, the one with the fewest people."""
    changes = ("record", "props", "timeline")
    for_the_table = False

    def check(self, at: Position) -> str:
        if at.game.is_over(at.state) or at.props.result:
            raise Refusal(_("The game is over."))
        if self.seat is not None and self.seat not in (seats := range(len(at.game.names))):
            raise Refusal(_("“{key}” must be from {least} to {most}.").format(key="seat", least=0, most=seats[-1]))
        return ""

    def run(self, session: "Session", table: int) -> None:
        seat = session.tables[table].game.emptiest_seat if self.seat is None else self.seat
        arrival = 1 + sum(step.facts[0].kind == "latecomer" for step in session.at(table).logged)
        session.seat_latecomer(Latecomer(name=self.name, seat=seat, arrival=arrival), table=table)
        session.log(Fact("latecomer", {"seat": seat, "arrival": arrival}), table=table)

    @property
    def record_name(self) -> str:
        return "latecomers"


class DropLatecomer(Command):
    """For one who was seated by mistake, which may only show in the report. So it works after the end too."""

    do: Literal["drop-latecomer"] = "drop-latecomer"
    index: Whole | None = None
    """Among that table's latecomers, from 0. Unless it is given, the last."""
    changes = ("record", "props", "timeline")
    for_the_table = False

    def check(self, at: Position) -> str:
        if not (late := range(len(at.game.latecomers))):
            raise Refusal(_("There is nothing to undo."))
        if self.index is not None and self.index not in late:
            raise Refusal(_("“{key}” must be from {least} to {most}.").format(key="index", least=0, most=late[-1]))
        return ""

    def run(self, session: "Session", table: int) -> None:
        session.drop_latecomer(-1 if self.index is None else self.index, table=table)
        session.log(Fact("latecomer-dropped", {}), table=table)

    @property
    def record_name(self) -> str:
        return "latecomers"


def require_open_setup(session: "Session") -> None:
    if not session.setup_is_open:
        raise Refusal(_("The first move has been made, so the set-up is closed."))
