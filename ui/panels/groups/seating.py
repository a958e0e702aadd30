"""What a set-up form tells the dialog of saved groups about itself."""

from collections.abc import Sequence
from typing import NamedTuple

from console.groups.room import TableSize
from console.i18n import ngettext


class Seating(NamedTuple):
    counts: range
    """How many teams, or seats, the game takes."""
    names: Sequence[Sequence[str]]
    """Who is now in each."""
    titles: Sequence[str] = ()
    """Of every team that there can be. Without them, a seat is one person."""
    largest: int = 1
    tables: TableSize | None = None
    """Where the teams are whole tables."""


def split_text(tables: int) -> str:
    return ngettext("Split into {count} table", "Split into {count} tables", tables).format(count=tables)
