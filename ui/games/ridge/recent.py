"""What has just happened: the die, the card that was drawn, or the last action in words."""

from PySide6.QtCore import Qt

from console.games.ridge.view import EventView, HikeView
from console.history import Step
from console.i18n import _
from ui.bridge import Bridge
from ui.games.ridge.pictures import Picture, art
from ui.icons import icon
from ui.panels.now import say
from ui.widgets import Card, column, label, row

_PICTURES = {"camped": "camp", "moved": "pawn", "found": "pawn"}


class Recent(Card):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.bridge = bridge
        self.setObjectName("recent")
        self.setAccessibleName(_("What has just happened"))
        self.picture, self.die = Picture(60), Picture(44)
        self.title, self.text = label(role="strong", wrap=True), label(role="muted", wrap=True)
        self.effect = label(role="strong", wrap=True)
        self.effect.setProperty("tone", "info")
        for name in ("title", "text", "effect"):
            getattr(self, name).setObjectName(f"recent-{name}")
        words = column(None, self.title, self.text, self.effect, None, spacing=1)
        line = row(self.picture, words, self.die, spacing=10)
        line.setStretch(1, 1)
        line.setAlignment(self.picture, Qt.AlignmentFlag.AlignVCenter)
        self.body.setContentsMargins(10, 6, 10, 6)
        self.body.addLayout(line)

    def show_view(self, view: HikeView) -> None:
        step = self.bridge.session.history.steps[-1]
        lines = [self.bridge.game.describe(fact).text for fact in step.facts if fact.seen_by is None]
        first = step.facts[0] if step.facts else None
        die = first.data.get("die") if first else None
        face = icon(f"die-{die}", "accent") if die else None
        card = self._card(view)
        if card is not None:
            picture = art(f"event-{card.id}")
            result = " · ".join(lines) if _follows_from_a_card(step) else card.effect
            # A choice on the card is spelt out on its buttons.
            choosing = view.event_now and self.bridge.prompt and self.bridge.prompt.awaiting == "choice"
            words = card.title, card.text, "" if choosing else result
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

    def _card(self, view: HikeView) -> EventView | None:
        """It stays in sight until the hike has moved on, so that it can be read aloud."""
        if view.event_now is not None or view.deck is None:
            return view.event_now
        for step in reversed(self.bridge.session.history.steps):
            if step.facts and step.facts[0].kind == "drew":
                return view.deck.cards[step.facts[0].data["card"]]
            if not _follows_from_a_card(step):
                break
        return None


def _follows_from_a_card(step: Step) -> bool:
    return bool(step.facts) and (step.facts[0].kind == "picked" or isinstance(step.facts[0].data.get("source"), str))
