"""The menu bar. An open session adds its own commands whenever a menu drops down."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from console.games import FOLDERS
from console.i18n import _
from ui.commands import command
from ui.games import screens_of
from ui.settings import settings
from ui.theme import apply_theme

if TYPE_CHECKING:
    from ui.main_window import MainWindow


def apply_chosen_look() -> None:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    apply_theme(app, settings().get("theme", "system"))


def build_menus(window: "MainWindow") -> None:
    standard = QKeySequence.StandardKey
    new = [
        command(window, _("New session of {game}").format(game=screens_of(game).title()), partial(window.set_up, game))
        for game in FOLDERS
    ]
    elsewhere = command(window, _("Continue in another file…"), window.save_elsewhere)
    home = command(window, _("Home"), window.go_home, standard.Close)
    quit_action = command(window, _("Quit"), window.close, "Ctrl+Q")
    quit_action.setMenuRole(QAction.MenuRole.QuitRole)
    about = command(window, _("About Tableside"), partial(_about, window))
    about.setMenuRole(QAction.MenuRole.AboutRole)
    opening = command(window, _("Open a session…"), window.browse, standard.Open)
    past = command(window, _("Past sessions"), window.show_past)
    menus = {
        "file": (_("&File"), [*new, opening, past, elsewhere, home, quit_action]),
        "edit": (_("&Edit"), []),
        "game": (_("&Game"), []),
        "view": (_("&View"), _themes(window)),
        "help": (_("&Help"), [about]),
    }
    for name, (title, own) in menus.items():
        menu = window.menuBar().addMenu(title)
        menu.setObjectName(name)
        window.addActions(own)
        _fill(window, menu, own)
        menu.aboutToShow.connect(partial(_fill, window, menu, own))
        menu.aboutToShow.connect(lambda: elsewhere.setEnabled(window.view is not None))


def _fill(window: "MainWindow", menu: QMenu, own: list[QAction]) -> None:
    menu.clear()
    if window.view is not None:
        menu.addActions(window.view.commands(menu.objectName()))
        menu.addSeparator()
    elif not own:
        menu.addAction(_("No session is open")).setEnabled(False)
    menu.addActions(own)


def _themes(window: "MainWindow") -> list[QAction]:
    group = QActionGroup(window)
    for choice, text in {"system": _("Colours as the system"), "light": _("Light"), "dark": _("Dark")}.items():
        action = group.addAction(command(window, text, partial(_choose_theme, choice)))
        action.setCheckable(True)
        action.setChecked(settings().get("theme", "system") == choice)
    return group.actions()


def _choose_theme(choice: str) -> None:
    settings().set("theme", choice)
    apply_chosen_look()


def _about(window: "MainWindow") -> None:
    from ui.about import AboutBox

    AboutBox(window).show()
