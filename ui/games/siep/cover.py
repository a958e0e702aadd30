"""The "for this team only" cover. What it hides is fetched when it is lifted, and forgotten when it comes down."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from console.games.siep.view import CardView, SearchView
from console.i18n import _, language
from ui.games.siep.faces import CardRow
from ui.games.siep.note_sheet import NoteSheet
from ui.panels.answers import AnswerGrid
from ui.panels.choice import ENTER, Choice
from ui.panels.overlays import announce
from ui.widgets import Card, ElidedLabel, label, restyle


@dataclass(frozen=True)
class Secret:
    title: str
    text: str
    cards: Sequence[CardView]
    sheet: SearchView | None = None
    """A team's own view, for its note sheet."""
    choose: Callable[[str], object] | None = None
    """Where one of the cards is to be picked."""


@dataclass(frozen=True)
class Covered:
    """What waits under the cover. It holds only public words, and the way to fetch the rest."""

    title: str
    text: str
    fetch: Callable[[], Secret]
    language: str
    """Of whoever reads what is under it."""
    way_out: str = field(default_factory=lambda: _("Cancel"))


class Veil(Card):
    """Lies over what is beside the table: the teacher's private notes, and a timeline that names the envelope."""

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


class Lifted(Card):
    """Fills the table while a secret is in sight, so that nobody can miss that it is."""

    lowered = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("lifted")
        restyle(self, tone="warning")
        self.title, self.text = ElidedLabel(role="title"), label(role="lead", wrap=True)
        self.cards, self.sheet, self.answers = CardRow("secret-cards"), NoteSheet(), AnswerGrid()
        self._choices: list[Choice] = []
        self.body.setContentsMargins(16, 10, 16, 12)
        for each in (self.title, self.text):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self.body.addWidget(each)
        self.body.addWidget(self.cards, 4)
        self.body.addWidget(self.sheet, 5)
        self.body.addWidget(self.answers)
        self.cards.clicked.connect(self._pick)
        self.up = False
        self.hide()

    def lift(self, covered: Covered) -> None:
        with language(covered.language):
            self._lay_out(covered.fetch())
        self.up = True
        self.raise_()
        self.show()
        # A screen reader may be heard by the whole class, so it is told no card unasked.
        announce(self, covered.title)

    def _lay_out(self, secret: Secret) -> None:
        self.title.setText(secret.title)
        self.text.setText(secret.text)
        self.cards.show_cards(secret.cards)
        self.sheet.show_view(secret.sheet)
        choose, show = secret.choose, _("Show this card: {card}")
        self._choices = [
            Choice(f"show-{key}", show.format(card=card.title), partial(choose, card.id), key=str(key), look="leading")
            for key, card in enumerate(secret.cards, 1)
            if choose is not None
        ]
        key, look = ("Esc", "plain") if choose else (ENTER, "leading")
        lower = Choice("lower", _("Cover it again"), self.lower_cover, key=key, look=look)
        self.answers.offer([[*self._choices, lower]])

    def lower_cover(self) -> None:
        if self.up:
            self.forget()
            self.lowered.emit()

    def forget(self) -> None:
        if self.up:
            self.up, self._choices = False, []
            self.text.clear()
            self.cards.show_cards(())
            self.sheet.show_view(None)
            if self.isAncestorOf(self.window().focusWidget() or self.window()) and (table := self.parentWidget()):
                table.setFocus()
            self.answers.offer([])
            for each in self.answers.findChildren(QWidget):
                each.setToolTip("")
            self.hide()

    def hideEvent(self, event: QHideEvent) -> None:
        self.lower_cover()

    def _pick(self, number: int) -> None:
        if number < len(self._choices):
            self._choices[number].act()
