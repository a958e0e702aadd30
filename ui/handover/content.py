"""What a hand-over screen shows, as plain data."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from console.game import Option


@dataclass(frozen=True)
class Secret:
    title: str
    lines: Sequence[str] = ()
    cards: Sequence[Any] = ()
    """Parts of the player's own view, like `sheet`. The game draws both."""
    sheet: Any = None
    choices: Sequence[Option] = ()
    """Where there are cards too, one for each card."""


@dataclass(frozen=True)
class HandOver:
    whom: str | None
    """The player or team. None is the facilitator, who has nobody to give the laptop back to."""
    language: str
    """Of whoever reads the secret."""
    fetch: Callable[[], Secret]
    """Called in that language, and only when the cover is lifted."""
