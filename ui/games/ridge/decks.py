"""The tabs of the three decks: events, landmarks and skills."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtWidgets import QComboBox, QWidget

from console.game import Answer
from console.games.ridge.view import HikeView
from console.games.ridge.words.sentences import gain_text
from console.i18n import _, pgettext
from ui.games.ridge.pictures import art
from ui.panels.activity import Cover
from ui.panels.answers import AnswerGrid, in_rows
from ui.panels.choice import Choice
from ui.panels.now import say
from ui.widgets import column, label, row

Send = Callable[[Answer], object]


class Tab(QWidget):
    def __init__(self, send: Send) -> None:
        super().__init__()
        self.send = send
        self.body = column(spacing=6)
        self.setLayout(column(self.body, None, spacing=0, margins=6))

    def show_view(self, view: HikeView) -> None:
        raise NotImplementedError


def narrow_combo(name: str, spoken: str) -> QComboBox:
    """Its longest entry does not widen the tab."""
    combo = QComboBox()
    combo.setObjectName(name)
    combo.setAccessibleName(spoken)
    combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    combo.setMinimumContentsLength(3)
    combo.setMaxVisibleItems(20)
    return combo


class SkillsTab(Tab):
    def __init__(self, send: Send) -> None:
        super().__init__(send)
        self.grid = AnswerGrid()
        self.body.addWidget(self.grid)
        self._shown: object = None

    def show_view(self, view: HikeView) -> None:
        if (view.characters, view.ending) == self._shown:
            return
        self._shown = (view.characters, view.ending)
        choices = [
            Choice(
                f"skill-{skill.id}",
                f"{skill.title} · {view.players[character.player]}",
                partial(self.send, {"do": "skill", "card": skill.id}),
                pgettext("a skill card", "Played") if skill.used else skill.gain,
                look="spent" if skill.used else "plain",
                picture=art(f"character-{character.id}"),
                enabled=view.ending is None,
            )
            for character in view.characters
            for skill in character.skills
        ]
        self.grid.offer(in_rows(choices, 2))


class LandmarksTab(Tab):
    def __init__(self, send: Send, open_guide: Callable[[int], None]) -> None:
        super().__init__(send)
        self.open_guide = open_guide
        self.grid, self.note = AnswerGrid(), label(role="small", wrap=True)
        self.body.addWidget(self.note)
        self.body.addWidget(self.grid)

    def show_view(self, view: HikeView) -> None:
        skip_left = all(one.status != "skipped" for one in view.landmarks)
        note = _("Click a landmark for its guide. The group may skip one: {cost}.")
        note = note if skip_left else _("Click a landmark for its guide. The group has used its one skip.")
        say(self.note, note.format(cost=gain_text(0, -view.skip_cost)))
        rows = []
        for one in view.landmarks:
            guide = Choice(
                f"guide-{one.number}",
                _("{number}. {landmark}, led by {name}").format(
                    number=one.number, landmark=one.title, name=view.players[one.player]
                ),
                partial(self.open_guide, one.number),
                look={"open": "plain", "visited": "chosen", "skipped": "spent"}[one.status],
                picture=art(f"landmark-{one.number}"),
                size="compact",
                share=5,
            )
            skip = Choice(
                f"skip-{one.number}",
                {
                    "open": pgettext("a landmark", "Skip"),
                    "visited": pgettext("a landmark", "Visited"),
                    "skipped": pgettext("a landmark", "Skipped"),
                }[one.status],
                partial(self.send, {"do": "skip", "landmark": one.number}),
                size="compact",
                enabled=skip_left and one.status == "open" and view.ending is None,
            )
            rows.append([guide, skip])
        self.grid.offer(rows)


class EventsTab(Tab):
    def __init__(self, send: Send) -> None:
        super().__init__(send)
        self.counts, self.places = label(role="strong", wrap=True), label(role="muted", wrap=True)
        self.counts.setObjectName("deck-counts")
        self.places.setObjectName("deck-places")
        self.whole, self.single = AnswerGrid(), AnswerGrid()
        self.card = narrow_combo("deck-card", _("Event card"))
        self.card.currentIndexChanged.connect(self._offer)
        self.order = Cover("show-pile", _("Show the pile’s order"), _("Hide the pile’s order"))
        self._view: HikeView | None = None
        self.body.addWidget(self.counts)
        self.body.addWidget(self.whole)
        line = row(label(_("One card:")), self.card)
        line.setStretch(1, 1)
        self.body.addLayout(line)
        for each in (self.single, self.places, self.order):
            self.body.addWidget(each)

    def show_view(self, view: HikeView) -> None:
        before, self._view = self._view, view
        deck = view.deck
        if deck is None or (before and (before.deck, before.played, before.ending) == (deck, view.played, view.ending)):
            return
        if not self.card.count():
            for card in sorted(deck.cards.values(), key=lambda card: card.title):
                self.card.addItem(art(f"event-{card.id}"), card.title, card.id)
        counts = _("In the pile: {pile} · Played: {played} · Held: {held}")
        say(self.counts, counts.format(pile=len(deck.pile), played=len(view.played), held=len(view.held)))

        def line(text: str, cards: Iterable[str]) -> str:
            titles = ", ".join(deck.cards[card].title for card in cards)
            return text.format(cards=titles) if titles else ""

        lines = (
            line(_("Held: {cards}"), (card.id for card in view.held)),
            line(_("Played, the latest first: {cards}"), (card.id for card in reversed(view.played))),
            line(_("Taken out: {cards}"), deck.taken_out),
        )
        say(self.places, "\n".join(filter(None, lines)))
        self.order.set_secret(line(_("From the top: {cards}"), deck.pile))
        self._offer()

    def _offer(self) -> None:
        view, card = self._view, self.card.currentData()
        if view is None or view.deck is None:
            return
        pile, out = view.deck.pile, card in view.deck.taken_out

        def choice(name: str, text: str, action: Answer, possible: bool = True) -> Choice:
            return Choice(f"deck-{name}", text, partial(self.send, action), enabled=possible and view.ending is None)

        top = choice("draw", _("Draw the top card"), {"do": "draw", "card": pile[0] if pile else ""}, bool(pile))
        self.whole.offer([[top, choice("shuffle", _("Shuffle"), {"do": "shuffle"})]])
        buttons = [
            choice("name", pgettext("an event card", "Play it"), {"do": "draw", "card": card}),
            choice("put-on-top", _("Put on top"), {"do": "put-on-top", "card": card}),
            choice("take-out", _("Take out"), {"do": "take-out", "card": card}, not out),
            choice("put-back", _("Put back"), {"do": "put-back", "card": card}, out),
        ]
        self.single.offer(in_rows(buttons, 2))
