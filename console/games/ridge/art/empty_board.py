"""The mountain with nothing on it, for a surface that lays a scene's `Board` over it."""

from console.games.ridge.art.drawing import mountain_svg
from console.games.ridge.rules.box import Box


def board_pictures(box: Box) -> list[str]:
    """Light, then dark."""
    return [mountain_svg(box.board.rows, dark=dark) for dark in (False, True)] if box.setup.map else []
