"""The steps of a game, and the way back and forward through them."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from console.errors import Refusal
from console.game.facts import Fact
from console.game.prompt import Answer
from console.i18n import _
from console.model import Frozen
from console.storage.entries import Entry, StateChain

SMALL_STATE = 4000
"""Characters of JSON. A step keeps a state of up to this size once it has been read."""
LARGE_STATES_KEPT = 4


class States:
    """One table's states, read when they are asked for. All of a long game's at once would fill the memory."""

    def __init__(self, shape: type[Frozen]) -> None:
        self._shape = shape
        self._chain = StateChain()
        self._small: dict[int, Frozen] = {}
        # It is replaced whole and never changed, so that another thread may read states too.
        self._large: tuple[tuple[int, Frozen], ...] = ()

    def add_stored(self, entry: Entry) -> "StoredState":
        self._chain.add_stored(entry)
        return StoredState(self, len(self._chain) - 1)

    def add_new(self, entry: Entry, state: Frozen) -> tuple[Entry, "StoredState"]:
        """Returns the entry as it is to be stored, with that state in it."""
        place, text = len(self._chain), state.model_dump_json()
        entry = self._chain.add_whole(entry._replace(state=text))
        self._keep(place, state, len(text))
        return entry, StoredState(self, place)

    def at(self, place: int) -> Frozen:
        state = self._small.get(place) or dict(self._large).get(place)
        if state is None:
            text = self._chain.whole(place)
            state = self._shape.model_validate_json(text)
            self._keep(place, state, len(text))
        return state

    def _keep(self, place: int, state: Frozen, size: int) -> None:
        if size <= SMALL_STATE:
            self._small[place] = state
        else:
            self._large = (*self._large, (place, state))[-LARGE_STATES_KEPT:]


class StoredState(NamedTuple):
    states: States
    place: int


class _ReadOnDemand:
    """A field of a dataclass that takes a state or a `StoredState`, and always gives a state."""

    def __set__(self, step: object, state: Any) -> None:
        vars(step)["state"] = state

    def __get__(self, step: object, _owner: type) -> Any:
        if step is None:
            # This tells the dataclass that the field has no default.
            raise AttributeError("state")
        state = vars(step)["state"]
        return state.states.at(state.place) if isinstance(state, StoredState) else state


@dataclass(frozen=True, eq=False)
class Step:
    """An action, its facts and the state after. `number` orders it among notes too; `at` is the game clock."""

    number: int
    at: float
    stamp: datetime
    turn: int
    action: Answer
    facts: tuple[Fact, ...]
    state: Any = _ReadOnDemand()


@dataclass
class Correction:
    """Two tellings of a game from one step on. The history holds one of them, and this the other."""

    place: int
    other: list[Step]

    def swap(self, steps: list[Step]) -> None:
        steps[self.place :], self.other = self.other, steps[self.place :]


class History:
    def __init__(self, start: Step) -> None:
        self.steps = [start]
        """The game as it stands, from its start: nothing that was undone."""
        self.undone: list[Step | Correction] = []
        self.corrections: list[Correction] = []
        """Those that stand, the newest last."""
        self.revision = 0
        """Counts actions, corrections, undos and redos, and so tells each prompt from every other."""

    @property
    def undoes_correction(self) -> bool:
        """A correction keeps the game's length, so it is the newest change whenever the game has that length."""
        return any(one.place + len(one.other) == len(self.steps) for one in self.corrections[-1:])

    @property
    def redoes_correction(self) -> bool:
        return any(isinstance(one, Correction) for one in self.undone[-1:])

    @property
    def to_redo(self) -> Step | None:
        """Of a correction, the step that it puts right."""
        if not self.undone:
            return None
        return last.other[0] if isinstance(last := self.undone[-1], Correction) else last

    def add(self, step: Step) -> None:
        self.undone.clear()
        self._take(step)

    def correct(self, steps: list[Step]) -> None:
        """They take the place of as many last steps."""
        self.undone.clear()
        self._take(Correction(len(self.steps) - len(steps), steps))

    def undo(self) -> None:
        if len(self.steps) == 1:
            raise Refusal(_("There is nothing to undo."))
        if self.undoes_correction:
            self.corrections[-1].swap(self.steps)
            self.undone.append(self.corrections.pop())
        else:
            self.undone.append(self.steps.pop())
        self.revision += 1

    def redo(self) -> None:
        if not self.undone:
            raise Refusal(_("There is nothing to redo."))
        self._take(self.undone.pop())

    def _take(self, change: Step | Correction) -> None:
        if isinstance(change, Correction):
            change.swap(self.steps)
            self.corrections.append(change)
        else:
            self.steps.append(change)
        self.revision += 1
