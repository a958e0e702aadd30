"""The session file: one SQLite database, to which every change is one durable commit.

Everything is also kept in memory. So when the disk fails, play goes on, and the whole can be written elsewhere.
"""

import os
import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import Thread
from typing import Any, NamedTuple, Self

from console.errors import BadFile, cause_of
from console.files import MEGABYTE, replacing, too_large
from console.i18n import _

SUFFIX = ".tableside"
FORMAT = 1
APPLICATION_ID = int.from_bytes(b"TBLS")
SIZE_LIMIT = 200 * MEGABYTE
_TO_TAKE_THE_LOCK_BACK = 0.05

_TABLES = {
    "CREATE TABLE entries (number INTEGER PRIMARY KEY, kind TEXT NOT NULL, at REAL NOT NULL, stamp TEXT NOT NULL,"
    " action TEXT, facts TEXT, state TEXT, checksum INTEGER NOT NULL)",
    "CREATE TABLE records (name TEXT PRIMARY KEY, value TEXT NOT NULL, checksum INTEGER NOT NULL)",
}


class Entry(NamedTuple):
    """What is only ever appended: the start, an action, an undo, a redo or a line for the log."""

    number: int
    kind: str
    at: float
    stamp: str
    action: str | None = None
    facts: str | None = None
    state: str | None = None


class _Flush:
    """The slow end of a commit, with how many entries and which records it brings to the disk."""

    def __init__(self, database: sqlite3.Connection, entries: int, records: set[str]) -> None:
        self.database, self.entries, self.records = database, entries, records
        self.error: sqlite3.Error | None = None
        self._thread: Thread | None = None

    def begin(self, *, aside: bool) -> None:
        if aside:
            self._thread = Thread(target=self._commit, name="commit")
            self._thread.start()
        else:
            self._commit()

    def wait(self) -> None:
        if self._thread is not None:
            self._thread.join()

    def _commit(self) -> None:
        try:
            # Not execute("COMMIT"), which needs the interpreter back several times on its way.
            self.database.commit()
        except sqlite3.Error as error:
            self.error = error


