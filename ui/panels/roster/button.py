"""The button that opens the import dialog from a set-up form."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from console.groups.room import TableSize
from console.i18n import _
from ui.widgets import PushButton, Segmented, button


def roster_button(
    form: QWidget,
    counts: range,
    use: Callable[[list[list[str]]], object],
    teams: Segmented | None = None,
    largest: int = 1,
    split: Callable[[list[list[str]]], object] | None = None,
) -> PushButton:
    """Deals a list of names into that many `teams`, or else into seats. A longer list goes to `split`."""

    def ask() -> None:
        from ui.panels.roster.dialog import RosterDialog

        dialog = RosterDialog(form, counts, None if teams is None else int(teams.value()), largest)
        dialog.dealt.connect(use)
        if split:
            dialog.offer_tables(TableSize(counts))
            dialog.split.connect(split)
        dialog.open()

    return button(_("Paste or import names…"), ask, icon="people")


def tables_roster_button(
    form: QWidget, size: TableSize, count: Segmented, use: Callable[[list[list[str]]], object]
) -> PushButton:
    """Deals a list of names to as many tables as `count` says, as far as they fit."""

    def ask() -> None:
        from ui.panels.roster.dialog import RosterDialog

        dialog = RosterDialog(form, size.seats)
        dialog.offer_tables(size, int(count.value()))
        dialog.split.connect(use)
        dialog.open()

    return button(_("Paste or import names…"), ask, icon="people")
