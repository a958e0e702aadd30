"""Saving a report, on the paper that is usual here."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale

from console.i18n import _
from console.report import FORMATS, export_funder_report
from console.report.document import Paper
from ui.panels.saver import Saver
from ui.settings import settings

PAPER = "report-paper"


def usual_paper() -> Paper:
    american = QLocale.system().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    return "letter" if settings().get(PAPER, "letter" if american else "a4") == "letter" else "a4"


class ReportSaver(Saver):
    def save(self, name: str, write: Callable[[Path], object], kinds: Sequence[str]) -> bool:
        return self.save_file(_("Export the report"), name, write, kinds)

    def save_funder_report(self, sessions: Sequence[Path]) -> bool:
        write = partial(export_funder_report, list(sessions), paper=usual_paper())
        return self.save(f"funder-report-{date.today()}.pdf", write, FORMATS)
