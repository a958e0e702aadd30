"""What the rules ask and tell, in words."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

Answer = dict[str, Any]
"""An action as plain data, the way that it stands in a script."""

CHANCE: Answer = {"do": "chance"}
"""Asks the session to roll or draw, and to act on the result."""

TIME_UP: Answer = {"do": "time-up"}
"""Ends any game because the clock has run out."""

STOP: Answer = {"do": "stop"}
"""Ends any game by hand, before its time."""


@dataclass(frozen=True)
class Option:
    label: str
    action: Answer
    detail: str = ""


@dataclass(frozen=True)
class Prompt:
    """What happens now. The window and the phones both draw from it."""

    awaiting: str
    seat: int | None
    heading: str
    question: str
    options: tuple[Option, ...] = ()
    working: str = ""
    hints: tuple[str, ...] = ()


@dataclass(frozen=True)
class Outcome:
    id: str
    headline: str
    success: bool


@dataclass(frozen=True)
class Gauge:
    """A level that rises and falls through a game."""

    id: str
    label: str
    top: int
    red_up_to: int
    green_from: int


@dataclass(frozen=True)
class Section:
    """A part of the briefing or of the rules. `source` tells published rules from our rulings and stand-ins."""

    title: str
    paragraphs: tuple["Paragraph", ...]


class Paragraph(NamedTuple):
    text: str
    source: Literal["published", "ruling", "stand-in"] = "published"
    lead: str = ""
