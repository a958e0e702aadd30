"""The mountain as a grid of marks."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import AfterValidator

from console.game.grid import BOARD_LIMIT, Square
from console.i18n import _

ROCK, PATH, START, CAMP, SIGN, SUMMIT = "#.SCET"
LANDMARK_MARKS = "12345"
MARKS = f"{ROCK}{PATH}{START}{CAMP}{SIGN}{SUMMIT}{LANDMARK_MARKS}"

STRAIGHT = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
DIAGONAL = {"UL": (-1, -1), "UR": (-1, 1), "DL": (1, -1), "DR": (1, 1)}
DIRECTIONS = STRAIGHT | DIAGONAL


def _checked(rows: tuple[str, ...]) -> tuple[str, ...]:
    if len(rows) > BOARD_LIMIT or any(len(row) > BOARD_LIMIT for row in rows):
        raise ValueError(_("The board is larger than the limit of {limit} by {limit}.").format(limit=BOARD_LIMIT))
    for number, row in enumerate(rows, 1):
        for mark in row:
            if mark not in MARKS and mark not in MARKS.lower():
                cause = _("Row {row} has the unknown mark “{mark}”. The marks are {marks}.")
                raise ValueError(cause.format(row=number, mark=mark, marks=" ".join(MARKS)))
    starts = sum(row.upper().count(START) for row in rows)
    if starts != 1:
        raise ValueError(_("The board has more than one start, S.") if starts else _("The board has no start, S."))
    # Outside the grid counts as rock, so a short row is filled up with it.
    width = max(map(len, rows))
    return tuple(row.upper().ljust(width, ROCK) for row in rows)


Rows = Annotated[tuple[str, ...], AfterValidator(_checked)]


class MountainMap:
    def __init__(self, rows: Sequence[str]) -> None:
        self.rows = tuple(rows)
        self._marks = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row) if mark != ROCK}
        self.start = next(self.squares(START))

    def __getitem__(self, square: Square) -> str:
        return self._marks.get(square, ROCK)

    def squares(self, marks: str) -> Iterator[Square]:
        return (square for square, mark in self._marks.items() if mark in marks)

    def landmark(self, square: Square) -> int | None:
        mark = self[square]
        return int(mark) if mark in LANDMARK_MARKS else None


def neighbour(square: Square, direction: str) -> Square:
    down, right = DIRECTIONS[direction]
    return square[0] + down, square[1] + right
