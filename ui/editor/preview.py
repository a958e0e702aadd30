"""The card that is being edited, as its players will meet it."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from console.i18n import _
from ui.look.theme import scaled
from ui.widgets import Plate, column, divider, label, scrolling


class CardSample(NamedTuple):
    kind: str
    title: str
    text: str = ""
    effect: str = ""
    picture: QIcon | None = None
    details: Sequence[str] = ()


class _Art(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.icon = QIcon()
        self.setFixedHeight(scaled(120))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.icon.paint(painter, QRect((self.width() - self.height()) // 2, 0, self.height(), self.height()))


class CardPreview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._art, self._rule = _Art(), divider()
        self.kind, self.title, self.text, self.effect = map(_centred, ("caption", "heading", "muted", "strong"))
        self.details = _centred("small")
        self.details.setAlignment(Qt.AlignmentFlag.AlignLeft)
        self.card = Plate()
        self.card.body.setContentsMargins(16, 14, 16, 18)
        self.card.body.addLayout(
            column(self.kind, self._art, self.title, self.text, self._rule, self.effect, self.details, spacing=10)
        )
        self.setLayout(column(scrolling(column(self.card, None))))
        self.setAccessibleName(_("Preview"))
        self.setFixedWidth(scaled(270))

    def show_face(self, face: CardSample | None) -> None:
        self.card.setVisible(face is not None)
        if face is None:
            return
        self._art.icon = face.picture or QIcon()
        self._art.setVisible(face.picture is not None)
        self._art.update()
        self._rule.setVisible(bool(face.effect or face.details))
        texts = (face.kind, face.title, face.text, face.effect, "\n\n".join(face.details))
        for line, text in zip((self.kind, self.title, self.text, self.effect, self.details), texts, strict=True):
            line.setText(text)
            line.setVisible(bool(text))


def _centred(role: str) -> QLabel:
    made = label(role=role, wrap=True)
    made.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    policy = made.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    made.setSizePolicy(policy)
    return made
