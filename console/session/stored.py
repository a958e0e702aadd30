"""What a session holds, and how it gets from its journal and back into it."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime, timedelta
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import AwareDatetime

from console.game import Answer, Fact, Game
from console.game.history import History
from console.model import Frozen, HeadCount, Name, validated
from console.packs import Wording
from console.session.clock import Clock, ClockState, Time
from console.session.notes import Note
from console.session.reading import read_tables
from console.session.table import record_name, step_of
from console.storage.journal import Entry, Journal
from console.storage.library import COVER, Cover, new_session_path
from console.storage.twins import note_twins

Record = TypeVar("Record", bound=Frozen)

HEARTBEAT = 10.0
"""Seconds between saves of a clock that merely runs: the most that a crash can take off it."""


class Details(Frozen):
    started: AwareDatetime
    group: Name = ""
    wording: Wording = "school"
    language: Name = ""
    """The group's. Empty where it is whatever the facilitator's is."""
    kind: Literal["real", "example", "rehearsal"] = "real"
    people: HeadCount | None = None
    """How many took part, where the facilitator has said so."""
    planned: date | None = None
    """The day that it is planned for."""


class StoredSession:
    def __init__(self, game: Game[Any], journal: Journal, time: Time) -> None:
        """Reads what the journal holds. It never replays the rules, so a later fix to them changes no old game."""
        self.journal = journal
        self.time = time
        self.details = Details.model_validate_json(journal.records["details"])
        started = self.details.started
        self.tables = read_tables(journal, game)
        self.logged = [step_of(entry, None) for entry in journal.entries if entry.kind == "log"]
        notes = (Note.model_validate_json(value) for name, value in journal.records.items() if name.startswith("note/"))
        self.notes = {note.number: note for note in sorted(notes, key=lambda note: note.number)}
        self.clock = Clock(ClockState.model_validate_json(journal.records["clock"]), game.agenda, time)
        self.clock.day = self.details.planned
        self._follow_tables()
        self._numbers = count(max([journal.entries[-1].number, *self.notes]) + 1)
        self._last_save = time.steady()
        self._trouble_retried = False
        journal.before_setting_aside = lambda own, other: note_twins(game.id, started, earlier=other, later=own)

    @property
    def game(self) -> Game[Any]:
        return self.tables[0].game

    @property
    def history(self) -> History:
        return self.tables[0].history

    @property
    def state(self) -> Any:
        return self.history.steps[-1].state

    @property
    def began(self) -> datetime | None:
        """When the group began to play, which may be days after the set-up. None if it never did."""
        if stamps := [one.history.steps[1].stamp for one in self.tables if len(one.history.steps) > 1]:
            return min(stamps)
        return next((note.stamp for note in self.notes.values() if note.at > 0), None)

    @property
    def held(self) -> datetime:
        """The day and time that the session is listed and reported under."""
        return self.began or self._planned_start or self.details.started

    @property
    def _planned_start(self) -> datetime | None:
        """Only the time to end at tells the time of day."""
        if (day := self.details.planned) is None:
            return None
        bell = self.clock.state.bell
        like = bell.at - timedelta(minutes=self.game.agenda.total) if bell else self.details.started
        return datetime.combine(day, like.timetz())

    def save_as(self, path: Path) -> None:
        self._put_running_records(closed=False)
        if self.journal.path is not None:
            # Noted first, so that erasing also finds the draft that a crash may leave there.
            note_twins(self.game.id, self.details.started, earlier=self.journal.path, later=path)
        self.journal.save_as(path)

    def save_in_library(self) -> None:
        """Gives a new session its file. If that fails, `journal.trouble` says why until a later try succeeds."""
        self._put_running_records(closed=False)
        self.journal.save_when_possible(partial(new_session_path, self.game.id, self.details.started))

    def close(self) -> None:
        self.clock.tick()
        self._put_running_records(closed=True)
        self.journal.commit_and_verify()
        self.journal.close()

    def set_details(self, **changes: Any) -> None:
        self.details = validated(Details, {**dict(self.details), **changes})
        self.clock.day = self.details.planned
        self.keep("details", self.details)

    def keep(self, name: str, record: Frozen) -> None:
        """Stores something that stands outside undo, such as the debrief."""
        with self._changing():
            self.journal.put(name, record.model_dump_json())

    def kept(self, name: str, shape: type[Record]) -> Record | None:
        stored = self.journal.records.get(name)
        return None if stored is None else shape.model_validate_json(stored)

    # To and from the journal

    @contextmanager
    def _changing(self) -> Iterator[None]:
        self.clock.tick()
        yield
        self._follow_tables()
        self._save()

    def _follow_tables(self) -> None:
        self.clock.game_over = all(one.over for one in self.tables)
        for one in self.tables:
            one.tidy_props(self.clock.state.played)

    def _save(self) -> None:
        self._put_running_records(closed=False)
        self._commit()
        self._trouble_retried = False

    def _commit(self) -> None:
        self.journal.commit()
        self._last_save = self.time.steady()

    def _put_running_records(self, *, closed: bool) -> None:
        outcome = self.game.outcome(self.state)
        cover = Cover(
            game=self.game.id,
            title=self.game.pack.title,
            group=self.details.group,
            started=self.details.started.isoformat(),
            kind=self.details.kind,
            stage=self.clock.state.stage,
            turn=self.game.turn(self.state),
            outcome=outcome.id if outcome else None,
            closed=closed,
            began=began.isoformat() if (began := self.began) else None,
            sittings=len(self.clock.state.later_sittings) + 1,
            planned=planned.isoformat() if (planned := self._planned_start) else None,
            ends=f"{bell.at:%H:%M}" if (bell := self.clock.state.bell) else "",
            packed=self.clock.state.packed is not None,
        )
        self.journal.put(COVER, json.dumps(cover._asdict()))
        self.journal.put("clock", self.clock.state.model_dump_json())
        for one in self.tables:
            self.journal.put(record_name("props", one.number), one.props.model_dump_json())

    def _new_entry(self, kind: str, table: int, action: Answer | None = None, facts: Sequence[Fact] = ()) -> Entry:
        here, stamp = self.tables[table], self.time.wall().isoformat()
        told = () if action is None else (json.dumps(action), json.dumps(facts))
        entry = Entry(next(self._numbers), kind, self.clock.state.played, stamp, *told)
        return entry._replace(table=table, turn=here.game.turn(here.state))
