"""What a game gives the board tab: its brushes, and how its marks look."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PySide6.QtCore import QRectF

from console.game.grid import Square
from console.packs.retellings import pictures_of

Rows = tuple[str, ...]
Marks = dict[Square, str]

BLANK = "#"
FLOOR = "."


@dataclass(frozen=True)
class Brush:
    mark: str
    name: str
    key: str
    """Brushes that share a key take turns."""
    hint: str = ""
    unique: bool = False
    """The board has one at most, so painting moves it."""
    rectangle: bool = False


@dataclass(frozen=True)
class Look:
    fill: str
    picture: Path | bytes | None = None
    badge: str = ""


class Kit(ABC):
    margin: int
    """Round the squares in `svg`."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        """`data` is a pack that is being edited, so any of it may be wrong."""
        self.data = data
        self.pictures = pictures_of(data.get("pictures", {}))

    @abstractmethod
    def brushes(self) -> list[Brush]: ...

    @abstractmethod
    def look(self, mark: str, dark: bool) -> Look: ...

    @abstractmethod
    def svg(self, rows: Rows, dark: bool) -> str:
        """The board as it is drawn in play."""

    @abstractmethod
    def known(self, mark: str) -> str:
        """The mark as the rules spell it, or a blank for one that they do not have."""

    def picture(self, subject: str, ours: Path) -> Path | bytes:
        own = self.pictures.get(subject)
        return own.svg.encode() if own else ours

    def swatch(self, mark: str, dark: bool) -> Look:
        """A brush's picture."""
        return self.look(mark, dark)

    def name_of(self, mark: str) -> str:
        return next((brush.name for brush in self.brushes() if brush.mark == mark), mark)

    def mark_for(self, brush: Brush, marks: Marks, square: Square) -> str | None:
        """What the brush leaves on a square; None where it cannot go."""
        return brush.mark

    def follow_up(self, marks: Marks, painted: Marks) -> Marks:
        """Other squares that have to change, now that `marks` has had these painted."""
        return {}

    def captions(self, rows: Rows) -> list[tuple[QRectF, str]]:
        """Words to write across the board, with their places measured in squares."""
        return []

    def arrows(self, rows: Rows) -> Mapping[Square, Square]:
        """Squares that point at a neighbour."""
        return {}
