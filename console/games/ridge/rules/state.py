"""Where a hike stands. What is still to be resolved is a list in here, so a game can be saved at any moment."""

from typing import Annotated, Literal

from pydantic import Field

from console.game.grid import Square
from console.games.ridge.rules.box import Source
from console.games.ridge.rules.effects import Effect, Lasting, RollResult, Straight
from console.games.ridge.rules.printed import Learnt
from console.model import Frozen

Bar = Literal["energy", "motivation"]
BARS: tuple[Bar, Bar] = ("energy", "motivation")

Ending = Literal["summit", "too-few-landmarks", "energy", "motivation", "time", "stopped"]
Result = Literal["won", "lost", "stopped"]


class Chore(Frozen):
    """A part of a turn that needs no details."""

    task: Literal["roll", "draw", "camp", "drain"]


class Move(Frozen):
    """`steps` is the die of a turn's move, and otherwise the steps given. A drift waits here only with no map."""

    task: Literal["move"] = "move"
    kind: Literal["turn", "reward", "drift"]
    steps: int
    source: Source | None = None
    direction: Straight | None = None


class Resolve(Frozen):
    task: Literal["resolve"] = "resolve"
    source: Source
    effect: Effect
    dice: tuple[int, ...] = ()
    """Rolled so far for a drift."""
    after: RollResult | None = None
    """What the same card's roll has just decided."""


Task = Annotated[Chore | Move | Resolve, Field(discriminator="task")]


class InForce(Frozen):
    effect: Lasting
    source: Source | None
    first: int
    last: int


class Hike(Frozen):
    turn: int = 1
    player: int = 0
    holders: tuple[int, ...]
    pawn: Square
    energy: int
    motivation: int
    queue: tuple[Task, ...]
    lasting: tuple[InForce, ...] = ()
    visited: tuple[int, ...] = ()
    skipped: int | None = None
    last_landmark: Square | None = None
    camps_used: tuple[Square, ...] = ()
    skills_used: tuple[str, ...] = ()
    pile: tuple[str, ...]
    played: tuple[str, ...] = ()
    held: tuple[str, ...] = ()
    taken_out: tuple[str, ...] = ()
    shuffles: int = 0
    learnt: Learnt = Learnt()
    trail: tuple[tuple[Square, Square], ...] = ()
    """Each stretch between two squares that has been walked, once."""
    last_leg: tuple[Square, ...] = ()
    ending: Ending | None = None
    """Set while the game is over."""
    first_ending: Ending | None = None
    """The result that counts, which playing on does not change."""

    @property
    def outcome(self) -> Result | None:
        if self.first_ending is None or self.first_ending == "stopped":
            return self.first_ending
        return "won" if self.first_ending == "summit" else "lost"

    @property
    def pending(self) -> Task | None:
        return None if self.ending else self.queue[0]

    def level(self, bar: Bar) -> int:
        return self.energy if bar == "energy" else self.motivation

    def in_force(self, kind: str) -> list[InForce]:
        return [one for one in self.lasting if one.effect.kind == kind and one.first <= self.turn <= one.last]
