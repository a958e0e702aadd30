"""The button that leads from a set-up form to saved groups, and what the form tells of itself."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from console.i18n import _
from ui.widgets import PushButton, button


class Seating(NamedTuple):
    counts: range
    """How many teams, or seats, the game takes."""
    names: Sequence[Sequence[str]]
    """Who is now in each."""
    titles: Sequence[str] = ()
    """Of every team that there can be. Without them, a seat is one person."""
    largest: int = 1


def groups_button(
    form: QWidget,
    seating: Callable[[], Seating],
    use: Callable[[list[list[str]]], object],
    name_group: Callable[[str], object],
) -> PushButton:
    def ask() -> None:
        from ui.panels.groups.choosing import LineupDialog

        dialog = LineupDialog(form, seating())
        dialog.dealt.connect(use)
        dialog.group_chosen.connect(name_group)
        dialog.open()

    return button(_("Saved groups…"), ask, icon="folder", tip=_("Choose a group, tick who is away, and move people"))


def manage_groups(parent: QWidget, closed: Callable[[], object] | None = None) -> None:
    from ui.panels.groups.managing import ManageDialog

    dialog = ManageDialog(parent)
    if closed is not None:
        dialog.finished.connect(closed)
    dialog.open()
