"""What painting does to a board's rows."""

from collections.abc import Iterable
from itertools import product

from console.game.grid import BOARD_LIMIT, Square
from ui.editor.board.kit import BLANK, FLOOR, Brush, Kit, Marks, Rows


def rows_of(kit: Kit) -> Rows:
    """The pack's board as a rectangle of known marks, however it was typed."""
    rows = ["".join(map(kit.known, row[:BOARD_LIMIT])) for row in kit.data.get("board", ())[:BOARD_LIMIT]]
    return resized(tuple(rows), max(1, len(rows)), max([1, *map(len, rows)]))


def resized(rows: Rows, height: int, width: int) -> Rows:
    return tuple(row[:width].ljust(width, BLANK) for row in (*rows, *[""] * height)[:height])


def line(start: Square, end: Square) -> list[Square]:
    """Side by side and never corner to corner, so that a quick drag leaves a path that can be walked."""
    (r, c), squares = start, [start]
    down, across = abs(end[0] - r), abs(end[1] - c)
    while (r, c) != end:
        if (2 * abs(c - start[1]) + 1) * down < (2 * abs(r - start[0]) + 1) * across:
            c += 1 if end[1] > c else -1
        else:
            r += 1 if end[0] > r else -1
        squares.append((r, c))
    return squares


def rectangle(start: Square, end: Square) -> list[Square]:
    (top, bottom), (left, right) = sorted((start[0], end[0])), sorted((start[1], end[1]))
    return list(product(range(top, bottom + 1), range(left, right + 1)))


def painted(kit: Kit, rows: Rows, brush: Brush, squares: Iterable[Square]) -> Rows:
    marks = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}
    changes: Marks = {}
    if brush.unique:
        changes = {square: FLOOR for square, mark in marks.items() if mark == brush.mark}
        squares = list(squares)[-1:]
    changes |= {square: mark for square in squares if (mark := kit.mark_for(brush, marks, square))}
    marks |= changes
    marks |= kit.follow_up(marks, changes)
    return tuple("".join(marks[r, c] for c in range(len(row))) for r, row in enumerate(rows))
