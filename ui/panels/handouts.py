"""Players' cards: files to send, pages to print, and secrets to paste into a private chat. No secret is shown here."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtGui import QGuiApplication, QShowEvent
from PySide6.QtWidgets import QCheckBox, QMenu, QWidget

from console.game import Game
from console.i18n import _, current_language, language, pgettext
from console.packs.retellings import told_as
from console.plugins import plugin_of
from console.printing import handouts, playable_set, save_handouts, table_pdf
from console.printing.model import Handout, Secret
from console.printing.parts import imprint, shortened
from console.printing.sessions import CARDS_SAVED, group_line
from console.printing.text import secret_text
from console.report.document import Paper
from console.report.fonts import font_warning, unusual_signs
from console.session.commands import Log
from console.storage.files import write_whole
from ui.bridge import Bridge
from ui.panels.overlays import announce
from ui.panels.report_saving import PaperChoice, usual_paper
from ui.panels.saver import Saver
from ui.system.settings import settings
from ui.system.work import Work
from ui.widgets import ElidedLabel, PushButton, button, column, divider, label, row, scrolling, set_tip

_LONGEST_MENU_LINE = 70


class PrintSaver(Saver):
    def __init__(self) -> None:
        super().__init__()
        self._font_check = Work(self)
        self._font_check.done.connect(self._fonts_checked)
        self._font_check.failed.connect(self._failed)

    def after_checking_fonts(self, content: object, save: Callable[[], object]) -> None:
        """Where no font draws some of the text in `content`, it warns first, and `save` waits for a yes."""
        if unusual_signs(content):
            self._font_check.start(lambda: (font_warning(content), save))
            self.busy_changed.emit(True)
        else:
            save()

    def _fonts_checked(self, checked: tuple[str, Callable[[], object]]) -> None:
        warning, save = checked
        if warning:
            self.show_message(warning, "warning", [(_("Save anyway"), save)])
            announce(self, warning)
        else:
            save()
        if not self.work.busy:
            self.busy_changed.emit(False)

    def save_playable_set(self, game: Game[Any], paper: Paper | None = None, code: str = "", group: str = "") -> None:
        with language(code := code or current_language()), told_as(game.pack):
            content = plugin_of(game.id).paper_set(game), imprint(game, group)
        make = partial(language(code)(playable_set), game, paper or usual_paper(), group)
        self.after_checking_fonts(
            content, partial(self.save_pdf, _("Save the set to print"), f"{game.id}-set.pdf", make)
        )

    def save_pdf(self, title: str, name: str, make: Callable[[], bytes]) -> bool:
        return self.save_file(title, name, lambda target: write_whole(target, make()), ["pdf"])


class SidesChoice(QCheckBox):
    """The choice is remembered."""

    def __init__(self) -> None:
        super().__init__(_("I print on both sides"))
        set_tip(self, _("Adds blank pages, so that no sheet holds two people’s cards"))
        self.toggled.connect(self._remember)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.setChecked(settings().both_sides)

    def _remember(self, checked: bool) -> None:
        settings().both_sides = checked


class HandoutsPanel(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.saver = PrintSaver()
        self.paper = PaperChoice()
        self.sides = SidesChoice()
        self.table_button = button(
            _("Save one PDF for the table…"), partial(self._checked, self._save_table), "primary", "print"
        )
        self.files_button = button(
            _("Save a file for each to send…"), partial(self._checked, self._save_files), icon="folder"
        )
        self.set_button = button(_("Save a whole set to play on paper…"), self._save_set, icon="print")
        self.copy_buttons: dict[int, PushButton] = {}
        for each in (self.table_button, self.files_button, self.set_button):
            self.saver.busy_changed.connect(each.setDisabled)
        dealt = [handout for handout in self._handouts() if handout.secrets]
        if dealt:
            at_table = _("Each starts on a new sheet, under a cover with the name and the rules. The rest is secret.")
            in_call = _("A web page and a PDF each, with only their own cards and the rules.")
        elif not any(handout.notes for handout in self._handouts()):
            at_table = in_call = _("The cards come from your box, so each gets only the rules.")
        else:
            at_table = _("The cards come from your box, so each gets the rules and a blank note sheet.")
            in_call = _("A web page and a PDF each, with the rules and a blank note sheet.")
        content = column(
            row(label(_("Paper"), "caption"), self.paper, None),
            self.table_button,
            self.sides,
            label(at_table, "small", wrap=True),
            4,
            self.files_button,
            label(in_call, "small", wrap=True),
            4,
            self.set_button,
            label(_("The whole game as you have set it up, to cut out. Nothing is dealt."), "small", wrap=True),
            spacing=4,
        )
        content.insertSpacing(1, 4)
        if dealt:
            heading = label(_("Copy a secret for a private chat"), "strong", wrap=True)
            content.addLayout(column(4, divider(), 4, heading, *map(self._seat_row, dealt), spacing=4))
        content.addStretch()
        self.setLayout(column(scrolling(content), self.saver))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.paper.set_value(usual_paper())

    def _handouts(self) -> list[Handout]:
        return handouts(self._bridge.game, self._bridge.session.state)

    @property
    def _language(self) -> str:
        return self._bridge.session.group_language

    @property
    def _group(self) -> str:
        return group_line(self._bridge.session)

    def _seat_row(self, handout: Handout) -> QWidget:
        copy = self.copy_buttons[handout.seat] = button(pgettext("to the clipboard", "Copy"))
        copy.setAccessibleName(_("Copy a secret for {name}").format(name=handout.owner))
        menu = QMenu(copy)
        menu.aboutToShow.connect(partial(self._fill, menu, handout.seat))
        copy.setMenu(menu)
        line, holder = row(ElidedLabel(handout.owner), copy), QWidget()
        line.setStretch(0, 1)
        holder.setLayout(line)
        return holder

    def _fill(self, menu: QMenu, seat: int) -> None:
        menu.clear()
        with language(self._language):
            theirs = self._handouts()
        # The menu is the facilitator's to read, and what it copies is the player's.
        for own, handout in zip(self._handouts(), theirs, strict=True):
            for named, secret in zip(own.secrets, handout.secrets, strict=True) if own.seat == seat else ():
                action = menu.addAction(shortened(named.label, _LONGEST_MENU_LINE).replace("&", "&&"))
                action.triggered.connect(lambda _on=False, one=handout, which=secret: self._copy(one, which))
        if menu.isEmpty():
            menu.addAction(_("They hold no cards now")).setEnabled(False)

    def _copy(self, handout: Handout, secret: Secret) -> None:
        if secret.logged:
            self._bridge.do(Log(fact=secret.logged))
        with language(self._language):
            QGuiApplication.clipboard().setText(secret_text(handout, secret))
        text = _("Copied. Paste it into your private chat with {name}.").format(name=handout.owner)
        self.saver.show_message(text, "success")
        announce(self, text)

    def _checked(self, save: Callable[[], None]) -> None:
        with language(self._language):
            content = self._handouts(), imprint(self._bridge.game, self._group)
        self.saver.after_checking_fonts(content, save)

    def _save_table(self) -> None:
        game, state = self._bridge.game, self._bridge.session.state
        write = language(self._language)(table_pdf)
        make = partial(write, game, state, self.paper.chosen(), self._group, both_sides=self.sides.isChecked())
        if self.saver.save_pdf(_("Save the players' cards"), f"{game.id}-cards.pdf", make):
            self._log_saving()

    def _save_files(self) -> None:
        write = partial(
            save_handouts,
            self._bridge.game,
            self._bridge.session.state,
            paper=self.paper.chosen(),
            language=self._language,
            group=self._group,
        )
        if self.saver.save_folder(_("Choose where the folder of cards goes"), write):
            self._log_saving()

    def _log_saving(self) -> None:
        """Whoever holds every hand can work out the rest, so it is on the timeline like a peek."""
        if self.copy_buttons:
            self._bridge.do(Log(fact=CARDS_SAVED))

    def _save_set(self) -> None:
        self.saver.save_playable_set(self._bridge.game, self.paper.chosen(), self._language, self._group)
