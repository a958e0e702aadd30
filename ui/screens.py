"""What each game brings to the window. A game's `__init__` stays light: the home screen loads it at launch."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any, Self

from PySide6.QtWidgets import QWidget

from console.plugins import FOLDERS

if TYPE_CHECKING:
    from ui.bridge import Bridge


class SetupForm(QWidget):
    def setup(self) -> dict[str, Any]:
        """The game's set-up as the form stands, with whatever is dealt at random dealt afresh."""
        raise NotImplementedError

    def take_over(self, earlier: Self) -> None:
        """Keeps the names and choices of a form that was filled in for another pack."""
        raise NotImplementedError


class Mirror(QWidget):
    """The board as one view shows it, to look at and not to touch."""

    def show_view(self, view: Any) -> None:
        raise NotImplementedError


class GameScreens(ABC):
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def blurb(self) -> str: ...

    @abstractmethod
    def audience(self) -> str:
        """For whom, how many and how long, in a few words."""

    @abstractmethod
    def setup_form(self, pack: Mapping[str, Any]) -> SetupForm: ...

    def briefing(self, bridge: "Bridge") -> "Bridge":
        return bridge

    def brief_widget(self, name: str, bridge: "Bridge") -> QWidget | None:
        """The widget that a chapter of the brief names as the game's own."""
        return None

    @abstractmethod
    def table(self, bridge: "Bridge") -> QWidget:
        """All of the Play page but the timeline. Its `actions()` that have a text also go into the Game menu."""

    def mirror(self) -> Mirror | None:
        return None

    def keys(self) -> list[tuple[str, str]]:
        """The keys of the table, each with what it does."""
        return []

    def notes_caution(self, bridge: "Bridge") -> str:
        """What the notes panel says must not be written there."""
        return ""


def screens_of(game_id: str) -> GameScreens:
    found: GameScreens = import_module(f"ui.games.{FOLDERS[game_id]}").SCREENS
    return found


def screen_part(game_id: str, name: str) -> ModuleType:
    """A module that every game's folder has, loaded when it is first needed."""
    return import_module(f"ui.games.{FOLDERS[game_id]}.{name}")
