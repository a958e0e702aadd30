"""One game in a session, with its own history. Undo never crosses tables."""

import json
from bisect import bisect_left
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from pydantic import TypeAdapter

from console.errors import Damage
from console.game import Fact, Game, Outcome
from console.game.history import History, States, Step, StoredState
from console.game.props import Props
from console.i18n import _
from console.model import Frozen
from console.storage.entries import Entry

MOST_TABLES = 8
_FACTS = TypeAdapter(tuple[Fact, ...])


def record_name(name: str, table: int) -> str:
    """The first table's records have the plain names, which format 1 used."""
    return f"{name}/{table}" if table else name


def table_title(table: int) -> str:
    return _("Table {number}").format(number=table + 1)


class Table:
    def __init__(self, number: int, game: Game[Any], start: Entry) -> None:
        self.number = number
        self.game = game
        self.props = Props()
        self._states = States(game.state_type)
        self._replayed: list[tuple[Entry, StoredState]] = []
        """Of a correction that is being read, until the entry that ends it."""
        first = self._states.add_stored(start)
        turn = game.turn(self._states.at(first.place)) if start.turn is None else start.turn
        self.history = History(step_of(start._replace(turn=turn), first))

    @property
    def state(self) -> Any:
        return self.history.steps[-1].state

    @property
    def over(self) -> bool:
        return self.props.result is not None or self.game.is_over(self.state)

    @property
    def outcome(self) -> Outcome | None:
        """On paper, only what was entered counts: the moves that were recorded before may have been played on from."""
        if self.props.way != "paper":
            return self.game.outcome(self.state)
        return self.game.paper_endings().get(self.props.result.ending or "") if self.props.result else None

    def turn_at(self, number: int) -> int:
        """The turn that was under way here when the session's entry or note of that number was made."""
        later = bisect_left(self.history.steps, number, key=lambda step: step.number)
        return self.game.turn(self.history.steps[max(0, later - 1)].state)

    def add_new(self, entry: Entry, state: Frozen) -> Entry:
        """Takes an action that has just been played, and returns its entry as it is to be stored."""
        entry, stored = self._states.add_new(entry, state)
        return self._add_reread(entry, stored)

    def add_replayed(self, replayed: Iterable[tuple[Entry, Frozen]]) -> list[Entry]:
        """Takes the actions of a correction, and returns their entries as they are to be stored."""
        return self._correct([self._states.add_new(entry, state) for entry, state in replayed], reread=True)

    def require_whole(self) -> None:
        if self._replayed:
            raise Damage

    def add_stored(self, entry: Entry) -> Entry:
        """Takes an entry from a file. One of format 1 comes back with its turn, and with the game's corrections."""
        from_format_1 = entry.turn is None
        if from_format_1:
            entry = entry._replace(turn=self.game.turn(self.state))
        if entry.kind not in ("replayed", "amend"):
            self.require_whole()
        match entry.kind:
            case "replayed":
                self._replayed.append((entry, self._states.add_stored(entry)))
            case "amend" if 0 < len(self._replayed) < len(self.history.steps):
                self._correct(self._replayed, reread=False)
                self._replayed = []
            case "action" if from_format_1:
                return self._add_reread(entry, self._states.add_stored(entry))
            case "action":
                self.history.add(step_of(entry, self._states.add_stored(entry)))
            case "undo":
                self.history.undo()
            case "redo":
                self.history.redo()
            case "setup" if len(self.history.steps) == 1:
                self._start_again(entry)
            case "log":
                pass
            case _:
                raise Damage
        return entry

    def tidy_props(self, played: float) -> None:
        """A new activity or turn begins with its timer and tally set back, and a timer that has run out stops."""
        game, state, props = self.game, self.state, self.props
        activity, changes = game.activity(state), dict[str, Any]()
        if (timer := props.countdown) and timer.since is not None and played - timer.since >= timer.left:
            changes["countdown"] = timer.model_copy(update={"left": 0, "since": None})
        if (activity and activity.id) != props.activity:
            changes |= {
                "activity": activity and activity.id,
                "countdown": None,
                "tally": 0,
                "performed": 0,
                "strokes": (),
            }
        if game.turn(state) != props.turn:
            changes |= {"turn": game.turn(state), "turn_began": played}
        if props.turned and not self.over:
            changes["turned"] = 0
        if changes:
            self.props = props.model_copy(update=changes)

    def _start_again(self, entry: Entry) -> None:
        """With another set-up. What was undone cannot be redone in it, and every earlier prompt is stale."""
        before = self.history
        self.history = History(step_of(entry._replace(number=before.steps[0].number), self._states.add_stored(entry)))
        self.history.revision = before.revision + 1

    def _add_reread(self, entry: Entry, state: StoredState) -> Entry:
        """The entry takes the game's corrections too, so that opening need not read every state again."""
        step = step_of(entry, state)
        told = self.game.reread(self.state, step)
        self.history.add(told)
        return _as_told(entry, step, told)

    def _correct(self, replayed: list[tuple[Entry, StoredState]], *, reread: bool) -> list[Entry]:
        """Each step keeps the number of the one that it replaces, and so its place among notes and in the debrief."""
        before, *old = self.history.steps[-len(replayed) - 1 :]
        steps, entries = [], []
        for was, (entry, state) in zip(old, replayed, strict=True):
            step = step_of(entry._replace(number=was.number), state)
            before = self.game.reread(before.state, step) if reread else step
            steps.append(before)
            entries.append(_as_told(entry, step, before))
        self.history.correct(steps)
        return entries


def _as_told(entry: Entry, step: Step, told: Step) -> Entry:
    return entry if told is step else entry._replace(turn=told.turn, facts=json.dumps(told.facts))


def step_of(entry: Entry, state: StoredState | None) -> Step:
    """Also a step just taken is read back from its entry, so that it is the same before and after reopening."""
    try:
        at, stamp = float(entry.at), datetime.fromisoformat(entry.stamp)
    except (ValueError, TypeError) as error:
        raise Damage from error
    action, facts = json.loads(entry.action or ""), _FACTS.validate_json(entry.facts or "")
    return Step(entry.number, at, stamp, entry.turn or 0, action, facts, state)
