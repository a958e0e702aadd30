"""A board cut into overlapping pages. All lengths are millimetres."""

from dataclasses import dataclass
from math import ceil

from console.printing.model import Board
from console.report.document import Paper

SMALLEST_SQUARE, LARGEST_SQUARE = 20, 30
OVERLAP = 10
ROOM: dict[Paper, tuple[int, int]] = {"a4": (190, 246), "letter": (194, 228)}
"""What a page has left inside its heading, its cut marks and the edge that printers cannot reach."""


@dataclass(frozen=True)
class Tiling:
    across: int
    down: int
    square: float
    width: float
    height: float
    tile_width: float
    tile_height: float
    overlap: int = OVERLAP


def tiling(board: Board, paper: Paper) -> Tiling:
    """The fewest pages on which a pawn fits a square, and then the largest squares that those pages allow."""
    wide, tall = board.width / board.square, board.height / board.square
    step_across, step_down = (room - OVERLAP for room in ROOM[paper])
    across = max(1, ceil((wide * SMALLEST_SQUARE - OVERLAP) / step_across))
    down = max(1, ceil((tall * SMALLEST_SQUARE - OVERLAP) / step_down))
    square = min(LARGEST_SQUARE, (across * step_across + OVERLAP) / wide, (down * step_down + OVERLAP) / tall)
    width, height = wide * square, tall * square
    return Tiling(
        across, down, square, width, height, (width - OVERLAP) / across + OVERLAP, (height - OVERLAP) / down + OVERLAP
    )
