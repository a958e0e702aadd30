"""The mountain with nothing on it, for a surface that lays a scene's `Board` over it."""

from console.games.ridge.art.drawing import mountain_svg
from console.games.ridge.game import Ridge


def board_pictures(game: Ridge) -> list[str]:
    """Light, then dark."""
    return [mountain_svg(game.box.board.rows, dark=dark) for dark in (False, True)] if game.box.setup.map else []
