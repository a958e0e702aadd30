"""What has just happened: the die, the card that was drawn, or the last action in words."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt

from console.game import Fact
from console.games.ridge.view import HikeView
from console.games.ridge.words.sentences import drawn_effect
from console.i18n import _
from ui.bridge import Bridge
from ui.games.ridge.latest import card_in_sight, drawer_text, follows_from_a_card, worth_telling
from ui.games.ridge.pictures import Picture, art
from ui.games.ridge.spoken import spoken_view
from ui.look.icons import icon
from ui.panels.now import say
from ui.panels.overlays import announce
from ui.widgets import Card, Paragraph, column, row

_PICTURES = {"camped": "camp", "moved": "pawn", "found": "pawn"}


class Recent(Card):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.bridge = bridge
        self.setObjectName("recent")
        self.setAccessibleName(_("What has just happened"))
        self.picture, self.die = Picture(60), Picture(44)
        self.title, self.text = Paragraph(role="strong"), Paragraph(role="muted")
        self.effect = Paragraph(role="strong")
        self.effect.setProperty("tone", "info")
        self.drawer = Paragraph(role="caption")
        for name in ("drawer", "title", "text", "effect"):
            getattr(self, name).setObjectName(f"recent-{name}")
        words = column(None, self.drawer, self.title, self.text, self.effect, None, spacing=1)
        line = row(self.picture, words, self.die, spacing=10)
        line.setStretch(1, 1)
        line.setAlignment(self.picture, Qt.AlignmentFlag.AlignVCenter)
        self.body.setContentsMargins(10, 6, 10, 6)
        self.body.addLayout(line)

    def show_view(self, view: HikeView) -> None:
        step = self.bridge.session.history.steps[-1]
        lines = [self.bridge.game.describe(fact).text for fact in worth_telling(step.facts)]
        first = step.facts[0] if step.facts else None
        die = first.data.get("die") if first else None
        face = icon(f"die-{die}", "accent") if die else None
        drawn, drawer = card_in_sight(view, self._actions()), ""
        if drawn is not None and view.deck is not None:
            card, drawer = view.deck.cards[drawn], drawer_text(view, drawn, self._actions())
            picture = art(f"event-{card.id}")
            result = (
                " · ".join(lines) if first and follows_from_a_card(first) else drawn_effect(card.effect, step.facts)
            )
            # A choice on the card is spelt out on its buttons.
            choosing = view.event_now and self.bridge.prompt and self.bridge.prompt.awaiting == "choice"
            story = (spoken_view(self.bridge).deck or view.deck).cards[drawn].text
            words = card.title, story, "" if choosing else result
        elif first is None:
            picture, words = (
                art("start"),
                (_("The hike begins"), _("The group stands at the foot of the mountain."), ""),
            )
        else:
            reached = [fact.data["landmark"] for fact in step.facts if fact.kind == "reached"]
            name = f"landmark-{reached[0]}" if reached else _PICTURES.get(first.kind, "pawn")
            bar = icon(first.data["bar"], first.data["bar"]) if first.kind == "drained" else None
            picture = face or bar or art("summit" if view.ending == "summit" else name)
            words, face = (lines[0], " · ".join(lines[1:]), ""), None
        self.picture.show_icon(picture)
        self.die.setVisible(face is not None)
        if face is not None:
            self.die.show_icon(face)
        for target, text in zip((self.title, self.text, self.effect), words, strict=True):
            say(target, text)
        say(self.drawer, drawer)
        if (said := "\n".join(filter(None, (drawer, *words)))) != self.accessibleDescription():
            self.setAccessibleDescription(said)
            announce(self, said)

    def _actions(self) -> Iterator[Sequence[Fact]]:
        return (step.facts for step in reversed(self.bridge.session.history.steps))
