"""Whose games these are, and what Tableside is made with."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from console import __version__
from console.games import FOLDERS
from console.i18n import _, told
from console.library import home_folder
from console.packs import shipped_pack
from ui.theme import scaled
from ui.widgets import button, column, label, row


class AboutBox(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(_("About Tableside"))
        self.setMinimumWidth(scaled(540))
        body = column(label(f"Tableside {__version__}", "title"), margins=20)
        for pack in map(shipped_pack, FOLDERS):
            body.addWidget(label(told(pack["title"]), "strong"))
            body.addWidget(label(" ".join(told(pack[key]) for key in ("credit", "licence", "unofficial")), wrap=True))
        made_with = _("Made with Qt and PySide6 (LGPL 3), pyqtgraph, pydantic, Typst and the Inter font (OFL).")
        body.addWidget(label(made_with, "muted", wrap=True))
        body.addWidget(label(_("Your data is in {path}").format(path=home_folder()), "muted", wrap=True))
        body.addLayout(row(None, button(_("Close"), self.accept, "primary")))
        self.setLayout(body)
