"""Squares, and the names by which people call them."""

from string import ascii_uppercase

Square = tuple[int, int]
"""Row and column from 0, row 0 at the top."""

BOARD_LIMIT = 100


def column_name(column: int) -> str:
    laps, letter = divmod(column, 26)
    return (column_name(laps - 1) if laps else "") + ascii_uppercase[letter]


def square_name(square: Square) -> str:
    return f"{column_name(square[1])}{square[0] + 1}"
