"""One sitting of a group. Every change goes through here, and is in the file before the call returns."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path
from random import SystemRandom
from typing import Any, Literal, Self, TypeVar

from pydantic import AwareDatetime

from console.errors import BadFile, Damage, Invalid, Stale
from console.game import CHANCE, FACILITATOR, Answer, Fact, Game, Viewer
from console.game.history import History, Step
from console.game.props import Props
from console.game.scene import Scene
from console.i18n import _, current_language
from console.model import Frozen, HeadCount, Name, validated
from console.packs import Wording
from console.packs.retellings import told_as
from console.plugins import game_class
from console.session.amending import replay
from console.session.clock import Clock, ClockState, Stage, Time
from console.session.commands import Part
from console.session.debrief_record import RECORD, record_of
from console.session.deciding import Given, perform
from console.session.notes import Note, NoteContent, read_note
from console.session.position import RECENT_STEPS, Position, Presented
from console.session.reading import read_tables, start_entry, why_it_does_not_open
from console.session.scenes import scene_of
from console.session.table import Table, record_name, step_of
from console.session.time_limit import tell_early_endings_as_stops
from console.session.timeline import step_items, timeline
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


class Session:
    def __init__(self, game: Game[Any], journal: Journal, time: Time) -> None:
        """Reads what the journal holds. It never replays the rules, so a later fix to them changes no old game."""
        self.journal = journal
        self.time = time
        self.random = SystemRandom()
        self.details = Details.model_validate_json(journal.records["details"])
        started = self.details.started
        self.deleted_notes: list[Note] = []
        self.tables = read_tables(journal, game)
        self.logged = [step_of(entry, None) for entry in journal.entries if entry.kind == "log"]
        notes = (Note.model_validate_json(value) for name, value in journal.records.items() if name.startswith("note/"))
        self.notes = {note.number: note for note in sorted(notes, key=lambda note: note.number)}
        self.clock = Clock(ClockState.model_validate_json(journal.records["clock"]), game.agenda, time)
        tell_early_endings_as_stops(self)
        self.presented = Presented(self.clock.state.stage)
        self._follow_tables()
        self._numbers = count(max([journal.entries[-1].number, *self.notes]) + 1)
        self._last_save = time.steady()
        self._trouble_retried = False
        journal.before_setting_aside = lambda own, other: note_twins(game.id, started, earlier=other, later=own)

    @classmethod
    def new(cls, game: Game[Any], time: Time | None = None, **details: Any) -> Self:
        """It lives in memory until `save_as` gives it a file."""
        time = time or Time()
        limit = game.agenda.play * 60
        reminders = tuple(minutes for minutes in game.pack.reminders if minutes * 60 < limit)
        journal = Journal()
        journal.put("game", json.dumps(game.id))
        journal.put("pack", game.pack.model_dump_json())
        journal.put("setup", game.setup.model_dump_json())
        journal.put("details", validated(Details, {"started": time.wall(), **details}).model_dump_json())
        journal.put("clock", ClockState(limit=limit, reminders=reminders).model_dump_json())
        journal.put("props", Props().model_dump_json())
        journal.entries.append(start_entry(game, 0, 0, time))
        return cls(game, journal, time)

    @classmethod
    def open(cls, path: Path, time: Time | None = None, *, read_only: bool = False) -> Self:
        journal = Journal()
        try:
            journal = Journal.open(path, read_only=read_only)
            session = cls.from_journal(journal, time)
            # Whatever is damaged shows now, and not in the middle of a debrief.
            with told_as(session.game.pack):
                timeline(session)
                session.view(FACILITATOR)
            record_of(session)
        except BadFile:
            journal.close()
            raise
        except Exception as error:
            journal.close()
            raise BadFile(path, why_it_does_not_open(error)) from error
        if not read_only:
            session.clock.reopen()
            session._save()
        return session

    @classmethod
    def from_journal(cls, journal: Journal, time: Time | None = None) -> Self:
        if not journal.entries or not journal.records.keys() >= {"game", "setup", "pack", "details", "clock"}:
            raise Damage
        game_id, setup, pack = (json.loads(journal.records[name]) for name in ("game", "setup", "pack"))
        return cls(game_class(game_id)(setup, pack), journal, time or Time())

    def snapshot(self) -> Self:
        """A copy in memory that later changes do not reach, for work on another thread."""
        self._save()
        journal = Journal()
        journal.entries, journal.records = list(self.journal.entries), dict(self.journal.records)
        return type(self)(self.game, journal, self.time)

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

    def add_table(self, game: Game[Any]) -> Table:
        """With the session's pack and a set-up of its own. The clock follows the first table."""
        if game.pack != self.game.pack:
            raise Invalid(_("All the tables of a session play the same pack."))
        with self._changing():
            entry = start_entry(game, next(self._numbers), len(self.tables), self.time)
            self.journal.put(record_name("setup", entry.table), game.setup.model_dump_json())
            self.journal.entries.append(entry)
            self.tables.append(Table(entry.table, game, entry))
        return self.tables[-1]

    def do(self, given: Given, by: Viewer | None = FACILITATOR, seen: int | None = None, table: int = 0) -> set[Part]:
        """The window, phones and scripts change a session only through this. The methods below ask nobody's leave."""
        return perform(self, given, by, seen, table)

    def position(self, table: int = 0) -> Position:
        here = self.tables[table]
        return Position(
            game=here.game,
            revision=here.history.revision,
            recent=tuple(here.history.steps[-RECENT_STEPS:]),
            redo=here.history.to_redo,
            props=here.props,
            all_over=self.clock.game_over,
            clock=self.clock.state,
            presented=self.presented,
            notes=tuple(self.notes.values()),
            can_restore=bool(self.deleted_notes),
            group_language=self.group_language,
            undoes_correction=here.history.undoes_correction,
            redoes_correction=here.history.redoes_correction,
        )

    def scene(self, viewer: Viewer, table: int = 0) -> Scene[Any, Any]:
        return scene_of(self.position(table), viewer)

    @property
    def group_language(self) -> str:
        """For all that the group hears or sees."""
        return self.details.language or current_language()

    @property
    def untouched(self) -> bool:
        """Whether it holds nothing but its set-up."""
        worked_on = len(self.journal.entries) > len(self.tables) or self.notes or RECORD in self.journal.records
        return self.clock.state.stage == "brief" and not worked_on

    @property
    def began(self) -> datetime | None:
        """When the group began to play, which may be days after the set-up. None if it never did."""
        if stamps := [one.history.steps[1].stamp for one in self.tables if len(one.history.steps) > 1]:
            return min(stamps)
        return next((note.stamp for note in self.notes.values() if note.at > 0), None)

    @property
    def held(self) -> datetime:
        """The day and time that the session is listed and reported under."""
        return self.began or self.details.started

    @property
    def head_count(self) -> int | None:
        """None where it was not entered and the set-up does not give it."""
        counts = [one.game.head_count for one in self.tables]
        return self.details.people or (sum(counts) if all(counts) else None)

    # The game, at the first table unless another is named

    @property
    def game(self) -> Game[Any]:
        return self.tables[0].game

    @property
    def history(self) -> History:
        return self.tables[0].history

    @property
    def ending(self) -> Answer:
        return self.position().ending

    @property
    def state(self) -> Any:
        return self.history.steps[-1].state

    @property
    def prompt_id(self) -> int:
        return self.history.revision

    def act(self, answer: Mapping[str, Any], prompt_id: int | None = None, *, table: int = 0) -> Step:
        here = self.tables[table]
        if prompt_id is not None and prompt_id != here.history.revision:
            raise Stale(_("That question has already been answered."))
        if answer == CHANCE:
            answer = here.game.chance(here.state, self.random)
        action = here.game.read_action(answer)
        state, facts = here.game.apply(here.state, action)
        with self._changing():
            entry = self._new_entry("action", table, action.model_dump(mode="json", exclude_unset=True), facts)
            self.journal.entries.append(here.add_new(entry, state))
        return here.history.steps[-1]

    def amend(self, index: int, answer: Answer, *, table: int = 0) -> None:
        """Replaces the standing action of that index, from 0, and plays the later ones again with their times."""
        here = self.tables[table]
        played = replay(here.game, here.history.steps, index, answer)
        with self._changing():
            entries = [one.entry(next(self._numbers), table) for one in played]
            self.journal.entries += here.add_replayed(zip(entries, (one.state for one in played), strict=True))
            self.journal.entries.append(self._new_entry("amend", table))

    def before(self, index: int) -> Self:
        """A copy to look at, which stands where the first table did before the action of that index."""
        copy = self.snapshot()
        del copy.history.steps[index + 1 :]
        copy.presented = Presented("play")
        copy._follow_tables()
        return copy

    def preview(self, answer: Mapping[str, Any]) -> tuple[Any, list[Fact]]:
        """What an action would lead to. Raises `Refusal` just as `act` would."""
        return self.game.apply(self.state, self.game.read_action(answer))

    def undo(self, *, table: int = 0) -> None:
        with self._changing():
            self.tables[table].history.undo()
            self.journal.entries.append(self._new_entry("undo", table))

    def redo(self, *, table: int = 0) -> None:
        with self._changing():
            self.tables[table].history.redo()
            self.journal.entries.append(self._new_entry("redo", table))

    def set_props(self, table: int, **changes: Any) -> None:
        with self._changing():
            self.tables[table].props = self.tables[table].props.model_copy(update=changes)

    def rename_in_story(self, names: Mapping[str, str]) -> None:
        with self._changing():
            for one in self.tables:
                one.game = one.game.with_story_names(names)
                self.journal.put(record_name("setup", one.number), one.game.setup.model_dump_json())

    @property
    def undo_name(self) -> str | None:
        if self.history.undoes_correction:
            return _("the correction")
        return self.game.name_action(self.history.steps[-1].facts[0]) if len(self.history.steps) > 1 else None

    @property
    def redo_name(self) -> str | None:
        if self.history.redoes_correction:
            return _("the correction")
        return self.game.name_action(step.facts[0]) if (step := self.history.to_redo) else None

    def log(self, fact: Fact, *, table: int = 0) -> None:
        """Puts on the timeline something that is no game action, and that undo therefore passes by."""
        with self._changing():
            self.journal.entries.append(entry := self._new_entry("log", table, {}, [fact]))
            self.logged.append(step_of(entry, None))

    def view(self, viewer: Viewer, *, recent: int | None = None) -> dict[str, Any]:
        """All that this viewer may know, as plain data; `recent` limits the history to that many last steps."""
        prompt = self.game.prompt(self.state, viewer)
        outcome = self.game.outcome(self.state)
        steps = self.history.steps[-recent:] if recent else self.history.steps
        return {
            "game": self.game.id,
            "viewer": str(viewer),
            "prompt": prompt and {"id": self.prompt_id, **asdict(prompt)},
            "outcome": outcome and asdict(outcome),
            "table": self.game.view(self.state, viewer).model_dump(mode="json"),
            "history": [item.text for step in steps for item in step_items(self.game, step, viewer)],
            "undo": self.undo_name,
            "redo": self.redo_name,
        }

    # The clock

    def tick(self) -> bool:
        """To be called about once a second. True when a reminder is due."""
        self.clock.tick()
        self._follow_tables()
        due = self.clock.take_reminder()
        # A save that has just failed is tried again at once, and from then on with the heartbeat.
        retry = self.journal.trouble and not self._trouble_retried
        if due or retry or self.time.steady() - self._last_save >= HEARTBEAT:
            if due or self.clock.state.stage != "report":
                self._put_running_records(closed=False)
            self._commit()
        self._trouble_retried = bool(self.journal.trouble and (retry or self._trouble_retried))
        return due

    def enter(self, stage: Stage) -> None:
        with self._changing():
            self.clock.enter(stage)

    def pause(self, paused: bool) -> None:
        if paused != self.clock.state.paused:
            self.clock.tick()
            self.clock.pause(paused)
            self.log(Fact("clock-paused" if paused else "clock-resumed", {}))

    def extend(self, minutes: int) -> None:
        self.clock.tick()
        self.clock.extend(minutes)
        self.log(Fact("clock-extended", {"minutes": minutes}))

    def settle_gap(self, *, counts: bool) -> None:
        self.clock.tick()
        if seconds := self.clock.state.gap:
            self.clock.settle_gap(counts=counts)
            self.log(Fact("clock-gap", {"seconds": round(seconds), "counts": counts}))

    def set_reminders(self, minutes: list[int]) -> None:
        with self._changing():
            self.clock.set_reminders(minutes)

    # Notes and other records

    def add_note(self, *, table: int | None = 0, **content: Any) -> Note:
        """With no table, it is about the whole room."""
        here = self.tables[table or 0]
        checked = read_note(content, len(here.game.names))
        self.clock.tick()
        when = {"at": self.clock.state.played, "stamp": self.time.wall(), "turn": here.game.turn(here.state)}
        return self._keep_note(Note(number=next(self._numbers), table=table, **when, **dict(checked)))

    def edit_note(self, number: int, **changes: Any) -> Note:
        note = self.notes[number]
        content = {**note.model_dump(include=set(NoteContent.model_fields)), **changes}
        checked = read_note(content, len(self.tables[note.table or 0].game.names))
        return self._keep_note(note.model_copy(update=dict(checked)))

    def delete_note(self, number: int) -> None:
        with self._changing():
            self.deleted_notes.append(self.notes.pop(number))
            self.journal.put(f"note/{number}", None)

    def restore_note(self) -> Note:
        note = self._keep_note(self.deleted_notes.pop())
        self.notes = dict(sorted(self.notes.items()))
        return note

    def set_details(self, **changes: Any) -> None:
        self.details = validated(Details, {**dict(self.details), **changes})
        self.keep("details", self.details)

    def keep(self, name: str, record: Frozen) -> None:
        """Stores something that stands outside undo, such as the debrief."""
        with self._changing():
            self.journal.put(name, record.model_dump_json())

    def kept(self, name: str, shape: type[Record]) -> Record | None:
        stored = self.journal.records.get(name)
        return None if stored is None else shape.model_validate_json(stored)

    def _keep_note(self, note: Note) -> Note:
        self.notes[note.number] = note
        self.keep(f"note/{note.number}", note)
        return note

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
