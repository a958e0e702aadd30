"""Changing the set-up of a session in which nobody has moved yet."""

from typing import TYPE_CHECKING, Any

from pydantic import InstanceOf

from console.errors import Refusal
from console.game import Game
from console.i18n import _
from console.session.commands import Command
from console.session.position import Position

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
