"""The school with nothing in it, for a surface that lays a scene's `Board` over it."""

from console.games.siep.art.drawing import school_svg
from console.games.siep.game import Siep


def board_pictures(game: Siep) -> list[str]:
    """Light, then dark."""
    box = game.box
    if not box.setup.map:
        return []
    names = [box.title(place) for place in box.places]
    drawn = (school_svg(box.board.rows, places=box.places, names=names, dark=dark) for dark in (False, True))
    # A browser gives a picture no web fonts, and would fall back on one with serifs.
    return [svg.replace('font-family="Inter"', 'font-family="Inter, sans-serif"') for svg in drawn]
