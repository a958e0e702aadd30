"""Every change to a session that is no game action. Each says here when it is refused, and what it does."""

from dataclasses import replace
from datetime import timedelta
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field, InstanceOf, field_validator

from console.errors import Refusal, Stale
from console.game import Fact
from console.i18n import _
from console.model import Frozen, Name, Whole
from console.session.clock import Stage
from console.session.command import Command
from console.session.notes import DRAFT, NoteContent, read_note
from console.session.position import Position
from console.session.prop_commands import Count, Peek, Reveal, UseTimer, UseTurnTimer

if TYPE_CHECKING:
    from console.session.sitting import Session

LONGEST_EXTENSION = 600
ONE_SITTING = timedelta(hours=12)


# The history


class Travel(Command):
    do: Literal["undo", "redo"]
    changes = ("game",)
    answers_prompt = True

    def check(self, at: Position) -> str:
        if self.do == "undo" and len(at.recent) == 1:
            raise Refusal(_("There is nothing to undo."))
        if self.do == "redo" and at.redo is None:
            raise Refusal(_("There is nothing to redo."))
        require_no_debrief(at)
        return ""

    def run(self, session: "Session", table: int) -> None:
        (session.undo if self.do == "undo" else session.redo)(table=table)


class Amend(Command):
    """Only playing the later actions again can tell whether it fits, so it is `run` that may refuse it."""

    do: Literal["amend"] = "amend"
    index: Annotated[Whole, Field(ge=0)]
    answer: dict[str, Any] = Field(alias="with")
    changes = ("game",)
    answers_prompt = True

    def run(self, session: "Session", table: int) -> None:
        session.amend(self.index, self.answer, table=table)


# Stages and the clock


class Start(Command):
    do: Literal["start"] = "start"
    changes = ("clock", "page")
    for_the_table = False

    def run(self, session: "Session", table: int) -> None:
        session.presented = replace(session.presented, page="play")
        if session.clock.state.stage == "brief":
            session.enter("play")


class TimeTheBrief(Command):
    """The group is here, or it is not after all. Neither starts the game."""

    do: Literal["begin", "hold"]
    changes = ("clock",)
    for_the_table = False

    def check(self, at: Position) -> str:
        if at.clock.stage != "brief":
            raise Refusal(_("The game has already started."))
        return ""

    def run(self, session: "Session", table: int) -> None:
        session.time_the_brief(self.do == "begin")


class ShowPage(Command):
    """A look ahead stops no clock, and a look back next week starts none."""

    do: Literal["show-page"] = "show-page"
    page: Stage
    changes = ("clock", "page", "props")
    for_the_table = False

    def run(self, session: "Session", table: int) -> None:
        session.presented, stage = replace(session.presented, page=self.page), session.clock.state.stage
        if self.page in ("debrief", "report") and self.page != stage and session.clock.game_over:
            later = session.clock.state.later_sittings
            same_sitting = session.time.wall() - (later[-1].began if later else session.held) < ONE_SITTING
            if same_sitting or stage != "report":
                session.enter(self.page)


class ShowPart(Command):
    do: Literal["show-part"] = "show-part"
    part: Annotated[int, Field(ge=0, le=100)]
    changes = ("part",)
    for_the_table = False

    def run(self, session: "Session", table: int) -> None:
        session.presented = replace(session.presented, part=self.part)


class Pause(Command):
    do: Literal["pause", "resume"]
    changes = ("clock", "timeline")
    for_the_table = False

    def check(self, at: Position) -> str:
        _require_play(at)
        return ""

    def run(self, session: "Session", table: int) -> None:
        session.pause(self.do == "pause")


class Extend(Command):
    do: Literal["extend"] = "extend"
    minutes: Whole
    changes = ("clock", "timeline")
    for_the_table = False

    @field_validator("minutes")
    @classmethod
    def _changes_the_clock(cls, minutes: int) -> int:
        if not 1 <= abs(minutes) <= LONGEST_EXTENSION:
            raise ValueError(_("Add or take off from 1 to {most} minutes.").format(most=LONGEST_EXTENSION))
        return minutes

    def check(self, at: Position) -> str:
        if at.all_over:
            raise Refusal(_("The game is over."))
        if at.clock.limit + self.minutes * 60 <= 0:
            raise Refusal(_("That would take away the game's whole time limit."))
        return ""

    def run(self, session: "Session", table: int) -> None:
        session.extend(self.minutes)


