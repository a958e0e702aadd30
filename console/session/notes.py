"""The facilitator's private notes. They stand outside undo, but a deleted one can be brought back."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AwareDatetime, Field, StringConstraints

from console.errors import Invalid
from console.i18n import _
from console.model import Frozen, Id, Name, Whole, validated

NOTE_LIMIT = 20_000
DRAFT = "note-draft"
"""The record that holds a note which is typed but not yet entered."""


class NoteContent(Frozen):
    text: Annotated[str, StringConstraints(max_length=NOTE_LIMIT)] = ""
    tags: tuple[Id, ...] = Field((), max_length=10)
    starred: bool = False
    player: Whole | None = None


class Note(NoteContent):
    number: int
    at: float
    stamp: AwareDatetime
    turn: int
    table: int | None = 0
    """None for a note about the whole room."""
    author: Name = ""
    """The co-facilitator who took it. Empty for the facilitator's own."""


def read_note(content: Mapping[str, Any], seats: int) -> NoteContent:
    checked = validated(NoteContent, content)
    if checked.player is not None and not 0 <= checked.player < seats:
        raise Invalid(_("There is no seat {number} in this game.").format(number=checked.player))
    return checked


def tag_labels() -> dict[str, str]:
    """Tags name what can be seen at a table, never a feeling."""
    return {
        "support": _("Support"),
        "conflict": _("Conflict"),
        "delay": _("Delay"),
        "idea": _("Idea"),
    }


def tags_in_words(note: NoteContent) -> list[str]:
    labels = tag_labels()
    return [labels.get(tag, tag) for tag in note.tags]
