"""What a group needs to put an unfinished game away and lay it out again. Everybody may read it."""

from typing import NamedTuple

from console.i18n import _

BLANK = "__________"
"""Stands for what only the table knows, to be filled in by hand."""


class Packing(NamedTuple):
    turn: tuple[str, ...]
    """Who goes on, and with what."""
    table: tuple[str, ...] = ()
    envelopes: tuple[str, ...] = ()
    lately: tuple[str, ...] = ()
    """The last things that happened, for the recap."""
    keeping: tuple[str, ...] = ()
    """What to mind beside the envelopes."""
    spoilers: tuple[str, ...] = ()
    """Those of the lines above that name what another table may have yet to meet."""


def labelled(label: str, text: str) -> str:
    return _("{label}: {text}").format(label=label, text=text)


def envelope(number: int, owner: str, contents: str) -> str:
    return _("Envelope {number}, {owner}: {contents}").format(number=number, owner=owner, contents=contents)
