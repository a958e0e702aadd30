"""Naming a place, a character and a tool: one click or one number key for each."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from console.games.siep.view import CardView
from console.games.siep.words.narration import kind_titles
from ui.games.siep.table_art import card_icon
from ui.panels.answers import AnswerGrid, drawn_ahead
from ui.panels.choice import Choice
from ui.panels.overlays import announce
from ui.widgets import column, label, row

KINDS = ("place", "character", "tool")
_KEYS = "1234567890ACFGHIJKMO"


class Picker(QWidget):
    """The number keys belong to the first column that has no pick. Backspace takes the last pick back."""

    picked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("picker")
        self.picks: dict[str, str] = {}
        self._offered: Mapping[str, Sequence[CardView]] = {}
        self._grids = {kind: AnswerGrid() for kind in KINDS}
        self._columns = {kind: QWidget() for kind in KINDS}
        self._titles = dict(zip(("character", "tool", "place"), kind_titles(), strict=True))
        for kind in KINDS:
            self._columns[kind].setLayout(
                column(label(self._titles[kind], "caption"), self._grids[kind], None, spacing=2)
            )
        layout = row(*self._columns.values(), spacing=5)
        for place, share in enumerate((21, 19, 20)):
            layout.setStretch(place, share)
        self.setLayout(layout)
        self.hide()

    @property
    def complete(self) -> bool:
        return all(kind in self.picks for kind in self._offered)

    def offers(self, kind: str, card: str) -> bool:
        return any(one.id == card for one in self._offered.get(kind, ()))

    def offer(self, offered: Mapping[str, Sequence[CardView]]) -> None:
        """With nothing to offer, it takes no room."""
        self._lay_out(offered)
        self.setVisible(bool(offered))

    def prepare(self, cards: Mapping[str, Sequence[CardView]]) -> Iterator[object]:
        for kind, of_kind in cards.items():
            self._grids[kind].prepare(len(of_kind))
            yield from drawn_ahead((card_icon(card.id) for card in of_kind), (20, 28), self)

    def rehearse(self, offered: Mapping[str, Sequence[CardView]], width: int) -> None:
        """Lays out and draws an offer unseen, unless a real one is in sight."""
        if not self._offered:
            self._lay_out(offered)
            self.resize(width, self.sizeHint().height())
            self.grab()
            self._offered = {}

    def pick(self, kind: str, card: str) -> None:
        self.picks.pop(kind, None)
        self.picks[kind] = card
        title = next((one.title for one in self._offered.get(kind, ()) if one.id == card), "")
        announce(self, f"{title}\n{self._titles.get(self._keyed(), '')}")
        self.picked.emit()

    def press(self, key: str) -> bool:
        if key == "Backspace" and self._offered and self.picks:
            self.picks.popitem()
            self.picked.emit()
            return True
        return any(self._grids[kind].press(key) for kind in self._offered)

    def _keyed(self) -> str:
        return next((kind for kind in KINDS if kind in self._offered and kind not in self.picks), "")

    def _lay_out(self, offered: Mapping[str, Sequence[CardView]]) -> None:
        self._offered = offered
        if not offered:
            return
        for kind, each in self._columns.items():
            each.setVisible(kind in offered)
        keyed = self._keyed()
        for kind, cards in offered.items():
            keys = _KEYS[: len(cards)] if kind == keyed else ""
            rows = [[self._choice(kind, card, key or "")] for card, key in zip_longest(cards, keys)]
            self._grids[kind].offer(rows)

    def _choice(self, kind: str, card: CardView, key: str) -> Choice:
        look = "leading" if self.picks.get(kind) == card.id else "plain"
        act = partial(self.pick, kind, card.id)
        return Choice(f"pick-{card.id}", card.title, act, "", key, look, card_icon(card.id), "compact")
