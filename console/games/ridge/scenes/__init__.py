"""What each viewer is shown of a hike."""

from console.game.scene import Scene
from console.games.ridge.game import Ridge
from console.games.ridge.view import HikeView

AnyScene = Scene[Ridge, HikeView]
"""The scene that the modules here build parts of, whoever its viewer is."""
