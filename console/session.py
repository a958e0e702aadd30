"""One sitting of a group. Every change goes through here, and is in the file before the call returns."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path
from random import SystemRandom
from typing import Any, Literal, Self, TypeVar

from pydantic import AwareDatetime, TypeAdapter, ValidationError

from console.clock import Clock, ClockState, Stage, Time
from console.debrief.record import RECORD, record_of
from console.errors import BadFile, Damage, Invalid, Refusal, Stale
from console.game import CHANCE, FACILITATOR, STOP, TIME_UP, Answer, Fact, Game, Viewer
from console.games import game_class
from console.history import History, States, Step, StoredState
from console.i18n import _, current_language
from console.journal import Entry, Journal, damaged
from console.library import COVER, Cover, new_session_path
from console.mishaps import log_mishap, log_path
from console.model import Frozen, HeadCount, Name, validated
from console.notes import Note, NoteContent, read_note
from console.packs import Wording
from console.time_limit import tell_early_endings_as_stops
from console.timeline import step_items, timeline
from console.twins import note_twins

Record = TypeVar("Record", bound=Frozen)

HEARTBEAT = 10.0
"""Seconds between saves of a clock that merely runs: the most that a crash can take off it."""

_FACTS = TypeAdapter(tuple[Fact, ...])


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
        self.game = game
        self.journal = journal
        self.time = time
        self.random = SystemRandom()
        self.details = Details.model_validate_json(journal.records["details"])
        started = self.details.started
        self.logged: list[Step] = []
        self.deleted_notes: list[Note] = []
        self._states = States(game.state_type)
        self._read_entries()
        notes = (Note.model_validate_json(value) for name, value in journal.records.items() if name.startswith("note/"))
        self.notes = {note.number: note for note in sorted(notes, key=lambda note: note.number)}
        self.clock = Clock(ClockState.model_validate_json(journal.records["clock"]), game.agenda, time)
        tell_early_endings_as_stops(self)
        self.clock.game_over = game.is_over(self.state)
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
        start = game.start()
        entry = Entry(0, "start", 0, time.wall().isoformat(), "{}", "[]", start.model_dump_json())
        journal.entries.append(entry._replace(turn=game.turn(start)))
        return cls(game, journal, time)

    @classmethod
    def open(cls, path: Path, time: Time | None = None, *, read_only: bool = False) -> Self:
        journal = Journal()
        try:
            journal = Journal.open(path, read_only=read_only)
            session = cls.from_journal(journal, time)
            # Whatever is damaged shows now, and not in the middle of a debrief.
            timeline(session)
            session.view(FACILITATOR)
            record_of(session)
        except BadFile:
            journal.close()
            raise
        except Exception as error:
            journal.close()
            raise BadFile(path, _why_it_does_not_open(error)) from error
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

    @property
    def group_language(self) -> str:
        """For all that the group hears or sees."""
        return self.details.language or current_language()

    @property
    def untouched(self) -> bool:
        """Whether it holds nothing but its set-up."""
        worked_on = len(self.journal.entries) > 1 or self.notes or RECORD in self.journal.records
        return self.clock.state.stage == "brief" and not worked_on

    @property
    def began(self) -> datetime | None:
        """When the group began to play, which may be days after the set-up. None if it never did."""
        if len(self.history.steps) > 1:
            return self.history.steps[1].stamp
        return next((note.stamp for note in self.notes.values() if note.at > 0), None)

    @property
    def held(self) -> datetime:
        """The day and time that the session is listed and reported under."""
        return self.began or self.details.started

    @property
    def head_count(self) -> int | None:
        """None where it was not entered and the set-up does not give it."""
        return self.details.people or self.game.head_count or None

    # The game

    @property
    def ending(self) -> Answer:
        """The action that ends the game now. It blames the clock only when the clock has run out."""
        return TIME_UP if self.clock.left <= 0 else STOP

    @property
    def state(self) -> Any:
        return self.history.steps[-1].state

    @property
    def prompt_id(self) -> int:
        return self.history.revision

    def act(self, answer: Mapping[str, Any], prompt_id: int | None = None) -> Step:
        if prompt_id is not None and prompt_id != self.prompt_id:
            raise Stale(_("That question has already been answered."))
        if answer == CHANCE:
            answer = self.game.chance(self.state, self.random)
        action = self.game.read_action(answer)
        state, facts = self.game.apply(self.state, action)
        with self._changing():
            step = self._append("action", action.model_dump(mode="json", exclude_unset=True), facts, state)
            step = self._reread(step, -1)
            self.history.add(step)
        return step

    def preview(self, answer: Mapping[str, Any]) -> tuple[Any, list[Fact]]:
        """What an action would lead to. Raises `Refusal` just as `act` would."""
        return self.game.apply(self.state, self.game.read_action(answer))

    def undo(self) -> None:
        with self._changing():
            self.history.undo()
            self.journal.entries.append(self._new_entry("undo"))

    def redo(self) -> None:
        with self._changing():
            self.history.redo()
            self.journal.entries.append(self._new_entry("redo"))

    @property
    def undo_name(self) -> str | None:
        return self.game.name_action(self.history.steps[-1].facts[0]) if len(self.history.steps) > 1 else None

    @property
    def redo_name(self) -> str | None:
        return self.game.name_action(self.history.undone[-1].facts[0]) if self.history.undone else None

    def log(self, fact: Fact) -> None:
        """Puts on the timeline something that is no game action, and that undo therefore passes by."""
        with self._changing():
            self.logged.append(self._append("log", {}, [fact], None))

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

    def add_note(self, **content: Any) -> Note:
        checked = self._note_content(content)
        self.clock.tick()
        when = {"at": self.clock.state.played, "stamp": self.time.wall(), "turn": self.game.turn(self.state)}
        return self._keep_note(Note(number=next(self._numbers), **when, **dict(checked)))

    def edit_note(self, number: int, **changes: Any) -> Note:
        note = self.notes[number]
        checked = self._note_content({**note.model_dump(include=set(NoteContent.model_fields)), **changes})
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

    def _note_content(self, content: Mapping[str, Any]) -> NoteContent:
        return read_note(content, len(self.game.names))

    def _keep_note(self, note: Note) -> Note:
        self.notes[note.number] = note
        self.keep(f"note/{note.number}", note)
        return note

    # To and from the journal

    @contextmanager
    def _changing(self) -> Iterator[None]:
        self.clock.tick()
        yield
        self.clock.game_over = self.game.is_over(self.state)
        self._save()

    def _save(self) -> None:
        self._put_running_records(closed=False)
        self._commit()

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
        )
        self.journal.put(COVER, json.dumps(cover._asdict()))
        self.journal.put("clock", self.clock.state.model_dump_json())

    def _new_entry(self, kind: str) -> Entry:
        stamp, turn = self.time.wall().isoformat(), self.game.turn(self.state)
        return Entry(next(self._numbers), kind, self.clock.state.played, stamp, turn=turn)

    def _append(self, kind: str, action: dict[str, Any], facts: list[Fact], state: Frozen | None) -> Step:
        entry, stored = self._new_entry(kind)._replace(action=json.dumps(action), facts=json.dumps(facts)), None
        if state is not None:
            entry, stored = self._states.add_new(entry, state)
        self.journal.entries.append(entry)
        return _step_of(entry, stored)

    def _read_entries(self) -> None:
        entries = self.journal.entries
        start = self._states.add_stored(entries[0])
        if entries[0].turn is None:
            entries[0] = entries[0]._replace(turn=self.game.turn(self._states.at(start.place)))
        self.history = History(_step_of(entries[0], start))
        for place in range(1, len(entries)):
            from_format_1 = entries[place].turn is None
            if from_format_1:
                entries[place] = entries[place]._replace(turn=self.game.turn(self.state))
            self._read_entry(place, reread=from_format_1)

    def _reread(self, step: Step, place: int) -> Step:
        """Its entry takes the game's corrections too, so that opening need not read every state again."""
        told = self.game.reread(self.state, step)
        if told is not step:
            entries = self.journal.entries
            entries[place] = entries[place]._replace(turn=told.turn, facts=json.dumps(told.facts))
        return told

    def _read_entry(self, place: int, *, reread: bool) -> None:
        entry = self.journal.entries[place]
        match entry.table, entry.kind:
            case 0, "action":
                step = _step_of(entry, self._states.add_stored(entry))
                self.history.add(self._reread(step, place) if reread else step)
            case 0, "log":
                self.logged.append(_step_of(entry, None))
            case 0, "undo":
                self.history.undo()
            case 0, "redo":
                self.history.redo()
            case _:
                raise Damage


def _step_of(entry: Entry, state: StoredState | None) -> Step:
    """Also a step just taken is read back from its entry, so that it is the same before and after reopening."""
    try:
        at, stamp = float(entry.at), datetime.fromisoformat(entry.stamp)
    except (ValueError, TypeError) as error:
        raise Damage from error
    action, facts = json.loads(entry.action or ""), _FACTS.validate_json(entry.facts or "")
    return Step(entry.number, at, stamp, entry.turn or 0, action, facts, state)


def _why_it_does_not_open(error: Exception) -> str:
    """Each row has passed its checksum. So whatever is not plainly wrong with the data is a fault of ours."""
    if isinstance(error, Invalid):
        return f"{damaged()} {error}"
    if isinstance(error, Damage | Refusal | ValidationError | json.JSONDecodeError):
        return damaged()
    log_mishap(error)
    text = _("A fault in Tableside kept this session from opening. The file is unchanged. The details are in {path}.")
    return text.format(path=log_path())
