"""Saving a report, on the paper that is usual here."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale

from console.i18n import _, pgettext
from console.report import FORMATS, export_funder_report
from console.report.document import Paper
from ui.panels.saver import Saver
from ui.settings import settings
from ui.widgets import Segmented

PAPER = "report-paper"


def usual_paper() -> Paper:
    american = QLocale.system().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    return "letter" if settings().get(PAPER, "letter" if american else "a4") == "letter" else "a4"


class PaperChoice(Segmented):
    """The choice is remembered."""

    def __init__(self) -> None:
        super().__init__({"a4": "A4", "letter": pgettext("paper size", "Letter")}, usual_paper())
        self.setAccessibleName(_("Paper"))
        self.changed.connect(lambda paper: settings().set(PAPER, paper))

    def chosen(self) -> Paper:
        return "letter" if self.value() == "letter" else "a4"


class ReportSaver(Saver):
    def save(self, name: str, write: Callable[[Path], object], kinds: Sequence[str]) -> bool:
        return self.save_file(_("Export the report"), name, write, kinds)

    def save_funder_report(self, sessions: Sequence[Path]) -> bool:
        write = partial(export_funder_report, list(sessions), paper=usual_paper())
        return self.save(f"funder-report-{date.today()}.pdf", write, FORMATS)
