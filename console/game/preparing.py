"""Before the first move: what to print and bring, and what a changed set-up keeps of the one before."""

from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from operator import eq
from typing import Any, NamedTuple

from console.game.rules import Game

_ALIKE = 0.6
"""The share of its letters that a name keeps through a typo."""

Clues = tuple[str, ...]
"""What tells one seat from the others, the surest first."""


class Checklist(NamedTuple):
    to_print: tuple[str, ...] = ()
    to_bring: tuple[str, ...] = ()
    dice: str = ""
    """What a table on paper rolls."""


class Carried(NamedTuple):
    """A changed set-up, with as much of the earlier deal as fits it."""

    game: Game[Any]
    seats: dict[int, int]
    """The new number of each earlier seat that stays. The seats below go by their new numbers."""
    redealt: tuple[int, ...] = ()
    """Those whose cards could not be kept."""
    outdated: tuple[int, ...] = ()
    """Those whose sheets no longer fit for another reason."""
    advice: tuple[str, ...] = ()
    """What to do at the table, such as handing an absentee's cards on."""


def still_late(earlier: Game[Any], fresh: Game[Any], seats: dict[int, int]) -> list[dict[str, Any]]:
    """The `latecomers` of a changed set-up: those whom it does not name itself."""
    return [
        {"name": one.name, "seat": seats.get(one.seat, 0)} for one in earlier.latecomers if one.name not in fresh.people
    ]


def same_seats(before: Sequence[Clues], after: Sequence[Clues]) -> dict[int, int]:
    """Who is who, after people have been renamed, moved, added or taken out."""
    seats: dict[int, int] = {}

    def pair(fits: Callable[[Clues, Clues], bool]) -> None:
        for old, clues in enumerate(before):
            free = (new for new in range(len(after)) if new not in seats.values() and fits(clues, after[new]))
            if old not in seats and (found := next(free, None)) is not None:
                seats[old] = found

    def pair_by(clue: int) -> None:
        pair(lambda one, other: bool(one[clue]) and one[clue] == other[clue])

    for clue in range(len(before[0])):
        pair_by(clue)
    if len(before) != len(after):
        pair(eq)
        pair(lambda one, other: SequenceMatcher(None, one[0].casefold(), other[0].casefold()).ratio() >= _ALIKE)
    pair(lambda _one, _other: True)
    return seats
