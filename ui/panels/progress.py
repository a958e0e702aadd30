"""How far long work is, with the way to stop it."""

from PySide6.QtWidgets import QProgressBar, QWidget

from console.i18n import _
from ui.look.theme import scaled
from ui.panels.overlays import announce
from ui.system.work import Work
from ui.widgets import button, label, row


class Progress(QWidget):
    """It shows itself once the job has lasted a moment, and goes when the job ends."""

    def __init__(self, work: Work, doing: str = "") -> None:
        super().__init__()
        self.doing = label(doing)
        self.count = label(role="muted")
        self.bar = QProgressBar(textVisible=False)
        self.bar.setFixedHeight(scaled(6))
        self.cancel_button = button(_("Cancel"), work.cancel)
        line = row(self.doing, self.bar, self.count, self.cancel_button, spacing=12)
        line.setStretch(1, 1)
        self.setLayout(line)
        self.hide()
        work.progressed.connect(self._advance)
        for ended in (work.done, work.failed, work.cancelled):
            ended.connect(self.hide)

    def _advance(self, done: int, total: int) -> None:
        self.count.setText(_("{count} of {most}").format(count=done, most=total))
        self.bar.setMaximum(total)
        self.bar.setValue(done)
        if self.isHidden():
            self.bar.setAccessibleName(self.doing.text())
            self.show()
            announce(self, self.doing.text())
