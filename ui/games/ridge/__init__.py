"""The screens of Resilience Ridge."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from typing_extensions import override

from console.i18n import _
from ui.screens import EditorSections, GameScreens, Mirror, SetupForm

if TYPE_CHECKING:
    from ui.editor.board.kit import Kit
    from ui.pages.box.form import BoxForm
    from ui.play.board import GameBoard


class RidgeScreens(GameScreens):
    @override
    def title(self) -> str:
        return "Resilience Ridge"

    @override
    def blurb(self) -> str:
        return _("A cooperative hike about resilience at work.")

    @override
    def audience(self) -> str:
        return _("3 to 5 adults · about 2 hours")

    @override
    def setup_form(self, pack: Mapping[str, Any]) -> SetupForm:
        from ui.games.ridge.setup.form import HikeSetup

        return HikeSetup(pack)

    @override
    def box_form(self) -> "BoxForm":
        from ui.games.ridge.setup.box import HikeBoxForm

        return HikeBoxForm()

    @override
    def details(self) -> dict[str, Any]:
        return {"wording": "care"}

    @override
    def board_class(self) -> "type[GameBoard]":
        from ui.games.ridge.board import HikeBoard

        return HikeBoard

    @override
    def editor_sections(self) -> EditorSections:
        from ui.games.ridge.editor.sections import cards, debrief, story, timing

        return EditorSections(story(), cards(), timing(), debrief())

    @override
    def board_kit(self, pack: Mapping[str, Any]) -> "Kit":
        from ui.games.ridge.editor.brushes import BoardKit

        return BoardKit(pack)

    @override
    def mirror(self) -> Mirror:
        from ui.games.ridge.mirror import HikeMirror

        return HikeMirror()

    @override
    def keys(self) -> list[tuple[str, str]]:
        from ui.panels.choice import ENTER, key_text

        return [
            (key_text(ENTER), _("The highlighted answer: roll, draw a card, or take the route")),
            ("R", _("Roll for us")),
            ("1 – 6", _("The face of a real die")),
            ("0 – 9", _("The answer or the square that shows this number")),
            ("← ↑ → ↓", _("Draw a route, one step at a time")),
            ("Q, E, Z, C", _("A diagonal step: ↖, ↗, ↙, ↘")),
            (key_text("Backspace"), _("Take back the route’s last step")),
            ("R", _("Another route to the same square")),
            ("S, C, T", _("Beside the printed board: a road sign, a new camp, the summit")),
            ("A – Z", _("Find the card that was drawn")),
            ("W", _("Waive the activity")),
            ("H", _("Rescue the group")),
            ("Y", _("Do it anyway")),
            (key_text("Esc"), _("Clear the route, or close a warning")),
        ]


SCREENS = RidgeScreens()
