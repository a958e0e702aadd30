"""Every past session: search, reopen, report to a funder, anonymise, erase."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QComboBox, QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from console.errors import BadFile
from console.i18n import _, ngettext, pgettext
from console.library import read_cover, sessions_folder
from console.privacy import anonymise, erase, folded, overdue, typed_text
from ui.pages.home import known_sessions, session_date, session_game, session_progress
from ui.pages.report_saving import ReportSaver
from ui.panels.overlays import announce
from ui.settings import settings
from ui.widgets import Banner, ElidedLabel, button, column, icon_button, label, row

RETENTION_CHOICES = (0, 1, 3, 6, 12, 24)


class PastPage(QWidget):
    home_wanted = Signal()
    open_wanted = Signal(Path)

    def __init__(self) -> None:
        super().__init__()
        self._rows: dict[Path, QTreeWidgetItem] = {}
        self._typed: dict[Path, str] = {}
        self.search = QLineEdit(placeholderText=_("Search dates, groups, names and notes"), clearButtonEnabled=True)
        self.search.setAccessibleName(_("Search past sessions"))
        self.search.textChanged.connect(self._filter)
        self.list = QTreeWidget()
        self.list.setRootIsDecorated(False)
        self.empty = label(role="muted", wrap=True)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.list.viewport().setLayout(column(self.empty, margins=20))
        self.list.setAccessibleName(_("Past sessions"))
        self.list.setHeaderLabels([_("Date"), _("Game"), _("Group"), _("Status")])
        self.list.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.list.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.list.itemSelectionChanged.connect(self._selection_changed)
        self.list.itemActivated.connect(self._open)
        self.banner = Banner()
        self.saver = ReportSaver()
        self.open_button = button(pgettext("verb", "Open"), self._open, "primary")
        self.funder_button = button(
            _("Report for a funder…"), lambda: self.saver.save_funder_report(self.selected()), icon="export"
        )
        self.anonymise_button = button(_("Anonymise…"), self._ask_to_anonymise, icon="eye-off")
        self.erase_button = button(_("Erase for good…"), self._ask_to_erase, "danger", "trash")
        self.retention = QComboBox()
        self.retention.setAccessibleName(_("Offer to erase sessions after"))
        for months in RETENTION_CHOICES:
            text = ngettext("{count} month", "{count} months", months).format(count=months) if months else _("Never")
            self.retention.addItem(text, months)
        self.retention.setCurrentIndex(max(0, self.retention.findData(settings().get("retention_months", 0))))
        self.retention.currentIndexChanged.connect(self._set_retention)
        home = icon_button("home", _("Home"), self.home_wanted.emit)
        where = ElidedLabel(_("Kept on this computer, in {path}").format(path=sessions_folder()), "small")
        self.setLayout(
            column(
                row(home, label(_("Past sessions"), "title"), 24, self.search),
                *(self.list, self.banner, self.saver),
                row(self.open_button, self.funder_button, None, self.anonymise_button, self.erase_button),
                row(label(_("Offer to erase sessions after")), self.retention, None, where),
                spacing=12,
                margins=20,
            )
        )
        # Rows that are measured before they are styled stay too low.
        self.list.ensurePolished()
        self._load()
        self._offer_overdue()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.search.setFocus()

    def selected(self) -> list[Path]:
        return [path for path, item in self._rows.items() if item.isSelected() and not item.isHidden()]

    def _load(self) -> None:
        self._rows, self._typed = {}, {}
        self.list.clear()
        for path in known_sessions():
            try:
                cover = read_cover(path)
                cells = [session_date(cover), session_game(cover), cover.group, session_progress(cover)]
            except BadFile as error:
                cells = ["", path.name, "", error.cause]
            self._rows[path] = QTreeWidgetItem(self.list, cells)
        self._filter()

    def _filter(self) -> None:
        words = folded(self.search.text()).split()
        for path, item in self._rows.items():
            if words and path not in self._typed:
                self._typed[path] = folded(" ".join(map(item.text, range(item.columnCount()))))
                with suppress(BadFile):
                    self._typed[path] += f"\n{typed_text(path)}"
            item.setHidden(not all(word in self._typed[path] for word in words))
        self.empty.setText(_("No session matches your search.") if self._rows else _("Your sessions will appear here."))
        self.empty.setVisible(all(item.isHidden() for item in self._rows.values()))
        self._selection_changed()

    def _selection_changed(self) -> None:
        # A question about other sessions than those now selected must not stay open.
        self.banner.hide()
        count = len(self.selected())
        self.open_button.setEnabled(count == 1)
        for each in (self.funder_button, self.anonymise_button, self.erase_button):
            each.setEnabled(count > 0)

    def _open(self) -> None:
        if len(paths := self.selected()) == 1:
            self.open_wanted.emit(paths[0])

    def _ask_to_anonymise(self) -> None:
        paths = self.selected()
        text = ngettext(
            "Remove all names and all typed text from {count} session? The game and its counts stay. There is no undo.",
            "Remove all names and all typed text from {count} sessions? The games and counts stay. There is no undo.",
            len(paths),
        )
        self._ask(text.format(count=len(paths)), _("Anonymise"), partial(self._each, anonymise, paths))

    def _ask_to_erase(self) -> None:
        paths = self.selected()
        text = ngettext(
            "Erase {count} session for good? There is no undo.",
            "Erase {count} sessions for good? There is no undo.",
            len(paths),
        )
        self._ask(text.format(count=len(paths)), _("Erase"), partial(self._each, erase, paths))

    def _ask(self, question: str, verb: str, act: Callable[[], object]) -> None:
        self.banner.show_message(question, "danger", [(verb, act), (_("Keep"), self.list.setFocus)])
        self.setTabOrder(self.list, self.banner.buttons[0])
        self.setTabOrder(self.banner.buttons[0], self.banner.buttons[1])
        self.banner.buttons[-1].setFocus()
        announce(self, question)

    def _each(self, change: Callable[[Path], None], paths: list[Path]) -> None:
        problems = []
        for path in paths:
            try:
                change(path)
            except BadFile as error:
                problems.append(str(error))
        changed = [str(path) for path in paths]
        known = [name for name in settings().get("elsewhere", list[object]()) if name not in changed]
        settings().set(
            "elsewhere", known + [str(one) for one in paths if one.exists() and one.parent != sessions_folder()]
        )
        self._load()
        done = _("Done. Reports and copies that were made earlier are not touched.")
        self.banner.show_message("\n".join(problems[:3]) or done, "danger" if problems else "success")
        self.list.setFocus()
        announce(self, self.banner.text())

    def _set_retention(self) -> None:
        settings().set("retention_months", self.retention.currentData())
        self._offer_overdue()

    def _offer_overdue(self) -> None:
        due = overdue(self._rows, self.retention.currentData(), datetime.now().astimezone())
        self.search.clear()
        for path, item in self._rows.items():
            item.setSelected(path in due)
        if due:
            focused = self.focusWidget()
            self._ask_to_erase()
            # Whoever is stepping through the months with the arrow keys has not finished.
            if focused is self.retention:
                focused.setFocus()
