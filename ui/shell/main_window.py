"""The window: home, set-up or one open session, and the way from each to the next."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, overload

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QFileDialog, QMainWindow, QMessageBox, QPushButton, QSizePolicy, QStackedWidget, QWidget

from console.errors import BadFile
from console.i18n import _
from console.i18n.retelling import use_retelling
from console.storage.journal import SUFFIX
from console.storage.library import sessions_folder
from ui.pages.home import HomePage
from ui.panels.overlays import Notices
from ui.screens import screens_of
from ui.shell.memory import sweep
from ui.shell.menus import build_menus
from ui.shell.preferences import apply_preferences
from ui.system.geometry import geometry_of, restore_geometry
from ui.system.settings import ThemeChoice, settings
from ui.widgets.roomy import roomy

if TYPE_CHECKING:
    from console.game import Game
    from console.session import Session
    from ui.pages.setup import SetupPage
    from ui.shell.session_view import SessionView

REMEMBERED_ELSEWHERE = 200
SWEEP_AFTER_MS = 100
SETTINGS_RETRY_MS = 10_000


@dataclass(frozen=True)
class PageHooks:
    """What the window asks of a page. The page's methods are named where it is shown, so that mypy checks them."""

    may_leave: Callable[[], bool] = lambda: True
    commands: Callable[[str], list[QAction]] = lambda _menu: []


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Tableside")
        self.view: SessionView | None = None
        self._fill()
        restore_geometry(self, settings().window)
        self._settings_retry = QTimer(self, interval=SETTINGS_RETRY_MS)
        self._settings_retry.timeout.connect(settings().catch_up)
        self._settings_retry.start()
        if problem := settings().problem:
            self.notices.say("settings", problem, "warning")

    def _fill(self) -> None:
        self.home = HomePage()
        self.home.new_wanted.connect(self.set_up)
        self.home.example_wanted.connect(self.open_example)
        self.home.rehearsal_wanted.connect(self.rehearse)
        self.home.open_wanted.connect(self.open_session)
        self.home.browse_wanted.connect(self.browse)
        self.home.past_wanted.connect(self.show_past)
        self.home.packs_wanted.connect(self.show_packs)
        self._stack = QStackedWidget()
        self._stack.currentChanged.connect(self._fit_the_page)
        self._stack.addWidget(self.home)
        self._hooks: dict[QWidget, PageHooks] = {self.home: PageHooks()}
        self.setCentralWidget(roomy(self._stack))
        self._notices = Notices(self._stack)
        build_menus(self)
        self.home.refresh()
        self.home.setFocus()

    def _fit_the_page(self) -> None:
        """A stack would be as large as its largest page, even a hidden one."""
        for page in map(self._stack.widget, range(self._stack.count())):
            if page is not None:
                policy = QSizePolicy.Policy.Preferred if page is self.page else QSizePolicy.Policy.Ignored
                page.setSizePolicy(policy, policy)

    @property
    def page(self) -> QWidget:
        return self._stack.currentWidget() or self.home

    def page_commands(self, menu: str) -> list[QAction]:
        return self._hooks[self.page].commands(menu)

    @property
    def notices(self) -> Notices:
        return self._notices if self.view is None else self.view.notices

    @overload
    def prefer(self, key: Literal["theme"], value: ThemeChoice) -> None: ...
    @overload
    def prefer(self, key: Literal["text_size"], value: int) -> None: ...
    @overload
    def prefer(self, key: Literal["language"], value: str) -> None: ...
    def prefer(self, key: str, value: object) -> None:
        """Colours change in place. Words and sizes are built in, so those rebuild the window around the session."""
        setattr(settings(), key, value)
        apply_preferences()
        if key != "theme":
            QTimer.singleShot(0, self, self._rebuild)

    def _rebuild(self) -> None:
        view, self.view = self.view, None
        if view is not None:
            view.let_go()
        elif not self._leave():
            return
        self._fill()
        if view is not None:
            self.show_session(view.session)

    def go_home(self) -> None:
        if self._leave():
            self.home.refresh()
            self.home.setFocus()

    def set_up(self, game_id: str) -> None:
        from ui.pages.setup import SetupPage

        if self._leave():
            page = SetupPage(game_id)
            page.cancelled.connect(self.go_home)
            page.ready.connect(partial(self._begin, page))
            page.packs_wanted.connect(partial(self._packs_over, page))
            page.box_wanted.connect(partial(self.show_box, game_id))
            self._show(page)

    def show_past(self) -> None:
        from ui.pages.past.page import PastPage

        if self._leave():
            page = PastPage()
            page.home_wanted.connect(self.go_home)
            page.open_wanted.connect(self.open_session)
            self._show(page, PageHooks(page.may_leave))

    def show_packs(self) -> None:
        from ui.pages.packs import PacksPage

        if self._leave():
            page = PacksPage()
            page.home_wanted.connect(self.go_home)
            self._show(page, PageHooks(page.may_leave, page.commands))

    def show_box(self, game_id: str) -> None:
        """A set-up waits underneath with all that was typed."""
        from ui.pages.box.page import BoxPage
        from ui.pages.setup import SetupPage

        def back() -> None:
            if setup is None:
                self.go_home()
                return
            self._drop(page)
            self._stack.setCurrentWidget(setup)
            setup.refresh_box()
            setup.setFocus()

        setup = self.page if isinstance(self.page, SetupPage) else None
        if (form := screens_of(game_id).box_form()) is not None and (setup is not None or self._leave()):
            page = BoxPage(game_id, form)
            page.closed.connect(back)
            self._show(page, PageHooks(page.may_leave))

    def _packs_over(self, setup: "SetupPage", game_id: str) -> None:
        """The set-up waits underneath with all that was typed, and takes up the pack that is chosen."""
        from ui.pages.packs import PacksPage

        def back() -> None:
            chosen = page.chosen()
            self._drop(page)
            self._stack.setCurrentWidget(setup)
            setup.refresh_packs(chosen.key if chosen and page.games.value() == game_id else None)
            setup.setFocus()

        page = PacksPage(game_id, for_setup=True)
        page.home_wanted.connect(back)
        self._show(page, PageHooks(page.may_leave, page.commands))

    def open_example(self, game_id: str, halfway: bool = False) -> None:
        from console.examples import example_session

        if self._leave():
            self.show_session(example_session(game_id, halfway=halfway))
            text = _("This is an example with invented players. Try anything: nothing is kept.")
            actions = [] if halfway else [(_("Play on from halfway"), partial(self.open_example, game_id, True))]
            self.notices.say("example", text, "info", actions)

    def rehearse(self, game_id: str) -> None:
        from console.coach.rehearsal import rehearsal_class

        if self._leave():
            self._store_and_show(rehearsal_class(game_id).new_session())

    def browse(self) -> None:
        name, _filter = QFileDialog.getOpenFileName(self, _("Open a session"), str(sessions_folder()), _file_kind())
        if name:
            self.open_session(Path(name))

    def open_session(self, path: Path) -> None:
        from console.session import Session

        try:
            session = Session.open(path)
        except BadFile as error:
            self.notices.say("file", str(error), "danger")
            return
        if self._leave():
            _remember(path)
            try:
                self.show_session(session)
            finally:
                # After a fault of ours, the next try must not be told that the session is open in another window.
                if self.view is None:
                    session.close()
        else:
            session.close()

    def show_session(self, session: "Session") -> None:
        from console.packs.retellings import retelling_of
        from ui.shell.box_keeper import BoxKeeper
        from ui.shell.session_view import SessionView

        use_retelling(retelling_of(session.game.pack))
        try:
            self.view = SessionView(session, self._stack)
        finally:
            if self.view is None:
                use_retelling()
        BoxKeeper(self.view.bridge).failed.connect(self._tell_news_of_box)
        self.view.bridge.trouble_changed.connect(self._tell_news_of_file)
        self.view.home_wanted.connect(self.go_home)
        self.view.save_elsewhere_wanted.connect(self.save_elsewhere)
        self.setWindowTitle(f"{session.game.retold(session.game.pack.title)} – Tableside")
        self._show(self.view, PageHooks(commands=self.view.commands))
        self.view.focus_page()

    def _tell_news_of_box(self, text: str) -> None:
        self.notices.say("box", text, "warning")

    def _tell_news_of_file(self) -> None:
        if self.view is not None and (news := self.view.session.journal.news):
            self.view.session.journal.news = None
            self.notices.say("file", news, "warning")

    def save_elsewhere(self) -> bool:
        """The session goes on in the new file."""
        if self.view is None:
            return False
        session = self.view.session
        suggested = Path.home() / f"{session.held:%Y-%m-%d}-{session.game.id}{SUFFIX}"
        dialog = QFileDialog(self, _("Save the session elsewhere"), str(suggested), _file_kind())
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(SUFFIX)
        chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
        dialog.deleteLater()
        saved = False
        if chosen is not None:
            try:
                session.save_as(chosen)
            except BadFile as error:
                self.notices.say("file", str(error), "danger")
            else:
                saved = True
                _remember(chosen)
                self.notices.say("file", _("From now on it is saved in {path}.").format(path=chosen), "success")
        self.view.bridge.check_saving()
        self.view.show_trouble()
        return saved

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt lets Enter press a button only in a dialog. In play, Enter belongs to the game."""
        focus, playing = self.focusWidget(), self.view is not None and self.view.stages.value() == "play"
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(focus, QPushButton) and not playing:
            if not event.isAutoRepeat():
                focus.click()
        else:
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._leave())
        if event.isAccepted():
            settings().window = geometry_of(self)
            settings().catch_up()

    def _begin(self, setup: "SetupPage", game: "Game[Any]", group: str, language: str) -> None:
        """The set-up waits out of sight with all that was typed, in case the brief shows a slip in it."""
        from console.session import Session

        self._take_out(setup)
        details = screens_of(game.id).details()
        session = Session.new(game, group=group, language=language, people=setup.people, **details)
        self._store_and_show(session)
        if setup.replaces is not None and not session.journal.trouble:
            _discard_unplayed(setup.replaces)
        assert self.view is not None
        setup.setParent(self.view)
        self.view.offer_setup(partial(self._back_to, setup))

    def _back_to(self, setup: "SetupPage") -> None:
        assert self.view is not None
        setup.replaces = self.view.session.journal.path
        if self._leave():
            setup.refresh_box()
            self._show(setup)

    def _store_and_show(self, session: "Session") -> None:
        session.save_in_library()
        self._leave()
        self.show_session(session)

    def _show(self, page: QWidget, hooks: PageHooks | None = None) -> None:
        self._hooks[page] = hooks or PageHooks()
        self._notices.withdraw("file")
        self._stack.addWidget(page)
        self._stack.setCurrentWidget(page)
        page.setFocus()

    def _leave(self) -> bool:
        """Closes whatever is open, unless that would lose something that the facilitator wants."""
        if self.view is not None:
            self.view.keep_what_is_typed()
            self.view.session.journal.commit_and_verify()
            if self.view.session.journal.trouble and not self._may_leave_unsaved():
                return False
            self.view.let_go()
            self.view.session.close()
            if news := self.view.session.journal.news:
                self._notices.say("file", news, "warning")
            self.view = None
            use_retelling()
            self.setWindowTitle("Tableside")
            QTimer.singleShot(SWEEP_AFTER_MS, self, self._sweep)
        elif not self._hooks[self.page].may_leave():
            return False
        while (page := self._stack.widget(1)) is not None:
            self._drop(page)
        return True

    def _sweep(self) -> None:
        """Frees a closed session while no game waits."""
        if self.view is None:
            sweep()

    def _drop(self, page: QWidget) -> None:
        self._take_out(page)
        page.deleteLater()

    def _take_out(self, page: QWidget) -> None:
        self._stack.removeWidget(page)
        self._hooks.pop(page, None)

    def _may_leave_unsaved(self) -> bool:
        box = QMessageBox(QMessageBox.Icon.Warning, "Tableside", _("Part of this session is not saved."), parent=self)
        save = box.addButton(_("Save elsewhere…"), QMessageBox.ButtonRole.AcceptRole)
        lose = box.addButton(_("Close without it"), QMessageBox.ButtonRole.DestructiveRole)
        box.addButton(QMessageBox.StandardButton.Cancel)
        box.exec()
        chosen = box.clickedButton()
        box.deleteLater()
        return chosen is lose or (chosen is save and self.save_elsewhere())


def _file_kind() -> str:
    return _("Tableside sessions ({pattern})").format(pattern=f"*{SUFFIX}")


def _discard_unplayed(path: Path) -> None:
    from console.privacy import erase
    from console.session import Session

    # Another window may have opened it meanwhile, and played in it.
    with suppress(BadFile):
        if Session.open(path, read_only=True).untouched:
            erase(path)


def _remember(path: Path) -> None:
    name = str(path.absolute())
    if path.absolute().parent != sessions_folder().absolute():
        others = [other for other in settings().elsewhere if other != name]
        settings().elsewhere = [name, *others][:REMEMBERED_ELSEWHERE]
