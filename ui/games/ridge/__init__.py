"""The screens of Resilience Ridge."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

from console.i18n import _
from ui.games import GameScreens, Mirror, SetupForm

if TYPE_CHECKING:
    from ui.bridge import Bridge


class RidgeScreens(GameScreens):
    def title(self) -> str:
        return "Resilience Ridge"

    def blurb(self) -> str:
        return _("A cooperative hike about resilience at work.")

    def audience(self) -> str:
        return _("3 to 5 adults · about 2 hours")

    def setup_form(self, pack: Mapping[str, Any]) -> SetupForm:
        from ui.games.ridge.setup import HikeSetup

        return HikeSetup(pack)

    def briefing(self, bridge: "Bridge") -> list[tuple[str, QWidget]]:
        from ui.games.ridge.briefing import briefing

        return briefing(bridge)

    def table(self, bridge: "Bridge") -> QWidget:
        from ui.games.ridge.table import HikeTable

        return HikeTable(bridge)

    def mirror(self) -> Mirror:
        from ui.games.ridge.mirror import HikeMirror

        return HikeMirror()


SCREENS = RidgeScreens()
