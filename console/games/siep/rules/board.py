"""The school as a grid of marks, and where a token can get to in it."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Annotated

from pydantic import AfterValidator

from console.game.grid import BOARD_LIMIT, Square
from console.i18n import _

WALL, CORRIDOR = "#."
STARTS = "123456"
ROOMS = "abcdefghi"
DOORS = ROOMS.upper()
MARKS = f"{WALL}{CORRIDOR}{STARTS}{ROOMS}{DOORS}"
PASSAGES = {"a": "i", "i": "a", "c": "g", "g": "c"}

Spot = Square | str
"""A corridor square, or a place's id."""


def _checked(rows: tuple[str, ...]) -> tuple[str, ...]:
    if len(rows) > BOARD_LIMIT or any(len(row) > BOARD_LIMIT for row in rows):
        raise ValueError(_("The board is larger than the limit of {limit} by {limit}.").format(limit=BOARD_LIMIT))
    if not any(rows):
        raise ValueError(_("The board is empty."))
    for number, row in enumerate(rows, 1):
        for mark in row:
            if mark not in MARKS:
                cause = _("Row {row} has the unknown mark “{mark}”. The marks are {marks}.")
                raise ValueError(cause.format(row=number, mark=mark, marks="# . 1-6 a-i A-I"))
    for start in STARTS:
        if sum(row.count(start) for row in rows) > 1:
            raise ValueError(_("The board has more than one start square {mark}.").format(mark=start))
    # Outside the grid counts as wall, so a short row is filled up with it.
    width = max(map(len, rows))
    return tuple(row.ljust(width, WALL) for row in rows)


Rows = Annotated[tuple[str, ...], AfterValidator(_checked)]


class SchoolMap:
    def __init__(self, rows: Sequence[str], places: Sequence[str]) -> None:
        """`places` holds the ids of rooms a to i."""
        self.rows = tuple(rows)
        self._marks = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}
        self._places = dict(zip(ROOMS, places, strict=True))
        self.corridors = {square for square, mark in self._marks.items() if mark not in WALL + ROOMS}
        self.starts = {int(mark) - 1: square for square, mark in self._marks.items() if mark in STARTS}
        drawn = set("".join(rows).lower())
        self.doors = {
            place: [square for square, mark in self._marks.items() if mark == room.upper()]
            for room, place in self._places.items()
            if room in drawn
        }
        """The door squares of each room that is on this board."""
        self.passages = {self._places[a]: self._places[b] for a, b in PASSAGES.items() if {a, b} <= drawn}
        self._door_of = {square: place for place, squares in self.doors.items() for square in squares}

    def room_at(self, square: Square) -> str | None:
        return self._places.get(self._marks.get(square, WALL))

    def holds(self, spot: Spot) -> bool:
        """Whether a token can stand there."""
        return spot in self.doors or spot in self.corridors

    def reach(self, origin: Spot, steps: int, taken: Collection[Spot | None] = ()) -> dict[Spot, int]:
        """Everywhere within `steps`, with its cost. Leaving a room costs a step, and entering one costs none."""
        costs: dict[Spot, int] = {origin: 0}
        first = [(door, 1) for door in self.doors[origin] if door not in taken] if isinstance(origin, str) else []
        queue = deque(first if isinstance(origin, str) else [(origin, 0)])
        costs.update(queue)
        while queue:
            square, cost = queue.popleft()
            if square in self._door_of:
                costs.setdefault(self._door_of[square], cost)
            for beside in self._beside(square) if cost < steps else ():
                if beside not in costs and beside not in taken:
                    costs[beside] = cost + 1
                    queue.append((beside, cost + 1))
        return costs

    def cut_off(self, starts: Iterable[Square]) -> list[str]:
        """The rooms that no number of turns leads to from any of these squares."""
        waiting: list[Spot] = list(starts)
        seen = set(waiting)
        while waiting:
            for onward in self._onward(waiting.pop()):
                if onward not in seen:
                    seen.add(onward)
                    waiting.append(onward)
        return [place for place in self.doors if place not in seen]

    def _onward(self, spot: Spot) -> Iterator[Spot]:
        if isinstance(spot, str):
            yield from self.doors[spot]
            yield self.passages.get(spot, spot)
        else:
            yield from self._beside(spot)
            yield self._door_of.get(spot, spot)

    def _beside(self, square: Square) -> Iterator[Square]:
        r, c = square
        return (one for one in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)) if one in self.corridors)
