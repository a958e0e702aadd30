"""What a set-up form tells the dialog of saved groups about itself."""

from collections.abc import Sequence
from typing import NamedTuple


class Seating(NamedTuple):
    counts: range
    """How many teams, or seats, the game takes."""
    names: Sequence[Sequence[str]]
    """Who is now in each."""
    titles: Sequence[str] = ()
    """Of every team that there can be. Without them, a seat is one person."""
    largest: int = 1
