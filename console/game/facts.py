"""Who is looking, and what has happened."""

from typing import Any, Literal, NamedTuple


class Viewer(NamedTuple):
    role: Literal["facilitator", "audience", "seat"]
    seat: int | None = None

    def __str__(self) -> str:
        return self.role if self.seat is None else f"seat:{self.seat}"


FACILITATOR = Viewer("facilitator")
AUDIENCE = Viewer("audience")


def seat(number: int) -> Viewer:
    return Viewer("seat", number)


class Fact(NamedTuple):
    """Something that happened. It holds plain data and no words, so that it can be told in any language."""

    kind: str
    data: dict[str, Any]
    seen_by: tuple[str, ...] | None = None
    """The viewers who may know it; None for everybody."""

    def visible_to(self, viewer: Viewer) -> bool:
        return self.seen_by is None or str(viewer) in self.seen_by


class Line(NamedTuple):
    """A fact in words. Routine lines are the turn's mechanics; a highlight is also marked on the chart."""

    text: str
    weight: Literal["routine", "event", "highlight", "override"] = "event"
