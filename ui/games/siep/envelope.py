"""The envelope, opened card by card in front of the class."""

from collections.abc import Sequence

from PySide6.QtCore import Qt

from console.games.siep.view import SearchView
from console.i18n import _
from ui.games.siep.faces import CardRow
from ui.games.siep.table_art import cards_of
from ui.widgets import Card, label


class EnvelopeStage(Card):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("envelope")
        self.cards = CardRow("envelope-cards")
        title = label(_("The envelope"), "title", wrap=True)
        self.remark = label(role="lead", wrap=True)
        for each in (title, self.remark):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.body.setContentsMargins(14, 18, 14, 18)
        self.body.addWidget(title)
        self.body.addWidget(self.cards, 1)
        self.body.addWidget(self.remark)

    def show_cards(self, view: SearchView, face_up: Sequence[str | None]) -> None:
        """The character, the tool and the place; None for one that is still face down."""
        cards = cards_of(view)
        self.cards.show_cards([cards[one] if one else None for one in face_up])
        if all(face_up):
            self.remark.setText(_("These three came by chance. Would they really help?"))
        else:
            self.remark.setText(_("Before each card turns, every team says its guess."))