class Journal:
    def __init__(self) -> None:
        self.path: Path | None = None
        self.entries: list[Entry] = []
        self.records: dict[str, str] = {}
        self.trouble: str | None = None
        """Why the file is behind, while it is."""
        self._database: sqlite3.Connection | None = None
        self._entries_saved = 0
        self._records_unsaved: set[str] = set()
        self._next_commit_aside = False
        self._flush: _Flush | None = None

    @classmethod
    def open(cls, path: Path, *, read_only: bool = False) -> Self:
        """A file that cannot be written still opens, with `trouble` saying so."""
        journal = cls()
        with _reading(path) as database:
            if database.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise BadFile(path, damaged())
        if not read_only:
            journal._attach(path)
        try:
            with _reading(path) as database:
                entries = database.execute("SELECT * FROM entries ORDER BY number")
                journal.entries = [Entry(*_unsealed(path, row)) for row in entries]
                journal.records = dict(_unsealed(path, row) for row in database.execute("SELECT * FROM records"))
        except BadFile:
            journal.close()
            raise
        journal._entries_saved = len(journal.entries)
        return journal

    def put(self, name: str, value: str | None) -> None:
        """Sets or removes a record. It reaches the file with the next commit."""
        if self.records.get(name) == value:
            return
        if value is None:
            del self.records[name]
        else:
            self.records[name] = value
        self._records_unsaved.add(name)

    def commit(self) -> None:
        """Never raises: a failure is left in `trouble`, and what is unsaved is tried again next time."""
        self._finish_commit()
        aside, self._next_commit_aside = self._next_commit_aside, False
        if self._database is None or self.path is None:
            return
        if self._entries_saved == len(self.entries) and not self._records_unsaved:
            return
        if not os.path.exists(self.path):  # noqa: PTH110 - Path.exists raises for a folder that is closed to us
            self.trouble = _("The file or its folder is no longer there.")
            return
        self._flush = flush = _Flush(self._database, len(self.entries), self._records_unsaved)
        self._records_unsaved = set()
        try:
            _lock(self._database)
            self._write(self._database, self._entries_saved, flush.records)
        except sqlite3.Error as error:
            flush.error = error
        else:
            flush.begin(aside=aside)
        if not aside:
            self._finish_commit()

    @contextmanager
    def committing_aside(self) -> Iterator[None]:
        """The block works on while its first commit waits for the disk. It must show nothing until it has ended."""
        self._next_commit_aside = True
        try:
            yield
        finally:
            self._next_commit_aside = False
            self._finish_commit()

    def save_as(self, path: Path) -> None:
        """Writes everything to a new file, whole or not at all, and goes on there."""
        self._finish_commit()
        if in_use(path):
            raise BadFile(path, _in_use_message())
        with replacing(path) as draft:
            try:
                with closing(_connect(draft, "mode=rw")) as database:
                    database.execute("PRAGMA journal_mode = MEMORY")
                    database.execute("BEGIN")
                    database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                    database.execute(f"PRAGMA user_version = {FORMAT}")
                    for table in sorted(_TABLES):
                        database.execute(table)
                    self._write(database, 0, set(self.records))
                    database.commit()
            except sqlite3.Error as error:
                raise BadFile(path, _cause(error)) from error
            # A journal left by the file that is being replaced would be rolled into the new one.
            Path(f"{path}-journal").unlink(missing_ok=True)
        self.close()
        self._entries_saved, self._records_unsaved, self.trouble = len(self.entries), set(), None
        self._attach(path)

    def close(self) -> None:
        self._finish_commit()
        if self._database is not None:
            with suppress(sqlite3.Error):
                self._database.rollback()
                self._database.execute("PRAGMA journal_mode = DELETE")
            self._database.close()
            self._database = None

    def _attach(self, path: Path) -> None:
        self.path = path
        try:
            self._database = _connect(path, "mode=rw")
            self._database.execute("PRAGMA busy_timeout = 100")
            # A rollback journal and no write-ahead log, so that the one file is always whole.
            self._database.execute("PRAGMA journal_mode = TRUNCATE")
            self._database.execute("PRAGMA synchronous = FULL")
            self._database.execute("PRAGMA secure_delete = ON")
            _claim(self._database, path)
            self._database.execute("PRAGMA busy_timeout = 1000")
        except sqlite3.Error as error:
            if _code(error) == sqlite3.SQLITE_BUSY:
                self.close()
                raise BadFile(path, _in_use_message()) from error
            self.trouble = _cause(error)

    def _write(self, database: sqlite3.Connection, first_entry: int, names: set[str]) -> None:
        entries = (_sealed(entry._replace(at=float(entry.at))) for entry in self.entries[first_entry:])
        database.executemany("INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?)", entries)
        for name in sorted(names):
            if name in self.records:
                database.execute("INSERT OR REPLACE INTO records VALUES (?, ?, ?)", _sealed((name, self.records[name])))
            else:
                database.execute("DELETE FROM records WHERE name = ?", (name,))

    def _finish_commit(self) -> None:
        flush, self._flush = self._flush, None
        if flush is None:
            return
        flush.wait()
        if flush.error is None:
            self._entries_saved, self.trouble = flush.entries, None
        else:
            self._records_unsaved |= flush.records
            self.trouble = _cause(flush.error)
        with suppress(sqlite3.Error):
            flush.database.rollback()
            _lock(flush.database)


def read_record(path: Path, name: str) -> str | None:
    with _reading(path) as database:
        row = database.execute("SELECT * FROM records WHERE name = ?", (name,)).fetchone()
    return None if row is None else str(_unsealed(path, row)[1])


def first_action_stamp(path: Path) -> str | None:
    with _reading(path) as database:
        row = database.execute("SELECT stamp FROM entries WHERE kind = 'action' ORDER BY number LIMIT 1").fetchone()
    return None if row is None else str(row[0])


