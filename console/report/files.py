"""From a document to a file, whole or not at all."""

from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from pydantic import ValidationError

from console import i18n
from console.debrief.record import record_of
from console.errors import BadFile, Invalid
from console.files import write_whole
from console.i18n import _
from console.journal import damaged
from console.report.compose import compose
from console.report.document import Copy, Document, Paper
from console.report.letterhead import LETTERHEAD, Letterhead
from console.report.names import SHARING, Mention, Sharing
from console.session import Session

FORMATS = ("pdf", "docx", "html", "csv")
"""Each is a file's ending, and the name of the module here that writes it."""


def render(document: Document, kind: str) -> bytes:
    written: bytes = import_module(f"console.report.{kind}").write(document)
    return written


def format_of(output: Path) -> str:
    kind = output.suffix.lower().removeprefix(".")
    kind = "html" if kind == "htm" else kind
    if kind not in FORMATS:
        raise BadFile(output, _("A report's name must end in .pdf, .docx, .html or .csv."))
    return kind


def export(
    sessions: Sequence[Session],
    output: Path,
    *,
    copy: Copy = "participants",
    language: str | None = None,
    paper: Paper = "a4",
) -> tuple[Mention, ...]:
    """The format follows the file's ending. Returns the shared texts in which a player seems to be named."""
    kind = format_of(output)
    with i18n.language(language or sessions[0].group_language):
        document, mentions = compose(sessions, copy, paper)
    write_whole(output, render(document, kind))
    return () if kind == "csv" else mentions


def export_files(
    sessions: Sequence[Path],
    output: Path,
    *,
    copy: Copy = "participants",
    language: str | None = None,
    paper: Paper = "a4",
) -> tuple[Mention, ...]:
    """The session files are only read, and one that is named twice counts once."""
    if not sessions:
        raise Invalid(_("A report needs at least one session."))
    files = {_identity(path): path for path in sessions}
    if _identity(output) in files and _identity(output) != output:
        raise BadFile(output, _("This is one of the sessions, and a report never replaces one."))
    format_of(output)
    opened = [_open(path) for path in files.values()]
    return export(opened, output, copy=copy, language=language, paper=paper)


def export_funder_report(sessions: Sequence[Path], output: Path, paper: Paper = "a4") -> None:
    export_files(sessions, output, copy="funder", language=i18n.current_language(), paper=paper)


def suggested_name(session: Session, copy: Copy, kind: str) -> str:
    """It holds nothing that anyone typed."""
    return f"{session.game.id}-{session.details.started:%Y-%m-%d-%H%M}-{copy}.{kind}"


def _identity(path: Path) -> object:
    """The same for every way of naming one file; the path itself where there is no such file."""
    with suppress(OSError):
        status = path.stat()
        return (status.st_dev, status.st_ino or path.resolve())
    return path


def _open(path: Path) -> Session:
    session = Session.open(path, read_only=True)
    try:
        record_of(session)
        session.kept(LETTERHEAD, Letterhead)
        session.kept(SHARING, Sharing)
    except ValidationError as error:
        raise BadFile(path, damaged()) from error
    return session
