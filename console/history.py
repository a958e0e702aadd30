"""The steps of a game, and the way back and forward through them."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from console.errors import Refusal
from console.game import Answer, Fact
from console.i18n import _


@dataclass(frozen=True, eq=False)
class Step:
    """An action, its facts and the state after. `number` orders it among notes too; `at` is the game clock."""

    number: int
    at: float
    stamp: datetime
    turn: int
    action: Answer
    facts: tuple[Fact, ...]
    state: Any


class History:
    def __init__(self, start: Step) -> None:
        self.steps = [start]
        """The game as it stands, from its start: nothing that was undone."""
        self.undone: list[Step] = []
        self.revision = 0
        """Counts actions, undos and redos, and so tells each prompt from every other."""

    def add(self, step: Step) -> None:
        self.steps.append(step)
        self.undone.clear()
        self.revision += 1

    def undo(self) -> None:
        if len(self.steps) == 1:
            raise Refusal(_("There is nothing to undo."))
        self.undone.append(self.steps.pop())
        self.revision += 1

    def redo(self) -> None:
        if not self.undone:
            raise Refusal(_("There is nothing to redo."))
        self.steps.append(self.undone.pop())
        self.revision += 1
