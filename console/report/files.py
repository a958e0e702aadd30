"""From a document to a file, whole or not at all."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from console import i18n
from console.errors import BadFile, Invalid
from console.i18n import _
from console.progress import counted, reached
from console.report.cautions import cautions
from console.report.compose import Composed, compose, funder_document, require_table
from console.report.document import Copy, Document, Paper
from console.report.letterhead import LETTERHEAD, Letterhead
from console.report.names import SHARING, Mention, Sharing
from console.report.tally import Remarks, Totals
from console.session import Session
from console.session.debrief_record import record_of
from console.storage.files import write_whole
from console.storage.journal import damaged

FORMATS = ("pdf", "docx", "html", "csv")
"""Each is a file's ending, and the name of the module here that writes it."""
_MOST_FILES_LISTED = 5


class Exported(NamedTuple):
    mentions: tuple[Mention, ...]
    remarks: list[str]
    """What the report leaves out or cannot show, in whole sentences for the facilitator."""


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
    table: int | None = None,
) -> tuple[Mention, ...]:
    """The format follows the file's ending. Returns the shared texts in which a player seems to be named."""
    return _export(iter(sessions), output, copy, language, paper, table=table).mentions


def export_files(
    sessions: Sequence[Path],
    output: Path,
    *,
    copy: Copy = "participants",
    language: str | None = None,
    paper: Paper = "a4",
) -> tuple[Mention, ...]:
    """The session files are only read, and one that is named twice counts once."""
    return report_on_files(sessions, output, copy=copy, language=language, paper=paper).mentions


def report_on_files(
    sessions: Sequence[Path],
    output: Path,
    *,
    copy: Copy = "participants",
    language: str | None = None,
    paper: Paper = "a4",
    skip_unreadable: bool = False,
    table: int | None = None,
) -> Exported:
    """As `export_files`, with all that there is to tell. It can be watched and cancelled through `console.progress`.

    With `skip_unreadable`, a file that does not open is left out and listed, unless none opens.
    """
    files = {_identity(path): path for path in sessions}
    if _identity(output) in files and _identity(output) != output:
        raise BadFile(output, _("This is one of the sessions, and a report never replaces one."))
    own_language = i18n.current_language()
    unread: list[BadFile] = []

    def opened() -> Iterator[Session]:
        for path in counted(files.values()):
            # A complaint about a file is for the facilitator, whatever the report's language.
            with i18n.language(own_language):
                try:
                    session = _open(path)
                except BadFile as error:
                    if not skip_unreadable:
                        raise
                    unread.append(BadFile(error.path, error.cause))
                    continue
            yield session
        if unread and len(unread) == len(files):
            raise unread[0]

    finished = partial(reached, len(files), len(files))
    mentions, remarks = _export(opened(), output, copy, language, paper, finished, unread, table)
    return Exported(mentions, [*remarks, *map(str, unread[:_MOST_FILES_LISTED])])


def export_funder_report(sessions: Sequence[Path], output: Path, paper: Paper = "a4") -> None:
    export_files(sessions, output, copy="funder", language=i18n.current_language(), paper=paper)


def suggested_name(session: Session, copy: Copy, kind: str, table: int | None = None) -> str:
    """It holds nothing that anyone typed."""
    which = "" if table is None else f"-table-{table + 1}"
    return f"{session.game.id}-{session.held:%Y-%m-%d-%H%M}-{copy}{which}.{kind}"


def _export(
    sessions: Iterator[Session],
    output: Path,
    copy: Copy,
    language: str | None,
    paper: Paper,
    before_writing: Callable[[], object] = lambda: None,
    unread: Sequence[BadFile] = (),
    table: int | None = None,
) -> Exported:
    """A funder's report lets go of each session once it has counted it. `unread` fills as `sessions` is read."""
    kind = format_of(output)
    if (first := next(sessions, None)) is None:
        raise Invalid(_("A report needs at least one session."))
    if table is not None:
        require_table([first], copy, table)
    with i18n.language(language or first.group_language):
        if copy == "funder":
            tally, kept = Totals(chain([first], sessions)), []
            tally.unreadable = len(unread)
            composed, left_out = Composed(funder_document(tally, paper, typeset=kind == "pdf"), ()), tally.remarks
        else:
            kept = [first, *sessions]
            composed, left_out = compose(kept, copy, paper, table), Remarks()
    document, mentions = composed
    remarks = [*left_out.sentences(), *cautions(document, kept, copy, kind)]
    written = render(document, kind)
    before_writing()
    write_whole(output, written)
    return Exported(() if kind == "csv" else mentions, remarks)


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
