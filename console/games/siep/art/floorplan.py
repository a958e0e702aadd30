"""Where things lie in the picture of a school. The window places names, tokens and clicks by the same measures."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from console.game.grid import Square
from console.games.siep.rules.board import DOORS, ROOMS

CELL = 64
MARGIN = 40

Point = tuple[float, float]

SIDES = ((-1, 0), (0, -1), (0, 1), (1, 0))


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float


def canvas_size(rows: Sequence[str]) -> tuple[int, int]:
    return 2 * MARGIN + len(rows[0]) * CELL, 2 * MARGIN + len(rows) * CELL


def centre(square: Square) -> Point:
    return MARGIN + (square[1] + 0.5) * CELL, MARGIN + (square[0] + 0.5) * CELL


class Floorplan:
    def __init__(self, rows: Sequence[str], places: Sequence[str]) -> None:
        """`places` holds the ids of rooms a to i."""
        self.marks = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}
        self.places = dict(zip(ROOMS, places, strict=True))
        self.floors: dict[str, Area] = {}
        """The largest rectangle in each room that is on the board, by the place's id."""
        for mark, place in self.places.items():
            if squares := self.squares(mark) or self.squares(mark.upper()):
                self.floors[place] = _largest_rectangle(squares)

    def squares(self, marks: str) -> list[Square]:
        return [square for square, mark in self.marks.items() if mark in marks]

    def spot_at(self, x: float, y: float) -> Square | str | None:
        """The corridor square or the place under a point of the picture."""
        square = int((y - MARGIN) // CELL), int((x - MARGIN) // CELL)
        mark = self.marks.get(square, "#")
        return None if mark == "#" else self.places.get(mark, square)

    def doorways(self) -> dict[Square, Square]:
        """Each door square, with the square of its room that it opens onto."""
        return {
            (r, c): (r + down, c + right)
            for (r, c), (down, right) in product(self.squares(DOORS), SIDES)
            if self.marks.get((r + down, c + right)) == self.marks[r, c].lower()
        }

    def name_area(self, place: str) -> Area:
        x, y, width, height = self.floors[place]
        return Area(x + 8, y + 8, width - 16, min(48, height / 3))

    def token_areas(self, tokens: Sequence[Square | str | None]) -> dict[int, Area]:
        """For each character's number from 0, the square that its token fills. Tokens in a room line up at its foot."""
        areas = {}
        for number, spot in enumerate(tokens):
            if isinstance(spot, str) and spot in self.floors:
                company = [other for other, there in enumerate(tokens) if there == spot]
                areas[number] = _in_line(self.floors[spot], company.index(number), len(company))
            elif isinstance(spot, tuple):
                x, y = centre(spot)
                areas[number] = Area(x - CELL / 2, y - CELL / 2, CELL, CELL)
        return areas


def _in_line(floor: Area, position: int, count: int) -> Area:
    across = count if count * CELL * 0.85 <= floor.width - 16 else (count + 1) // 2
    side = min(CELL, (floor.width - 16) / across, floor.height / 2)
    line, column = divmod(position, across)
    in_this_line = min(across, count - line * across)
    x = floor.x + (floor.width - side * in_this_line) / 2 + column * side
    return Area(x, floor.y + floor.height - 8 - (line + 1) * side, side, side)


def _largest_rectangle(squares: Sequence[Square]) -> Area:
    """`squares` are in reading order."""
    run: dict[Square, int] = {}
    best = Area(0, 0, 0, 0)
    for r, c in squares:
        width = run[r, c] = run.get((r, c - 1), 0) + 1
        height = 0
        while width := min(width, run.get((r - height, c), 0)):
            height += 1
            if width * height > best.width * best.height:
                best = Area(c + 1 - width, r + 1 - height, width, height)
    return Area(MARGIN + best.x * CELL, MARGIN + best.y * CELL, best.width * CELL, best.height * CELL)
