"""The frame around a game's set-up form."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from console.errors import Invalid
from console.games import game_class
from console.i18n import _
from console.packs import shipped_pack
from ui.games import screens_of
from ui.panels.stages import StageBar
from ui.theme import scaled
from ui.widgets import Banner, button, column, icon_button, label, row, scrolling


class SetupPage(QWidget):
    cancelled = Signal()
    ready = Signal(object, str)
    """With the game, set up, and the group's name."""

    def __init__(self, game_id: str) -> None:
        super().__init__()
        self._game_id = game_id
        screens = screens_of(game_id)
        self._pack = shipped_pack(game_id)
        self.form = screens.setup_form(self._pack)
        self.group = QLineEdit(maxLength=100, placeholderText=_("Name of the group (optional)"))
        self.group.setAccessibleName(_("Name of the group"))
        self.group.setFixedWidth(scaled(280))
        self.problem = Banner()
        self.continue_button = button(_("Continue to the brief"), self._finish, "primary")
        top = row(icon_button("home", _("Home"), self.cancelled.emit), StageBar("setup"), None)
        top.setContentsMargins(8, 4, 8, 6)
        page = column(
            row(label(screens.title(), "title"), None, self.group),
            scrolling(self.form),
            self.problem,
            row(label(_("From here on, everything is saved by itself."), "muted"), None, self.continue_button),
            spacing=12,
        )
        page.setContentsMargins(24, 8, 24, 16)
        self.setLayout(column(top, page, spacing=0))
        self.setFocusProxy(self.continue_button)

    def _finish(self) -> None:
        try:
            game: Any = game_class(self._game_id)(self.form.setup(), self._pack)
        except Invalid as error:
            self.problem.show_message(str(error), "danger")
        else:
            self.ready.emit(game, self.group.text())
