"""The screens of SIEP."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtWidgets import QWidget

from console.i18n import _, told
from ui.screens import GameScreens, Mirror, SetupForm

if TYPE_CHECKING:
    from console.games.siep.rules.pack import SiepPack
    from ui.bridge import Bridge


class SiepScreens(GameScreens):
    def title(self) -> str:
        return "SIEP"

    def blurb(self) -> str:
        return _("A deduction game against bullying and cyberbullying.")

    def audience(self) -> str:
        return _("2 to 6 teams of pupils · one lesson")

    def setup_form(self, pack: Mapping[str, Any]) -> SetupForm:
        from ui.games.siep.setup.form import LessonSetup

        return LessonSetup(pack)

    def brief_widget(self, name: str, bridge: "Bridge") -> QWidget:
        from ui.games.siep.renaming import Renaming

        return Renaming(bridge)

    def table(self, bridge: "Bridge") -> QWidget:
        from ui.games.siep.table import SchoolTable

        return SchoolTable(bridge)

    def mirror(self) -> Mirror:
        from ui.games.siep.mirror import SchoolMirror

        return SchoolMirror()

    def keys(self) -> list[tuple[str, str]]:
        from ui.panels.choice import ENTER, key_text

        return [
            (key_text(ENTER), _("The highlighted answer")),
            ("1 – 9", _("A die, a room, a card or a team: the answer that shows this number")),
            ("0", _("Nobody could show a card")),
            (key_text("Backspace"), _("Take back the last card picked")),
            ("← ↑ → ↓", _("Point at a square or a room, then choose it with Enter")),
            ("S", _("Stay here")),
            ("T", _("Take the secret passage")),
            ("E", _("No hypothesis")),
            ("D", _("Make a deduction")),
            ("R, W", _("With the box: the deduction was right, or wrong")),
            ("L", _("Hand the laptop over, then lift the cover")),
            ("C", _("A printed card was shown")),
            ("Y", _("Do it anyway")),
            (key_text("Esc"), _("Lower the cover, clear the picks, or close a warning")),
        ]

    def notes_caution(self, bridge: "Bridge") -> str:
        return told(cast("SiepPack", bridge.game.pack).safeguarding)


SCREENS = SiepScreens()
