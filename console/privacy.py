"""Looking after the people in past sessions: finding them, taking them out, and erasing a session for good."""

import json
import os
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from console.errors import BadFile, cause_of
from console.files import MEGABYTE
from console.games import FOLDERS
from console.i18n import _
from console.journal import SUFFIX, Journal, in_use
from console.library import COVER, read_cover
from console.phones.place import roster_path

DAYS_IN_A_MONTH = 365.25 / 12


def folded(text: str) -> str:
    """For comparing without regard to case or accents."""
    return "".join(one for one in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(one))


def typed_text(path: Path) -> str:
    """All that was typed into a session, folded for searching."""
    records = Journal.open(path, read_only=True).records
    typed = (value for name, value in records.items() if name.split("/")[0] in ("setup", "details", "note", "debrief"))
    try:
        return folded("\n".join(text for value in typed for text in _strings(json.loads(value))))
    except (ValueError, RecursionError):
        return ""


def overdue(paths: Iterable[Path], months: int, now: datetime) -> list[Path]:
    """Those played more than that many months ago. No months means no limit, and an unreadable file is never due."""
    due = []
    for path in paths if months > 0 else ():
        with suppress(BadFile):
            if (now - read_cover(path).held.astimezone()) / timedelta(days=DAYS_IN_A_MONTH) > months:
                due.append(path)
    return due


def anonymise(path: Path) -> None:
    """Keeps the game, the clock, tags and counts. Typed text goes whole: a nickname cannot be told from a word."""
    from console.debrief.record import RECORD, Debrief, Talk, record_of
    from console.session import Session

    _require_ours_to_change(path)
    session = Session.open(path, read_only=True)
    debrief, old = record_of(session), session.journal.records
    # Built by adding, so that a record which a later release brings is not carried over unseen.
    journal = Journal()
    journal.entries = session.journal.entries
    journal.records = {name: old[name] for name in ("game", "pack", "clock", "letterhead") if name in old}
    journal.records["setup"] = session.game.without_names().setup.model_dump_json()
    journal.records["details"] = session.details.model_copy(update={"group": ""}).model_dump_json()
    journal.records[COVER] = json.dumps(read_cover(path)._replace(group="", closed=True)._asdict())
    for number, note in session.notes.items():
        journal.records[f"note/{number}"] = note.model_copy(update={"text": "", "player": None}).model_dump_json()
    if RECORD in old:
        journal.records[RECORD] = Debrief(
            moments=debrief.moments,
            talk={key: Talk(asked=talk.asked) for key, talk in debrief.talk.items()},
            last_number=debrief.last_number,
            feedback=debrief.feedback,
            spent=debrief.spent,
        ).model_dump_json()
    # The new file is whole before the old one is touched, so a crash leaves at least one of them.
    fresh = path.with_name(f"anonymous-{os.urandom(4).hex()}{SUFFIX}")
    journal.save_as(fresh)
    journal.close()
    erase(path)
    try:
        fresh.replace(path)
    except OSError as error:
        raise BadFile(fresh, cause_of(error)) from error


def erase(path: Path) -> None:
    """Overwrites the bytes before removing the file."""
    _require_ours_to_change(path)
    files = [Path(f"{path}-journal"), path]
    with suppress(BadFile):
        cover = read_cover(path)
        if cover.game in FOLDERS:
            files.insert(0, roster_path(cover.game, datetime.fromisoformat(cover.started)))
    try:
        for file in filter(Path.is_file, files):
            with file.open("r+b") as stream:
                size = file.stat().st_size
                for start in range(0, size, MEGABYTE):
                    stream.write(bytes(min(MEGABYTE, size - start)))
                stream.flush()
                os.fsync(stream.fileno())
            file.unlink()
    except OSError as error:
        raise BadFile(path, cause_of(error)) from error


def _require_ours_to_change(path: Path) -> None:
    if in_use(path):
        raise BadFile(path, _("This session is open in a Tableside window. Close it first."))
    if path.exists() and not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)):
        raise BadFile(path, _("The file or its folder is read-only."))


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _strings(inner)
