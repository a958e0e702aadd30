"""The button that opens the import dialog from a set-up form."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from console.i18n import _
from ui.widgets import PushButton, Segmented, button


def roster_button(
    form: QWidget,
    counts: range,
    use: Callable[[list[list[str]]], object],
    teams: Segmented | None = None,
    largest: int = 1,
) -> PushButton:
    """Deals a list of names into as many teams as `teams` says, or without it into seats."""

    def ask() -> None:
        from ui.panels.roster.dialog import RosterDialog

        dialog = RosterDialog(form, counts, None if teams is None else int(teams.value()), largest)
        dialog.dealt.connect(use)
        dialog.open()

    return button(_("Paste or import names…"), ask, icon="people")
