"""All saved groups: import, rename, edit and erase. Each change is saved at once."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from PySide6.QtCore import QDate, QSignalBlocker, Qt
from PySide6.QtWidgets import QListWidgetItem, QWidget

from console.errors import BadFile, Invalid
from console.groups import Group
from console.groups.files import erase_group, save_group, saved_groups
from console.i18n import _, ngettext
from console.rosters.namesakes import name_key
from ui.panels.forms import holder, text_box
from ui.panels.groups.apart import ApartDialog
from ui.panels.groups.dialog import GroupsDialog, name_list, selected_rows
from ui.panels.groups.importing import ImportDialog
from ui.system.locale import locale
from ui.system.settings import settings
from ui.widgets import button, column, flow, label, row
from ui.widgets.containers import Action


class ManageDialog(GroupsDialog):
    def __init__(self, parent: QWidget, chosen: str | None = None) -> None:
        super().__init__(parent, _("Saved groups"), 860, 600)
        self.renamed: dict[str, dict[str, str]] = {}
        """By group: what people who had another name when the dialog opened are called now."""
        self._ids: list[str] = []
        self._saved = saved_groups()
        self._group: Group | None = None
        self.groups = name_list(_("Saved groups"))
        self.import_button = button(_("Import a list…"), self._import, icon="people")
        self.new_button = button(_("New group"), self._new, icon="plus")
        self.name = text_box(_("Name of the group"))
        self.people = name_list(_("People"))
        self.newcomer = text_box(_("Add a name"), _("Add a name, or several with commas between"), 10_000)
        self.add_button = button(_("Add"), self._add)
        self.rename_button = button(_("Rename"), self._edit_name, icon="edit")
        self.remove_button = button(_("Remove"), self._remove, icon="minus")
        self.apart_button = button(_("Keep apart…"), self._ask_for_pairs, icon="lock")
        self._facts, self._instead = label("", "small", wrap=True), label("", "muted", wrap=True)
        self._instead.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.erase_button = button(_("Erase for good…"), self._ask_to_erase, "danger", "trash")
        self._editor = holder(
            column(
                *(row(label(_("Name of the group"), "strong"), self.name), self.people, self._facts),
                row(self.newcomer, self.add_button),
                flow(self.rename_button, self.remove_button, self.apart_button),
            )
        )
        left = column(label(_("Saved groups"), "heading"), self.groups, flow(self.import_button, self.new_button))
        halves = row(left, column(self._editor, self._instead), spacing=18)
        halves.setStretch(0, 2)
        halves.setStretch(1, 3)
        bottom = row(self.erase_button, None, button(_("Done"), self.accept, "primary"))
        layout = column(halves, self.message, bottom, spacing=12, margins=18)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.groups.itemSelectionChanged.connect(self._show_selected)
        self.name.editingFinished.connect(self._rename_group)
        self.newcomer.returnPressed.connect(self._add)
        self.people.itemChanged.connect(self._rename_person)
        self.people.itemSelectionChanged.connect(self._enable)
        self._list_groups(chosen)
        if chosen is None:
            self._offer_overdue()
        elif self.name.text() == _("New group"):
            self._ask_for_name()

    @property
    def chosen_id(self) -> str | None:
        return self._group.id if self._group else None

    def done(self, result: int) -> None:
        """What is typed is kept, however the dialog is closed."""
        self._rename_group()
        self._add()
        super().done(result)

    # The groups

    def _list_groups(self, chosen: str | None) -> None:
        self._saved = saved_groups()
        self._ids = [*(group.id for group in self._saved.groups), *self._saved.unreadable]
        with QSignalBlocker(self.groups):
            self.groups.clear()
            self.groups.addItems([group.name for group in self._saved.groups])
            self.groups.addItems([_("A group that cannot be read")] * len(self._saved.unreadable))
            self.groups.setCurrentRow(self._ids.index(chosen) if chosen in self._ids else 0)
        self._show_selected()

    def _selected(self) -> list[str]:
        return [self._ids[number] for number in selected_rows(self.groups)]

    def _show_selected(self) -> None:
        selected = self._selected()
        self.message.hide()
        self._group = next((group for group in self._saved.groups if [group.id] == selected), None)
        self._editor.setVisible(self._group is not None)
        self._instead.setVisible(self._group is None)
        self.erase_button.setEnabled(bool(selected))
        if self._group is not None:
            self._show_group(self._group)
        elif len(selected) == 1:
            self._instead.setText(str(self._saved.unreadable[selected[0]]))
        elif self._ids:
            self._instead.setText(_("Select one group to edit it."))
        else:
            self._instead.setText(_("Import a class, or a whole year, once. From then on you only untick who is away."))

    def _show_group(self, group: Group) -> None:
        self.name.setText(group.name)
        # Rows are reused, since one of them may be in the middle of an edit.
        with QSignalBlocker(self.people):
            # The group's new name is stored when the focus leaves it, which may be on the way to "Rename".
            if group.people != tuple(self.people.item(number).text() for number in range(self.people.count())):
                self.people.clearSelection()
            while self.people.count() > len(group.people):
                self.people.takeItem(self.people.count() - 1)
            for number, name in enumerate(group.people):
                item = self.people.item(number) or QListWidgetItem(self.people)
                item.setText(name)
                item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
        self._enable()
        size = ngettext("{count} person", "{count} people", len(group.people)).format(count=len(group.people))
        day = locale().toString(QDate(*group.used.astimezone().timetuple()[:3]), locale().FormatType.ShortFormat)
        self._facts.setText(f"{size} · {_('Last used: {date}').format(date=day)}")

    def _enable(self) -> None:
        self.rename_button.setEnabled(len(self.people.selectedItems()) == 1)
        self.remove_button.setEnabled(bool(self.people.selectedItems()))

    def _import(self) -> None:
        dialog = ImportDialog(self)
        dialog.imported.connect(self._list_groups)
        dialog.open()

    def _new(self) -> None:
        try:
            self._list_groups(save_group(Group(name=_("New group"))).id)
        except BadFile as error:
            self.say(str(error), "danger")
        else:
            self._ask_for_name()

    def _ask_for_name(self) -> None:
        self.name.selectAll()
        self.name.setFocus()

    def _offer_overdue(self) -> None:
        months, now = settings().retention_months, datetime.now().astimezone()
        if any(overdue := [group.is_overdue(months, now) for group in self._saved.groups]):
            self.groups.clearSelection()
            for number, due in enumerate(overdue):
                self.groups.item(number).setSelected(due)
            self._ask_to_erase(_("The selected groups have gone unused for longer than you chose to keep."))

    def _ask_to_erase(self, why: str = "") -> None:
        ids = self._selected()
        text = ngettext(
            "Erase {count} group for good? Its sessions stay. There is no undo.",
            "Erase {count} groups for good? Their sessions stay. There is no undo.",
            len(ids),
        )
        answers: list[Action] = [(_("Erase"), partial(self._erase, ids)), (_("Keep"), self.groups.setFocus)]
        self.say(f"{why} {text.format(count=len(ids))}".strip(), "danger", answers)
        self.message.buttons[-1].setFocus()

    def _erase(self, ids: list[str]) -> None:
        problems = []
        for group_id in ids:
            try:
                erase_group(group_id)
            except BadFile as error:
                problems.append(str(error))
        self._list_groups(None)
        self.groups.setFocus()
        if problems:
            self.say("\n".join(problems[:3]), "danger")

    # One group

    def _change(self, change: Callable[[Group], Group]) -> bool:
        """A change that is refused, or cannot be saved, leaves the group as it was."""
        if self._group is None:
            return False
        try:
            self._take_up(save_group(change(self._group)))
        except (BadFile, Invalid) as error:
            self._show_group(self._group)
            self.say(str(error), "danger")
            return False
        self.message.hide()
        return True

    def _take_up(self, group: Group) -> None:
        """In place, since the list may be in the middle of a click."""
        number = self._ids.index(group.id)
        self._group = self._saved.groups[number] = group
        self.groups.item(number).setText(group.name)
        self._show_group(group)

    def _rename_group(self) -> None:
        def renamed(group: Group) -> Group:
            if not name:
                raise Invalid(_("A name cannot be empty."))
            if any(name_key(other.name) == name_key(name) for other in self._saved.groups if other.id != group.id):
                text = _("There is already a “{name}”. Add something that tells the two apart.")
                raise Invalid(text.format(name=name))
            return group.model_copy(update={"name": name})

        name = self.name.text().strip()
        if self._group is not None and name != self._group.name:
            self._change(renamed)

    def _add(self) -> None:
        typed = self.newcomer.text().replace(";", ",").replace("\n", ",").split(",")
        if any(map(str.strip, typed)) and self._change_names(lambda group: group.joined_by(typed)):
            self.newcomer.clear()
            self.people.scrollToBottom()

    def _edit_name(self) -> None:
        self.people.editItem(self.people.selectedItems()[0])

    def _rename_person(self, item: QListWidgetItem) -> None:
        if self._group is not None:
            number, new = self.people.row(item), item.text()
            self._change_names(lambda group: group.with_person_renamed(group.people[number], new))
            self.people.setCurrentRow(number)

    def _change_names(self, change: Callable[[Group], Group]) -> bool:
        """For a change that leaves everybody in their row."""
        before = self._group
        if not self._change(change) or before is None or self._group is None:
            return False
        called = self.renamed.setdefault(before.id, {})
        first_names = {now: first for first, now in called.items()}
        for old, new in zip(before.people, self._group.people, strict=False):
            if old != new:
                called[first_names.get(old, old)] = new
        return True

    def _remove(self) -> None:
        before, rows = self._group, selected_rows(self.people)
        if self._change(lambda group: group.with_people(n for at, n in enumerate(group.people) if at not in rows)):
            text = ngettext("{count} name was removed.", "{count} names were removed.", len(rows))
            undo = partial(self._change, lambda group: before or group)
            self.say(text.format(count=len(rows)), "info", [(_("Undo"), undo)])

    def _ask_for_pairs(self) -> None:
        if self._group is not None:
            self.message.hide()
            ApartDialog(self, self._group, self._take_up).open()
