"""What waits for a team under the cover, how its cards are drawn, and the veil over the timeline."""

from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from console.i18n import _
from ui.games.siep.faces import CardRow
from ui.games.siep.note_sheet import NoteSheet
from ui.handover import HandOver, Secret
from ui.widgets import Card, column, label


@dataclass(frozen=True)
class Covered:
    """What the Now panel says of a secret. It holds only public words, and the way to fetch the rest."""

    title: str
    text: str
    hand_over: HandOver
    way_out: str = field(default_factory=lambda: _("Cancel"))


def draw_secret(secret: Secret, pick: Callable[[int], None]) -> QLayout:
    cards, layout = CardRow("secret-cards"), column()
    cards.show_cards(secret.cards)
    cards.clicked.connect(pick)
    layout.addWidget(cards, 4)
    if secret.sheet is not None:
        layout.addWidget(NoteSheet(secret.sheet), 5)
    return layout


class Veil(Card):
    """Lies over what is beside the table, for as long as the timeline there would give the envelope away."""

    def __init__(self, table: QWidget) -> None:
        super().__init__()
        self.setObjectName("veil")
        self._table = table
        self.text = label(role="muted", wrap=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.body.addWidget(self.text)
        self.setParent(table)
        self.hide()

    def say(self, text: str) -> None:
        """With nothing to say, it goes."""
        page = self._table.parentWidget()
        if not text or page is None:
            self.hide()
            return
        if self.parentWidget() is not page:
            self.setParent(page)
        table = self._table.geometry()
        self.text.setText(text)
        self.setGeometry(table.right() + 9, table.top(), page.width() - table.right() - 17, table.height())
        self.raise_()
        self.show()
