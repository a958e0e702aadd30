"""Asking where a report goes, writing it, and saying how that went."""

import os
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QStandardPaths, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog

from console.i18n import _
from console.report import FORMATS, export_funder_report
from console.report.document import Paper
from ui.pages.report_work import Work
from ui.settings import settings
from ui.widgets import Banner

PAPER, FOLDER = "report-paper", "report-folder"


def usual_paper() -> Paper:
    american = QLocale.system().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    return "letter" if settings().get(PAPER, "letter" if american else "a4") == "letter" else "a4"


class ReportSaver(Banner):
    """Put it on a page and call `save`. It shows the outcome, with Open and Show folder."""

    finished = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.work = Work(self)
        self.work.done.connect(self._saved)
        self.work.failed.connect(self._failed)

    def save(self, name: str, write: Callable[[Path], object], kinds: Sequence[str]) -> bool:
        """`write` runs on another thread. False when no file was chosen."""
        if self.work.busy or (target := self._ask_where(name, kinds)) is None:
            return False

        def job() -> Path:
            write(target)
            return target

        self.show_message(_("Writing the report…"))
        self.work.start(job)
        return True

    def save_funder_report(self, sessions: Sequence[Path]) -> bool:
        write = partial(export_funder_report, list(sessions), paper=usual_paper())
        return self.save(f"funder-report-{date.today()}.pdf", write, FORMATS)

    def _ask_where(self, name: str, kinds: Sequence[str]) -> Path | None:
        names = {"pdf": _("PDF"), "docx": _("Word document"), "html": _("Web page"), "csv": _("Spreadsheet")}
        filters = {f"{names[kind]} (*.{kind})": kind for kind in kinds}
        chosen, used = QFileDialog.getSaveFileName(
            self.window(), _("Export the report"), str(_usual_folder() / name), ";;".join(filters)
        )
        if not chosen:
            return None
        target = Path(chosen)
        if target.suffix.lower().removeprefix(".") in kinds:
            return target
        # The dialog has not asked about replacing this name.
        target = Path(f"{chosen}.{filters.get(used, kinds[0])}")
        if target.exists():
            self._failed(
                _("“{name}” exists already. Choose it by its whole name to replace it.").format(name=target.name)
            )
            return None
        return target

    def _saved(self, target: Path) -> None:
        settings().set(FOLDER, str(target.parent))
        self._offer(target, _("Saved as {name}").format(name=target.name), "success")
        self.finished.emit()

    def _offer(self, target: Path, text: str, tone: str) -> None:
        def show(path: Path) -> None:
            if QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
                self.show()
            else:
                self._offer(target, _("No program here opens it. The report is at {path}").format(path=target), "info")

        self.show_message(
            text, tone, [(_("Open"), lambda: show(target)), (_("Show folder"), lambda: show(target.parent))]
        )

    def _failed(self, message: str) -> None:
        self.show_message(message, "danger")
        self.finished.emit()


def _usual_folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    known = (settings().get(FOLDER, ""), documents)
    return next((Path(one) for one in known if one and isinstance(one, str) and os.path.isdir(one)), Path.home())  # noqa: PTH112 - it never raises
