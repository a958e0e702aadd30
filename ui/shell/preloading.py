"""While the home screen or the brief is being read, loads the code that the table would have to wait for."""

from collections.abc import Iterator
from importlib import import_module
from typing import TYPE_CHECKING, Any

from console.errors import BadFile
from console.plugins import FOLDERS, game_class
from console.storage.library import read_cover
from ui.pages.home import known_sessions
from ui.panels.chart_loading import chart_code
from ui.screens import screens_of
from ui.system.spare_time import in_spare_time

if TYPE_CHECKING:
    from console.game import Game
    from ui.shell.main_window import MainWindow

_EVERY_SESSION = ("pydantic", "pydantic.fields", "console.session", "ui.shell.session_view")
"""Pydantic in steps of its own, so that the home screen is never held up for long."""


def preload(window: "MainWindow") -> None:
    """No further once the facilitator has left the home screen."""
    steps = _steps()

    def while_at_home() -> Iterator[None]:
        while window.page is window.home and next(steps, None) is not None:
            yield

    in_spare_time(window, while_at_home())


def _steps() -> Iterator[object]:
    yield from map(import_module, _EVERY_SESSION)
    if (game_id := _game_to_resume()) is None:
        return
    yield (rules := game_class(game_id))
    yield (game := rules({}))
    yield game.view(game.start(), import_module("console.game").FACILITATOR)
    yield from table_code(game)


def table_code(game: "Game[Any]") -> Iterator[object]:
    yield import_module("ui.pages.play")
    yield screens_of(game.id).board_class()
    if game.gauges:
        yield from chart_code()


def _game_to_resume() -> str | None:
    try:
        cover = next(map(read_cover, known_sessions(1)), None)
    except BadFile:
        return None
    return cover.game if cover and cover.stage in ("brief", "play") and cover.game in FOLDERS else None
