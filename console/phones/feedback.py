"""Adds one phone's closing feedback to the session's totals."""

from typing import TYPE_CHECKING

from console.debrief.feedback import add_feedback
from console.session.command import Command
from console.session.debrief_record import RECORD, Debrief, record_of
from console.session.position import Position

if TYPE_CHECKING:
    from console.session import Session


class CountFeedback(Command):
    answers: dict[str, str]
    changes = ("record",)

    @property
    def record_name(self) -> str:
        return RECORD

    def check(self, at: Position) -> str:
        add_feedback(Debrief(), self.answers)
        return ""

    def run(self, session: "Session", table: int) -> None:
        session.keep(RECORD, add_feedback(record_of(session), self.answers))
