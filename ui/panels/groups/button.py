"""The button that leads from a set-up form to saved groups."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from console.i18n import _
from ui.panels.groups.seating import Seating as Seating
from ui.widgets import PushButton, button


def groups_button(
    form: QWidget,
    seating: Callable[[], Seating],
    use: Callable[[list[list[str]]], object],
    name_group: Callable[[str], object],
    split: Callable[[list[list[str]]], object] | None = None,
) -> PushButton:
    """With `split`, a group that is too large for one table may be seated at several."""

    def ask() -> None:
        from ui.panels.groups.choosing import LineupDialog

        dialog = LineupDialog(form, seating(), splits=split is not None)
        if split:
            dialog.split.connect(split)
        dialog.dealt.connect(use)
        dialog.group_chosen.connect(name_group)
        dialog.open()

    return button(_("Saved groups…"), ask, icon="folder", tip=_("Choose a group, untick who is away, and move people"))


def manage_groups(parent: QWidget, closed: Callable[[], object] | None = None) -> None:
    from ui.panels.groups.managing import ManageDialog

    dialog = ManageDialog(parent)
    if closed is not None:
        dialog.finished.connect(closed)
    dialog.open()
