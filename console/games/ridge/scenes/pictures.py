"""The names of the hike's pictures."""

from functools import cache

from resources import resource


@cache
def art(name: str) -> str:
    """A card of the facilitator's own has no picture, and gets a common one."""
    shipped = {path.stem for path in resource("art", "ridge").glob("*.svg")}
    return f"ridge/{name if name in shipped else 'event-other' if name.startswith('event-') else 'pawn'}"
