"""The games that Tableside knows. Listing them loads no rules, and this is the only place that loads one by name."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from console.errors import Invalid
from console.i18n import _

if TYPE_CHECKING:
    from console.game import Game
    from console.game.plugin import Plugin

FOLDERS = {
    "resilience-ridge": "ridge",
    "siep": "siep",
}
"""Each game's id, and the name of its folder under `console/games`, `ui/games` and `resources/art`."""


def plugin_of(game_id: str) -> "Plugin[Any]":
    if game_id not in FOLDERS:
        cause = _("“{game}” is not a game that Tableside knows: {games}.")
        raise Invalid(cause.format(game=game_id[:40], games=", ".join(FOLDERS)))
    found: Plugin[Any] = import_module(f"console.games.{FOLDERS[game_id]}.plugin").PLUGIN
    return found


def game_class(game_id: str) -> "type[Game[Any]]":
    found: type[Game[Any]] = plugin_of(game_id).rules
    return found