def in_use(path: Path) -> bool:
    """Whether some window, of this process or another, has the session open."""
    try:
        _check_header(path)
        with closing(_connect(path, "mode=rw")) as database:
            database.execute("PRAGMA busy_timeout = 0")
            _claim(database, path)
    except BadFile:
        return False
    except sqlite3.Error as error:
        return _code(error) == sqlite3.SQLITE_BUSY
    return False


def damaged() -> str:
    return _("The session file is damaged.")


def _in_use_message() -> str:
    return _("This session is already open in another Tableside window.")


def _sealed(row: tuple[Any, ...]) -> tuple[Any, ...]:
    """SQLite notices damage to its own structure, but not a changed letter inside a text."""
    return (*row, zlib.crc32("\n".join(map(str, row)).encode()))


def _unsealed(path: Path, row: tuple[Any, ...]) -> tuple[Any, ...]:
    if _sealed(row[:-1]) != row:
        raise BadFile(path, damaged())
    return row[:-1]


def _lock(database: sqlite3.Connection) -> None:
    """Between commits the writer stays in an empty transaction, which keeps out other writers but not readers."""
    if not database.in_transaction:
        database.execute("BEGIN IMMEDIATE")


def _claim(database: sqlite3.Connection, path: Path) -> None:
    """A writer is without its lock for a moment after each commit. Where one has left its journal, it gets a chance."""
    _lock(database)
    if os.path.exists(f"{path}-journal"):  # noqa: PTH110
        database.rollback()
        time.sleep(_TO_TAKE_THE_LOCK_BACK)
        _lock(database)


def _connect(path: Path, options: str) -> sqlite3.Connection:
    # The empty authority lets a Windows network path through.
    address = path.absolute().as_uri().removeprefix("file://")
    prefix = "file://" if address.startswith("/") else "file:////"
    uri = f"{prefix}{address}?{options}"
    return sqlite3.connect(uri, uri=True, isolation_level=None, timeout=2, check_same_thread=False)


def _check_header(path: Path) -> None:
    """Looks only through SQLite: closing the file in any other way would drop this process's lock on it."""
    foreign = _("This is not a Tableside session.")
    try:
        size = path.stat().st_size
    except OSError as error:
        raise BadFile(path, cause_of(error)) from error
    if not path.is_file():
        raise BadFile(path, _("This is a folder, not a file.") if path.is_dir() else foreign)
    if size > SIZE_LIMIT:
        raise BadFile(path, too_large(SIZE_LIMIT))
    try:
        with closing(_connect(path, "mode=ro&immutable=1")) as database:
            # Lets the header be read in a file that a crash left shorter than its first page says.
            database.execute("PRAGMA writable_schema = ON")
            (application,) = database.execute("PRAGMA application_id").fetchone()
            (version,) = database.execute("PRAGMA user_version").fetchone()
    except sqlite3.Error as error:
        raise BadFile(path, foreign if _code(error) == sqlite3.SQLITE_NOTADB else _cause(error)) from error
    if application != APPLICATION_ID:
        raise BadFile(path, foreign if size else _("The file is empty."))
    if version > FORMAT:
        cause = _("A newer Tableside saved this session, in format {newer}. This one reads up to format {ours}.")
        raise BadFile(path, cause.format(newer=version, ours=FORMAT))


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    _check_header(path)
    try:
        # Not read-only: after a crash SQLite must be free to roll back the commit that was cut short.
        with closing(_connect(path, "mode=rw")) as database:
            database.execute("BEGIN")
            schema = {sql for (sql,) in database.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL")}
            if schema != _TABLES:
                raise BadFile(path, damaged())
            yield database
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise BadFile(path, _cause(error)) from error


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _cause(error: Exception) -> str:
    if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_READONLY_DBMOVED:
        return _("Another program has moved or replaced the file.")
    match _code(error):
        case sqlite3.SQLITE_FULL:
            return _("The disk is full.")
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_PERM:
            return _("The file or its folder is read-only.")
        case sqlite3.SQLITE_CANTOPEN:
            return _("The file cannot be opened: it or its folder is read-only, or closed to you.")
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return _("Another program is using the file.")
        case sqlite3.SQLITE_IOERR:
            return _("The disk does not take the data: it is full, or has been removed.")
    return damaged()
