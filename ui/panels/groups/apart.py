"""The pairs to keep apart. This is the only widget that ever holds them, and it opens only when asked."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from console.errors import BadFile, Invalid
from console.groups import Group, Pair
from console.groups.files import save_group
from console.i18n import _, listed
from ui.panels.forms import choice_box, holder
from ui.panels.groups.dialog import GroupsDialog, name_list, selected_rows
from ui.system.onlookers import hidden_text, onlookers
from ui.widgets import button, column, label, row


class ApartDialog(GroupsDialog):
    def __init__(
        self, parent: QWidget, group: Group, saved: Callable[[Group], object], clashes: Sequence[Pair] = ()
    ) -> None:
        super().__init__(parent, _("Keep apart"), 600, 440)
        self._group, self._saved, self._clashes = group, saved, clashes
        self.one, self.other = choice_box(_("One person"), {}), choice_box(_("The other person"), {})
        self.add_button = button(_("Add"), self._add, icon="plus")
        self.pairs = name_list(_("Pairs to keep apart"))
        self.remove_button = button(_("Remove"), self._remove, icon="minus")
        self._hidden = label(hidden_text(), "lead", wrap=True)
        adding = row(self.one, self.other, self.add_button)
        adding.setStretch(0, 1)
        adding.setStretch(1, 1)
        self._private = holder(column(adding, self.pairs, row(self.remove_button, None)))
        promise = _("Shuffling puts these pairs in different teams. The list is never printed or kept in a session.")
        layout = column(
            *(label(_("Keep apart"), "heading"), label(promise, "muted", wrap=True), self._private, self._hidden),
            *(self.message, row(None, button(_("Done"), self.accept, "primary"))),
            margins=18,
        )
        for part in (self._private, self._hidden):
            layout.setStretchFactor(part, 1)
        self.setLayout(layout)
        for box in (self.one, self.other):
            box.setPlaceholderText(box.accessibleName())
            box.currentIndexChanged.connect(self._enable)
        self.pairs.itemSelectionChanged.connect(self._enable)
        onlookers().changed.connect(self._follow_onlookers)
        self._private.hide()
        if not onlookers().present:
            self._follow_onlookers()

    def _follow_onlookers(self) -> None:
        """It closes, so that turning the switch off later brings nothing back unasked."""
        if onlookers().present:
            self.reject()
            return
        for box in (self.one, self.other):
            box.addItems(self._group.people)
        self._hidden.hide()
        self._private.show()
        self._list()

    def _list(self) -> None:
        self.pairs.clear()
        for pair in self._group.apart:
            text = _("{names}: together now") if pair in self._clashes else "{names}"
            self.pairs.addItem(text.format(names=listed(list(pair))))
        for box in (self.one, self.other):
            box.setCurrentIndex(-1)
        self._enable()

    def _enable(self) -> None:
        self.add_button.setEnabled(len({-1, self.one.currentIndex(), self.other.currentIndex()}) == 3)
        self.remove_button.setEnabled(bool(self.pairs.selectedItems()))

    def _add(self) -> None:
        self._store([*self._group.apart, (self.one.currentText(), self.other.currentText())])

    def _remove(self) -> None:
        rows = selected_rows(self.pairs)
        self._store([pair for number, pair in enumerate(self._group.apart) if number not in rows])

    def _store(self, pairs: list[Pair]) -> None:
        try:
            self._group = save_group(self._group.with_pairs(pairs))
        except (BadFile, Invalid) as error:
            self.say(str(error), "danger")
            return
        self.message.hide()
        self._list()
        self.one.setFocus()
        self._saved(self._group)
