"""The games that Tableside knows. Listing them loads no rules."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

from console.errors import Invalid
from console.i18n import _

if TYPE_CHECKING:
    from console.game import Game

FOLDERS = {
    "resilience-ridge": "ridge",
    "siep": "siep",
}
"""Each game's id, and the name of its folder under `console/games`, `ui/games` and `resources/art`."""


def game_class(game_id: str) -> "type[Game[Any]]":
    found: type[Game[Any]] = game_part(game_id, "game").GAME
    return found


def game_part(game_id: str, name: str) -> ModuleType:
    """A module that every game's folder has, loaded when it is first needed."""
    if game_id not in FOLDERS:
        raise Invalid(
            _("“{game}” is not a game that Tableside knows: {games}.").format(
                game=game_id[:40], games=", ".join(FOLDERS)
            )
        )
    return import_module(f"console.games.{FOLDERS[game_id]}.{name}")
