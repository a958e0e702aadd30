"""The "for this team only" cover. What it hides is fetched when it is lifted, and forgotten when it comes down."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from console.games.siep.view import CardView, SearchView, SheetLine
from console.i18n import _, listed
from ui.games.siep.faces import CardRow, kind_titles
from ui.games.siep.table_art import card_icon, draw_icon, draw_plate, write
from ui.panels.answers import ENTER, AnswerGrid, Choice, text_width
from ui.theme import colours, scaled
from ui.widgets import Card, ElidedLabel, label, restyle


@dataclass(frozen=True)
class Secret:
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
    way_out: str = field(default_factory=lambda: _("Cancel"))


class NoteSheet(QWidget):
    """Every card, with what one team knows of it."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("note-sheet")
        self.kinds: list[list[tuple[CardView, str, bool]]] = []

    def show_view(self, view: SearchView | None) -> None:
        self.kinds = []
        if view is not None and view.seat is not None:
            lines = {line.card: line for line in view.seat.sheet}
            self.kinds = [
                [(card, _note(view, lines[card.id]), bool(lines[card.id].mark)) for card in kind]
                for kind in (view.characters, view.tools, view.places)
            ]
        notes = (f"{card.title}: {note}" for kind in self.kinds for card, note, _known in kind if note)
        self.setAccessibleDescription("\n".join(notes))
        self.setVisible(bool(self.kinds))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.kinds:
            return
        theme, wide = colours(), self.width() / 3
        unit = min(scaled(30), self.height() / (max(map(len, self.kinds)) + 1.3))
        size = round(min(scaled(13), unit * 0.62))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_plate(painter, QRectF(self.rect()), theme.surface, theme.border, 8)
            for place, (title, kind) in enumerate(zip(kind_titles(), self.kinds, strict=True)):
                box = QRectF(place * wide + 10, 3, wide - 20, unit)
                write(painter, box, title, size, theme.muted, bold=True)
                named = min(wide / 2, max(text_width(card.title, size, True) for card, *_rest in kind) + 8)
                for card, note, known in kind:
                    box.translate(0, unit)
                    if known:
                        painter.fillRect(box.adjusted(-3, 1, 0, -1), theme.accent_soft)
                    draw_icon(painter, card_icon(card.id), QRectF(box.x(), box.y(), unit * 0.8, unit), unit * 0.8)
                    write(
                        painter, QRectF(box.x() + unit, box.y(), named, unit), card.title, size, theme.text, bold=True
                    )
                    rest = box.adjusted(unit + named, 0, -2, 0)
                    write(painter, rest, note, size - 1, theme.accent if known else theme.muted)


def _note(view: SearchView, line: SheetLine) -> str:
    def names(teams: Sequence[int]) -> str:
        return listed([view.teams[team].name for team in teams])

    if line.mark == "held":
        return _("Yours, shown to {teams}").format(teams=names(line.shown_to)) if line.shown_to else _("Yours")
    if line.shown_by is not None:
        return _("Shown by {team}").format(team=names([line.shown_by]))
    if line.mark == "envelope":
        return _("In the envelope")
    return _("Not with {teams}").format(teams=names(line.lacking)) if line.lacking else ""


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
        secret = covered.fetch()
        self.title.setText(covered.title)
        self.text.setText(secret.text)
        self.cards.show_cards(secret.cards)
        self.sheet.show_view(secret.sheet)
        choose = secret.choose
        self._choices = [
            Choice(f"show-{key}", _("Show {card}").format(card=card.title), partial(choose, card.id), key=str(key))
            for key, card in enumerate(secret.cards, 1)
            if choose is not None
        ]
        key, look = ("Esc", "plain") if choose else (ENTER, "leading")
        lower = Choice("lower", _("Cover it again"), self.lower_cover, key=key, look=look)
        self.answers.offer([[*self._choices, lower]])
        self.up = True
        self.raise_()
        self.show()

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
            self.answers.offer([])
            for each in self.answers.findChildren(QWidget):
                each.setToolTip("")
            self.hide()

    def hideEvent(self, event: QHideEvent) -> None:
        self.lower_cover()

    def _pick(self, number: int) -> None:
        if number < len(self._choices):
            self._choices[number].act()
