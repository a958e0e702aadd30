"""Everything that a phone can send."""

from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints, TypeAdapter

from console.model import Frozen, Id, Whole
from console.session.notes import NoteContent

Short = Annotated[str, StringConstraints(max_length=100)]
Mark = Literal["no", "maybe", "yes"]


class Hello(Frozen):
    key: Short = ""
    token: Short = ""
    code: Short = ""
    """A pairing code, or a team-mate's invitation."""
    languages: tuple[Short, ...] = Field((), max_length=30)


class Sit(Frozen):
    ask: Literal["sit"]
    seat: Whole


class Speak(Frozen):
    ask: Literal["language"]
    code: Short


class Switch(Frozen):
    ask: Literal["watch", "share"]
    on: bool


class PutMark(Frozen):
    ask: Literal["mark"]
    card: Id
    mark: Mark | None


class Feedback(Frozen):
    ask: Literal["feedback"]
    answers: dict[Id, Id] = Field(max_length=10)


class Act(Frozen):
    ask: Literal["act"]
    action: dict[str, Any]


class Command(Frozen):
    ask: Literal[
        "start", "undo", "redo", "pause", "resume", "extend", "shorten", "count-gap", "drop-gap", "debrief", "restore"
    ]


class Remind(Frozen):
    ask: Literal["reminders"]
    minutes: tuple[Annotated[int, Field(ge=1, le=600)], ...] = Field(max_length=20)


class AddNote(Frozen):
    ask: Literal["note"]
    note: NoteContent


class DeleteNote(Frozen):
    ask: Literal["delete-note"]
    number: Whole


Errand = Feedback | Act | Command | Remind | AddNote | DeleteNote
"""What only the session's own thread can do."""


class Request(Frozen):
    number: Whole
    """Rises with each request over one connection, so that a repeat is known."""
    revision: Whole
    """Of the page that the person was looking at."""
    body: Annotated[Sit | Speak | Switch | PutMark | Errand, Field(discriminator="ask")]


HELLO = TypeAdapter(Hello)
REQUEST = TypeAdapter(Request)
