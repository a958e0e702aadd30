"""All that a session stores. Every change is one durable commit to its file.

Everything is also kept in memory. So when the disk fails, play goes on, and the whole can be written again.
"""

import os
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from threading import Event
from typing import Self

from console.errors import BadFile, cause_of
from console.i18n import _
from console.storage import session_file
from console.storage.entries import Entry, leads_to
from console.storage.files import move, real, replacing
from console.storage.session_file import (
    APPLICATION_ID,
    FORMAT,
    SIZE_LIMIT,
    SUFFIX,
    cause_in_words,
    damaged,
    first_action_stamp,
    in_use,
    read_record,
)

__all__ = [
    "APPLICATION_ID",
    "FORMAT",
    "SIZE_LIMIT",
    "SUFFIX",
    "Entry",
    "Journal",
    "damaged",
    "first_action_stamp",
    "in_use",
    "read_record",
]

RUNNING_RECORDS = ("cover", "clock")
"""These change by themselves, so an older value of one is nobody's work."""


class _Flush:
    """The slow end of a commit, with how many entries and which records it brings to the disk."""

    def __init__(self, database: sqlite3.Connection, entries: int, records: set[str]) -> None:
        self.database, self.entries, self.records = database, entries, records
        self.mark: int | None = None
        self.error: sqlite3.Error | None = None
        self._work: Future[None] | None = None
        self._begun = Event()

    def begin(self, worker: Executor | None) -> None:
        if worker is None:
            self._commit()
        else:
            self._work = worker.submit(self._commit)
            # Waiting hands it the interpreter, which it needs for a moment to get started.
            self._begun.wait()

    def wait(self) -> None:
        if self._work is not None:
            self._work.result()

    def _commit(self) -> None:
        self._begun.set()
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
        self.news: str | None = None
        """What was found in the file's place and put right. Whoever tells the facilitator clears it."""
        self.before_setting_aside: Callable[[Path, Path], None] | None = None
        """Is told the session's path, and the one that another version is about to get."""
        self._database: sqlite3.Connection | None = None
        self._inode = 0
        self._mark: int | None = None
        self._entries_saved = 0
        self._records_unsaved: set[str] = set()
        self._records_outdated: set[int] = set()
        self._must_rewrite = False
        self._replaced = False
        self._find_first_path: Callable[[], Path] | None = None
        self._next_commit_aside = False
        self._flush: _Flush | None = None
        self._worker: Executor | None = None

    @classmethod
    def open(cls, path: Path, *, read_only: bool = False) -> Self:
        """A file that cannot be written still opens, with `trouble` saying so.

        One in an earlier format is left as it is until the first commit, which writes it anew.
        """
        journal = cls()
        session_file.check_structure(path)
        if not read_only:
            journal._attach(path)
        try:
            journal.entries, journal.records, journal._mark, version = session_file.read_contents(path)
        except Exception:
            journal.close()
            raise
        journal._entries_saved = len(journal.entries)
        journal._must_rewrite = not read_only and version < FORMAT
        return journal

    def put(self, name: str, value: str | None) -> None:
        """Sets or removes a record. It reaches the file with the next commit."""
        if (old := self.records.get(name)) == value:
            return
        if old is not None and name not in RUNNING_RECORDS:
            self._records_outdated.add(hash((name, old)))
        if value is None:
            del self.records[name]
        else:
            self.records[name] = value
        self._records_unsaved.add(name)

    def commit(self) -> None:
        """Never raises: a failure is left in `trouble`, and what is unsaved is tried again next time."""
        self._finish_commit()
        aside, self._next_commit_aside = self._next_commit_aside, False
        if self._must_rewrite:
            self._rewrite()
        elif self._database is not None and self._file_is_as_we_left_it(self._database):
            self._commit_changes(self._database, aside=aside)

    def commit_and_verify(self) -> None:
        """The last commit before memory is given up. It reads the file back, and mends at once what it finds."""
        self.commit()
        if self._database is not None and self.path is not None and not self.trouble:
            try:
                session_file.check_structure(self.path)
                found = session_file.read_contents(self.path)
                sound = found.records == self.records and leads_to(self.entries, found.entries)
            except BadFile as error:
                sound = _may_pass(error)
            if not sound:
                self._note_replaced()
        if self._replaced:
            self._rewrite()

    @contextmanager
    def committing_aside(self) -> Iterator[None]:
        """The block works on while its first commit waits for the disk. It must show nothing until it has ended."""
        self._next_commit_aside = True
        try:
            yield
        finally:
            self._next_commit_aside = False
            self._finish_commit()

    def save_as(self, path: Path, like: Path | None = None) -> None:
        """Writes everything to a new file, whole or not at all, and goes on there. It is as private as the last."""
        self._finish_commit()
        in_place = self.path is not None and real(path) == real(self.path)
        if not (in_place and self._database is not None) and in_use(path):
            raise BadFile(path, session_file.in_use_message())
        with replacing(path, like or self.path) as draft:
            try:
                mark = session_file.fill(draft, self.entries, self.records)
            except sqlite3.Error as error:
                raise BadFile(path, cause_in_words(error)) from error
            if in_place:
                # Windows renames nothing over an open file.
                self._detach()
                self._must_rewrite = True
            # A journal left by the file that is being replaced would be rolled into the new one.
            session_file.rollback_path(path).unlink(missing_ok=True)
        self.close()
        self._entries_saved, self._records_unsaved, self._mark, self.trouble = len(self.entries), set(), mark, None
        self._attach(path)

    def save_when_possible(self, find_path: Callable[[], Path]) -> None:
        """Gives a new session its file. Never raises: a failure is left in `trouble`, and each commit tries again."""
        self._find_first_path, self._must_rewrite = find_path, True
        self.commit()

    def close(self) -> None:
        self._detach()
        self._must_rewrite, self._replaced, self._find_first_path = False, False, None

    def _detach(self) -> None:
        self._finish_commit()
        if self._worker is not None:
            self._worker.shutdown()
            self._worker = None
        if self._database is not None:
            with suppress(sqlite3.Error):
                self._database.rollback()
                if not self._replaced:
                    self._database.execute("PRAGMA journal_mode = DELETE")
            self._database.close()
            self._database = None

    def _attach(self, path: Path) -> None:
        self.path, self._worker = path, ThreadPoolExecutor(1, "commit")
        try:
            self._inode = _inode(path)
            self._database = session_file.connect(path, "mode=rw")
            self._database.execute("PRAGMA busy_timeout = 100")
            # A rollback journal and no write-ahead log, so that the one file is always whole.
            self._database.execute("PRAGMA journal_mode = TRUNCATE")
            self._database.execute("PRAGMA synchronous = FULL")
            self._database.execute("PRAGMA secure_delete = ON")
            session_file.claim(self._database, path)
            self._database.execute("PRAGMA busy_timeout = 1000")
        except sqlite3.Error as error:
            self.trouble = cause_in_words(error)
            if session_file.is_busy(error):
                self._detach()
                self._must_rewrite = True
                raise BadFile(path, session_file.in_use_message()) from error
            self._must_rewrite = self._database is None

    def _file_is_as_we_left_it(self, database: sqlite3.Connection) -> bool:
        assert self.path is not None
        if not os.path.exists(self.path):  # noqa: PTH110 - Path.exists raises for a folder that is closed to us
            self.trouble = _("The file or its folder is no longer there.")
            return False
        if _inode(self.path) != self._inode or session_file.read_mark(database) != self._mark:
            self._note_replaced()
            return False
        return True

    def _note_replaced(self) -> None:
        """The next commit writes the file anew, which gives the other program a moment to finish."""
        self._must_rewrite = self._replaced = True
        self.trouble = session_file.replaced_message()
        self._detach()

    def _commit_changes(self, database: sqlite3.Connection, *, aside: bool) -> None:
        if self._entries_saved == len(self.entries) and not self._records_unsaved and not self.trouble:
            return
        self._flush = flush = _Flush(database, len(self.entries), self._records_unsaved)
        self._records_unsaved = set()
        try:
            session_file.lock(database)
            changed = {name: self.records.get(name) for name in flush.records}
            flush.mark = session_file.write(database, self.entries[self._entries_saved :], changed)
        except sqlite3.Error as error:
            flush.error = error
        else:
            flush.begin(self._worker if aside else None)
        if not aside:
            self._finish_commit()

    def _finish_commit(self) -> None:
        flush, self._flush = self._flush, None
        if flush is None:
            return
        flush.wait()
        if flush.error is None:
            self._entries_saved, self._mark, self.trouble = flush.entries, flush.mark, None
        else:
            self._records_unsaved |= flush.records
            self.trouble = cause_in_words(flush.error)
        with suppress(sqlite3.Error):
            flush.database.rollback()
            session_file.lock(flush.database)

    def _rewrite(self) -> None:
        replaced = self._replaced
        try:
            if self._find_first_path is not None:
                self.save_as(self._find_first_path())
            elif self.path is not None:
                # Only a file that has just been read, and is still locked, is sure to hold nothing new.
                if self._database is None or self.trouble:
                    self._set_aside_other_work(self.path)
                self.save_as(self.path)
        except BadFile as error:
            self.trouble = error.cause
        else:
            if replaced and not self.news:
                self.news = _("Another program put an older version in this session's place. All is saved again.")

    def _set_aside_other_work(self, path: Path) -> None:
        """What is in the file's place may be newer work from another laptop, and that is never written over."""
        if self._database is None and in_use(path):
            raise BadFile(path, session_file.in_use_message())
        place = real(path)
        try:
            if not place.exists() or not place.stat().st_size or self._has_all_of(path):
                return
            names = (place.with_stem(f"{place.stem}-other-{number}") for number in count(1))
            aside = next(name for name in names if not name.exists())
            if self.before_setting_aside:
                self.before_setting_aside(path, aside)
            move(place, aside)
        except OSError as error:
            raise BadFile(path, cause_of(error)) from error
        text = _("Another program put a different file in this session's place. That one is now {path}.")
        self.news = text.format(path=aside)

    def _has_all_of(self, path: Path) -> bool:
        try:
            found = session_file.read_contents(path)
        except BadFile as error:
            if _may_pass(error):
                raise
            return False
        return leads_to(found.entries, self.entries) and all(
            name in RUNNING_RECORDS or self.records.get(name) == value or hash((name, value)) in self._records_outdated
            for name, value in found.records.items()
        )


def _may_pass(error: BadFile) -> bool:
    """Whether the file was only out of reach, which says nothing of what it holds."""
    return isinstance(error.__cause__, OSError | sqlite3.OperationalError)


def _inode(path: Path) -> int:
    try:
        return path.stat().st_ino
    except OSError:
        return 0
