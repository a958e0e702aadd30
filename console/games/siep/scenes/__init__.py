"""What each viewer is shown of a lesson."""

from console.game.scene import Scene
from console.games.siep.game import Siep
from console.games.siep.view import SearchView

AnyScene = Scene[Siep, SearchView]
"""The scene that the modules here build parts of, whoever its viewer is."""
