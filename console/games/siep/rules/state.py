"""Everything that changes during a game. The hands and the closed envelope never do, so they are not here."""

from typing import Literal

from console.games.siep.rules.board import Spot
from console.model import Frozen

Awaiting = Literal["start", "move", "act", "show", "answer", "close"]
Ending = Literal["solved", "all-out", "time-up", "stopped"]

UNSEEN = "-"


class Claim(Frozen):
    """One thing that was said aloud about an entry of the record."""

    entry: int
    says: Literal["passed", "showed", "right", "wrong"]
    team: int


class Search(Frozen):
    turn: int = 1
    team: int
    awaiting: Awaiting
    dice: tuple[int, int] | None = None
    tokens: dict[str, Spot | None]
    out: tuple[int, ...] = ()
    record: str = ""
    """Public; read it with `record.entries`."""
    shown: str = ""
    """Secret. For each entry, which of its three cards was shown (0, 1 or 2), or `UNSEEN`."""
    ending: Ending | None = None
    winner: int | None = None
    opened: tuple[str, ...] | None = None
    """The envelope, once everybody has seen it."""
    doubts: tuple[tuple[Claim, ...], ...] = ()
    """With the box: groups of answers that cannot all have been true."""

    @property
    def steps(self) -> int | None:
        return sum(self.dice) if self.dice and self.awaiting == "move" and not self.ending else None

    @property
    def outcome(self) -> Literal["solved", "unsolved", "stopped"] | None:
        if self.ending is None or self.ending == "solved" or self.ending == "stopped":
            return self.ending
        return "unsolved"
