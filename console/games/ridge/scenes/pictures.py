"""The names of the hike's pictures."""

from functools import cache

from console.i18n.retelling import own_picture
from resources import resource


def art(name: str) -> str:
    own = own_picture(name)
    return own.name if own else our_art(name)


@cache
def our_art(name: str) -> str:
    """A card that has no picture gets a common one."""
    shipped = {path.stem for path in resource("art", "ridge").glob("*.svg")}
    return f"ridge/{name if name in shipped else 'event-other' if name.startswith('event-') else 'pawn'}"
