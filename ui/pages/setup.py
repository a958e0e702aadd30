"""The frame around a game's set-up form, with the choice of pack."""

from pathlib import Path
from typing import Any, Protocol, runtime_checkable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from console.boxes.files import load_own_box
from console.errors import BadFile, Invalid
from console.i18n import _, current_language, language_name, told
from console.i18n.catalogues import languages
from console.packs.library import PackEntry, available_packs, load_pack
from console.plugins import game_class, plugin_of
from ui.look.theme import scaled
from ui.panels.forms import choice_box, stack_when_narrow
from ui.panels.overlays import announce
from ui.panels.stages import StageBar
from ui.screens import SetupForm, screens_of
from ui.widgets import Banner, ElidedLabel, button, column, icon_button, label, row, scrolling


@runtime_checkable
class AsksHeadCount(Protocol):
    """The form of a game whose seats are teams."""

    def head_count(self) -> int | None: ...


class SetupPage(QWidget):
    cancelled = Signal()
    ready = Signal(object, str, str)
    """With the game, set up, the group's name and its language."""
    packs_wanted = Signal(str)
    """With the game's id."""
    box_wanted = Signal()

    def __init__(self, game_id: str) -> None:
        super().__init__()
        self.replaces: Path | None = None
        """The session that was made from this form, and left again before anything happened in it."""
        self._game_id = game_id
        self._screens = screens_of(game_id)
        self._entries = available_packs(game_id)
        self._entry = self._entries[0]
        self._pack = load_pack(self._entry)
        self.form = self._screens.setup_form(self._pack)
        self.form.box_wanted.connect(self.box_wanted)
        self.form.group_chosen.connect(self._name_group)
        self._form_area = scrolling(self.form)
        self.packs = choice_box(_("Pack"), {})
        self.packs.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.packs.view().setMinimumWidth(scaled(340))
        self.packs.setMaximumWidth(scaled(320))
        self.packs.activated.connect(self._pack_picked)
        self.packs_button = button(_("Edit or import packs…"), lambda: self.packs_wanted.emit(game_id), "quiet", "edit")
        self.group = QLineEdit(maxLength=100, placeholderText=_("Name of the group (optional)"))
        self.group.setAccessibleName(_("Name of the group"))
        self.group.setMinimumWidth(scaled(160))
        self.group.setMaximumWidth(scaled(320))
        self.language = choice_box(_("The group's language"), {code: language_name(code) for code in languages()})
        self.language.setCurrentIndex(self.language.findData(current_language()))
        self.problem = Banner()
        self.continue_button = button(_("Continue to the brief"), self._finish, "primary")
        top = row(icon_button("home", _("Home"), self.cancelled.emit), StageBar("setup"), None)
        top.setContentsMargins(8, 4, 8, 6)
        packs = row(label(_("Pack"), "muted"), self.packs, self.packs_button)
        saved = ElidedLabel(_("From here on, everything is saved automatically."), "muted")
        choices = row(packs, None, self.group)
        choices.setStretchFactor(self.group, 4)
        heading = row(label(self._screens.title(), "title"), choices, spacing=24)
        heading.setStretchFactor(choices, 1)
        stack_when_narrow(self, heading)
        page = column(
            heading,
            self._form_area,
            self.problem,
            row(label(_("The group's language")), self.language, None, saved, 8, self.continue_button),
            spacing=12,
        )
        page.setStretchFactor(self._form_area, 1)
        page.setContentsMargins(24, 8, 24, 16)
        self.setLayout(column(top, page, spacing=0))
        self._list_packs()
        self.refresh_box()

    @property
    def people(self) -> int | None:
        """The head count, where one was entered."""
        return self.form.head_count() if isinstance(self.form, AsksHeadCount) else None

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.continue_button.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after a name goes on to the next field."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(self.focusWidget(), QLineEdit):
            self.focusNextChild()
        else:
            super().keyPressEvent(event)

    def refresh_packs(self, key: str | None = None) -> None:
        """Takes up packs that were edited, imported or removed, and chooses the one with this key."""
        self._entries = available_packs(self._game_id)
        wanted = key or self._entry.key
        self._choose(next((entry for entry in self._entries if entry.key == wanted), self._entries[0]))

    def refresh_box(self) -> None:
        """A box that cannot be read stops nobody from playing."""
        self.problem.hide()
        try:
            self._box = load_own_box(self._game_id)
        except BadFile as error:
            self._box = plugin_of(self._game_id).own_box()()
            self.problem.show_message(_("My box cannot be used. {cause}").format(cause=error), "warning")
        self.form.use_box(self._box)

    def _name_group(self, name: str) -> None:
        """A name that says more, such as "7b on Tuesday", stays."""
        if not self.group.text().startswith(f"{name} "):
            self.group.setText(name)

    def _pack_picked(self, index: int) -> None:
        self._choose(self._entries[index])

    def _choose(self, entry: PackEntry) -> None:
        """A pack that cannot be used leaves the form as it was."""
        try:
            pack = load_pack(entry)
            form = self.form if pack == self._pack else self._screens.setup_form(pack)
        except (BadFile, Invalid) as error:
            cause = error.cause if isinstance(error, BadFile) else str(error)
            text = _("The pack “{title}” cannot be used. {cause}")
            self._complain(text.format(title=entry.title, cause=cause))
        else:
            self.problem.hide()
            self._entry, self._pack = entry, pack
            if form is not self.form:
                self._replace_form(form)
        self._list_packs()

    def _complain(self, text: str) -> None:
        self.problem.show_message(text, "danger")
        announce(self, text)

    def _replace_form(self, form: SetupForm) -> None:
        form.use_box(self._box)
        form.take_over(self.form)
        form.box_wanted.connect(self.box_wanted)
        form.group_chosen.connect(self._name_group)
        self.form = form
        self._form_area.setWidget(form)
        form.setAutoFillBackground(False)
        # Qt puts new widgets last in the order of the Tab key.
        stops = [one for one in form.findChildren(QWidget) if one.focusPolicy() & Qt.FocusPolicy.TabFocus]
        self.setTabOrder(stops[-1], self.language)
        self.setTabOrder(self.language, self.continue_button)

    def _list_packs(self) -> None:
        self.packs.clear()
        for entry in self._entries:
            title = told(entry.title) if entry.shipped else _("{title} (yours)").format(title=entry.title)
            if entry.problem:
                title = _("{title} (needs mending)").format(title=entry.title)
            self.packs.addItem(title, entry.key)
        self.packs.setCurrentIndex(self.packs.findData(self._entry.key))

    def _finish(self) -> None:
        try:
            pack = self._box.applied_to(self._pack) if self.form.beside_box() else self._pack
            game: Any = game_class(self._game_id)(self.form.setup(), pack)
        except Invalid as error:
            self._complain(str(error))
        else:
            self.form.remember()
            self.ready.emit(game, self.group.text(), self.language.currentData())
