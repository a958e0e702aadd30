"""What has just happened: the die, the card that was drawn, or the last action in words."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from console.game.blocks import Latest
from console.i18n import _
from ui.look.pictures import picture_named
from ui.look.theme import scaled
from ui.panels.now import say
from ui.panels.overlays import announce
from ui.widgets import Paragraph, Plate, column, kept_icon, laid_out_once, row


class Emblem(QWidget):
    """A block's picture. Without one it takes no room."""

    def __init__(self, side: int) -> None:
        super().__init__()
        self._name = ""
        self.setFixedSize(scaled(side), scaled(side))

    def show_picture(self, name: str) -> None:
        if name != self._name:
            self._name = name
            self.update()
        self.setVisible(bool(name))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._name:
            with QPainter(self) as painter:
                painter.drawPixmap(0, 0, self.drawn(self._name))

    def drawn(self, name: str) -> QPixmap:
        picture = picture_named(name, "accent" if name.startswith("icons/die") else None)
        return kept_icon(picture, self.width(), self.devicePixelRatioF())


class LatestCard(Plate):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("recent")
        self.setAccessibleName(_("What has just happened"))
        self.picture, self.die = Emblem(60), Emblem(44)
        self.drawer, self.title = Paragraph(role="caption"), Paragraph(role="strong")
        self.text, self.effect = Paragraph(role="muted"), Paragraph(role="strong")
        self.effect.setProperty("tone", "info")
        for name in ("drawer", "title", "text", "effect"):
            getattr(self, name).setObjectName(f"recent-{name}")
        words = column(None, self.drawer, self.title, self.text, self.effect, None, spacing=1)
        line = row(self.picture, words, self.die, spacing=10)
        line.setStretch(1, 1)
        line.setAlignment(self.picture, Qt.AlignmentFlag.AlignVCenter)
        self.body.setContentsMargins(10, 6, 10, 6)
        self.body.addLayout(line)

    def show_block(self, latest: Latest) -> None:
        first, second, *_more = [*filter(None, [latest.picture]), *(f"icons/die-{one}" for one in latest.dice), "", ""]
        words = latest.over, latest.title, latest.text, latest.result
        with laid_out_once(self.body):
            self.picture.show_picture(first)
            self.die.show_picture(second)
            for target, text in zip((self.drawer, self.title, self.text, self.effect), words, strict=True):
                say(target, text)
        if (said := "\n".join(filter(None, words))) != self.accessibleDescription():
            self.setAccessibleDescription(said)
            announce(self, said)
