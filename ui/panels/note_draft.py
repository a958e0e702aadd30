"""A note that is typed but not yet entered waits in the session's file, so that a crash does not lose it."""

from contextlib import suppress

from console.errors import Invalid
from console.notes import NoteContent
from console.session import Session

DRAFT = "note-draft"


def drop_draft(session: Session) -> None:
    """It leaves the file with the next commit, so a draft and the note made of it are never there together."""
    session.journal.put(DRAFT, None)


def enter_left_draft(session: Session) -> bool:
    """Whether there was one."""
    with suppress(ValueError, Invalid):
        if (draft := session.kept(DRAFT, NoteContent)) is not None:
            drop_draft(session)
            session.add_note(**dict(draft))
            return True
    return False
