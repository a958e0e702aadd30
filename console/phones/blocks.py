"""What only a phone's page has, beside the blocks of a scene.

A button's action is a command for the session, or a request to the room if it has an `ask`: see `messages`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from console.game.blocks import Block, Board, Button, Latest, Meter, Now, Seat, Tone


@dataclass(frozen=True)
class Meters:
    meters: tuple[Meter, ...]


@dataclass(frozen=True)
class Seats:
    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class Reminder:
    text: str
    at: float | None
    """Tells it from the one before, which the phone may have closed."""


@dataclass(frozen=True)
class NoteWriter:
    label: str
    caution: str
    limit: int
    tags: tuple[tuple[str, str], ...]
    star: str
    about: str
    people: tuple[tuple[int | None, str], ...]
    save: str


@dataclass(frozen=True)
class Jotting:
    """A note that has been saved."""

    over: str
    text: str
    delete: Button


@dataclass(frozen=True)
class Invitation:
    title: str
    warning: str
    label: str
    picture: str
    description: str
    url: str


@dataclass(frozen=True)
class Fixed:
    """The place for a card that the phone was sent once, on joining."""

    name: Literal["languages", "rules"]


@dataclass(frozen=True)
class Glimpse:
    """One table of a workshop, on the facilitator's phone."""

    opener: Button
    body: tuple["Shown", ...]
    tone: Tone = ""


Shown = Block | Now | Latest | Board | Meters | Seats | Reminder | NoteWriter | Jotting | Invitation | Fixed | Glimpse


@dataclass(frozen=True)
class Tab:
    id: str
    label: str
    picture: str
    blocks: Sequence[Shown | None]
    calls: bool = False
    tucked: bool = False
    """The bar has no room for it, so a button on the last tab leads to it."""


@dataclass(frozen=True)
class PhonePage:
    who: str
    tabs: Sequence[Tab]
    notices: Sequence[Shown] = ()
    """They stand above whichever tab is open."""
    tools: Sequence[Button] = ()
    badge: str = ""
    focus: str = ""
    """Names what everybody should look at. When it changes, the phone turns to its first tab."""
    place: str = ""
    """Names the table, where the tools leave no room for `who`."""
    roomy: bool = False
    """It may spread over a tablet's width."""
