"""One sitting of a group. Every change goes through here, and is in the file before the call returns."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from datetime import datetime
from itertools import count
from pathlib import Path
from random import SystemRandom
from typing import Any, Literal, Self, TypeVar

from pydantic import AwareDatetime, TypeAdapter

from console.clock import Clock, ClockState, Stage, Time
from console.debrief.record import RECORD, record_of
from console.errors import BadFile, Invalid, Stale, TablesideError
from console.game import CHANCE, FACILITATOR, STOP, TIME_UP, Answer, Fact, Game, Viewer
from console.games import game_class
from console.history import History, Step
from console.i18n import _, current_language
from console.journal import Entry, Journal, damaged
from console.library import COVER, Cover
from console.model import Frozen, HeadCount, Name, validated
from console.notes import Note, NoteContent, read_note
from console.packs import Wording
from console.timeline import step_items, timeline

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
        self.logged: list[Step] = []
        self.deleted_notes: list[Note] = []
        self.history = History(self._read_step(journal.entries[0], game.turn(game.start())))
        for entry in journal.entries[1:]:
            self._read_entry(entry)
        notes = (Note.model_validate_json(value) for name, value in journal.records.items() if name.startswith("note/"))
        self.notes = {note.number: note for note in sorted(notes, key=lambda note: note.number)}
        self.clock = Clock(ClockState.model_validate_json(journal.records["clock"]), game.agenda, time)
        self.clock.game_over = game.is_over(self.state)
        self._numbers = count(max([journal.entries[-1].number, *self.notes]) + 1)
        self._last_save = time.steady()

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
        journal.entries.append(
            Entry(0, "start", 0, time.wall().isoformat(), "{}", "[]", game.start().model_dump_json())
        )
        return cls(game, journal, time)

    @classmethod
    def open(cls, path: Path, time: Time | None = None, *, read_only: bool = False) -> Self:
        journal = Journal.open(path, read_only=read_only)
        try:
            session = cls.from_journal(journal, time)
            # Whatever is damaged shows now, and not in the middle of a debrief.
            timeline(session)
            session.view(FACILITATOR)
            record_of(session)
        except (TablesideError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            journal.close()
            cause = f"{damaged()} {error}" if isinstance(error, Invalid) else damaged()
            raise BadFile(path, cause) from error
        if not read_only:
            session.clock.reopen()
            session._save()
        return session

    @classmethod
    def from_journal(cls, journal: Journal, time: Time | None = None) -> Self:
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
        self.journal.save_as(path)

    def close(self) -> None:
        self.clock.tick()
        self._save(closed=True)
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
            self.history.add(step)
        return step

    def preview(self, answer: Mapping[str, Any]) -> tuple[Any, list[Fact]]:
        """What an action would lead to. Raises `Refusal` just as `act` would."""
        return self.game.apply(self.state, self.game.read_action(answer))

    def undo(self) -> None:
        with self._changing():
            self.history.undo()
            self.journal.entries.append(Entry(next(self._numbers), "undo", *self._now()))

    def redo(self) -> None:
        with self._changing():
            self.history.redo()
            self.journal.entries.append(Entry(next(self._numbers), "redo", *self._now()))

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
        if due or (self.clock.state.stage != "report" and self.time.steady() - self._last_save >= HEARTBEAT):
            self._save()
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

    def _save(self, *, closed: bool = False) -> None:
        self._put_running_records(closed=closed)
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

    def _now(self) -> tuple[float, str]:
        return self.clock.state.played, self.time.wall().isoformat()

    def _append(self, kind: str, action: dict[str, Any], facts: list[Fact], state: Frozen | None) -> Step:
        stored = None if state is None else state.model_dump_json()
        entry = Entry(next(self._numbers), kind, *self._now(), json.dumps(action), json.dumps(facts), stored)
        self.journal.entries.append(entry)
        return self._read_step(entry, self.game.turn(self.state), state)

    def _read_step(self, entry: Entry, turn: int, state: Frozen | None = None) -> Step:
        """Also a step just taken is read back from its entry, so that it is the same before and after reopening."""
        if state is None and entry.kind != "log":
            state = self.game.state_type.model_validate_json(entry.state or "")
        action, facts = json.loads(entry.action or ""), _FACTS.validate_json(entry.facts or "")
        return Step(entry.number, float(entry.at), datetime.fromisoformat(entry.stamp), turn, action, facts, state)

    def _read_entry(self, entry: Entry) -> None:
        match entry.kind:
            case "action":
                self.history.add(self._read_step(entry, self.game.turn(self.state)))
            case "log":
                self.logged.append(self._read_step(entry, self.game.turn(self.state)))
            case "undo":
                self.history.undo()
            case "redo":
                self.history.redo()
            case _:
                raise ValueError(entry.kind)
