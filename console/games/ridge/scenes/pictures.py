"""The names of the hike's pictures."""

from functools import cache

from console.i18n.retelling import own_picture
from resources import resource


def art(name: str) -> str:
    own = own_picture(name)
    return own.name if own else our_art(name)


def our_art(name: str) -> str:
    """A card that has no picture gets a common one."""
    return f"ridge/{name if name in _shipped() else 'event-other' if name.startswith('event-') else 'pawn'}"


@cache
def _shipped() -> set[str]:
    return {path.stem for path in resource("art", "ridge").glob("*.svg")}