class SettleGap(Command):
    do: Literal["gap"] = "gap"
    counts: bool
    changes = ("clock", "timeline")
    for_the_table = False

    def run(self, session: "Session", table: int) -> None:
        session.settle_gap(counts=self.counts)


class Remind(Command):
    do: Literal["reminders"] = "reminders"
    minutes: tuple[Annotated[int, Field(ge=1, le=600)], ...] = Field(max_length=100)
    changes = ("clock",)
    for_the_table = False

    def run(self, session: "Session", table: int) -> None:
        session.set_reminders(list(self.minutes))


# Notes


class AddNote(Command, NoteContent):
    do: Literal["note"] = "note"
    room: bool = False
    """It is about the whole room, and not about the table at which it is taken."""
    author: Name = ""
    changes = ("timeline",)

    def check(self, at: Position) -> str:
        read_note(self.content, len(at.game.names))
        return ""

    def run(self, session: "Session", table: int) -> None:
        content = {**self.content, "player": None} if self.room else self.content
        session.add_note(table=None if self.room else table, author=self.author, **content)

    @property
    def content(self) -> dict[str, Any]:
        return self.model_dump(include=set(NoteContent.model_fields))


class DeleteNote(Command):
    do: Literal["delete-note"] = "delete-note"
    number: Whole
    changes = ("timeline",)

    def check(self, at: Position) -> str:
        _require_note(any(note.number == self.number for note in at.notes))
        return ""

    def run(self, session: "Session", table: int) -> None:
        session.delete_note(self.number)


class RestoreNote(Command):
    do: Literal["restore-note"] = "restore-note"
    changes = ("timeline",)
    for_the_table = False

    def check(self, at: Position) -> str:
        _require_note(at.can_restore)
        return ""

    def run(self, session: "Session", table: int) -> None:
        session.restore_note()


Written = (
    (Travel | Amend | Start | TimeTheBrief | ShowPage | ShowPart | Pause | Extend | SettleGap | Remind)
    | (UseTimer | Count | UseTurnTimer | Reveal | Peek)
    | (AddNote | DeleteNote | RestoreNote)
)
"""The commands that can be given as plain data, in a script or from a phone. Those below come only from our code."""


class EditNote(Command):
    number: int
    content: NoteContent
    changes = ("timeline",)

    def run(self, session: "Session", table: int) -> None:
        session.edit_note(self.number, **dict(self.content))


class DraftNote(Command):
    """A note that is typed but not yet entered waits in the file, so that a crash does not lose it."""

    content: NoteContent | None
    changes = ()

    def run(self, session: "Session", table: int) -> None:
        if self.content is None:
            # It leaves with the next commit, so that a draft and the note made of it are never stored together.
            session.journal.put(DRAFT, None)
        else:
            session.keep(DRAFT, self.content)


class Keep(Command):
    """Stores something that stands outside undo, such as the debrief."""

    name: str
    record: InstanceOf[Frozen]
    changes = ("record",)

    def run(self, session: "Session", table: int) -> None:
        session.keep(self.name, self.record)

    @property
    def record_name(self) -> str:
        return self.name


class Log(Command):
    fact: InstanceOf[Fact]
    changes = ("timeline",)

    def run(self, session: "Session", table: int) -> None:
        session.log(self.fact, table=table)


class OwnTheStop(Command):
    """The last action was a stop from whoever keeps the table, who may therefore take it back."""

    changes = ("props",)

    def run(self, session: "Session", table: int) -> None:
        session.set_props(table, own_stop=session.tables[table].history.steps[-1].number)


class SetDetails(Command):
    details: dict[str, Any]
    changes = ("record",)

    def run(self, session: "Session", table: int) -> None:
        session.set_details(**self.details)

    @property
    def record_name(self) -> str:
        return "details"


class RenameInStory(Command):
    names: dict[str, Name]
    changes = ("record", "props")

    def run(self, session: "Session", table: int) -> None:
        session.rename_in_story(self.names)

    @property
    def record_name(self) -> str:
        return "setup"


def require_no_debrief(at: Position) -> None:
    """A slip on a phone must not reopen a game that is being talked about."""
    if at.over and at.presented.after_play:
        raise Refusal(_("The debrief has begun. To reopen the game, go back to Play on the console."))


def _require_play(at: Position) -> None:
    if at.all_over:
        raise Refusal(_("The game is over."))
    if at.clock.stage != "play":
        raise Refusal(_("The game has not started yet."))


def _require_note(there: bool) -> None:
    if not there:
        raise Stale(_("That note is no longer there."))
