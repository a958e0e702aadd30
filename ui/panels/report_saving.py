"""Saving a report, on the paper that is usual here. The code of reports is loaded only when one is wanted."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale

from console.i18n import _, current_language, pgettext
from ui.panels.saver import Remark, Saver
from ui.system.settings import settings
from ui.widgets import Segmented

if TYPE_CHECKING:
    from console.report.document import Paper


def usual_paper() -> "Paper":
    american = QLocale.system().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    return settings().report_paper or ("letter" if american else "a4")


class PaperChoice(Segmented):
    """The choice is remembered."""

    def __init__(self) -> None:
        super().__init__({"a4": "A4", "letter": pgettext("paper size", "Letter")}, usual_paper())
        self.setAccessibleName(_("Paper"))
        self.changed.connect(self._remember)

    def _remember(self) -> None:
        settings().report_paper = self.chosen()

    def chosen(self) -> "Paper":
        return "letter" if self.value() == "letter" else "a4"


class ReportSaver(Saver):
    def save(self, name: str, write: Callable[[Path], object], kinds: Sequence[str]) -> bool:
        return self.save_file(_("Export the report"), name, write, kinds)

    def save_funder_report(self, sessions: Sequence[Path]) -> bool:
        from console.report import FORMATS

        write = partial(_write_funder_report, list(sessions), usual_paper())
        return self.save(f"funder-report-{date.today()}.pdf", write, FORMATS)


def _write_funder_report(sessions: list[Path], paper: "Paper", target: Path) -> Remark:
    from console.report.files import report_on_files
    from console.report.typeset import give_memory_back

    try:
        exported = report_on_files(
            sessions, target, copy="funder", language=current_language(), paper=paper, skip_unreadable=True
        )
    finally:
        give_memory_back()
    return Remark("\n".join(exported.remarks))
