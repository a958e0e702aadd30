"""A secret as plain text, to paste into a private chat."""

from console.i18n import _
from console.printing.model import Card, Handout, Secret


def secret_text(handout: Handout, secret: Secret) -> str:
    """It begins with the name, so that a paste into the wrong chat is noticed before it is sent."""
    return "\n\n".join([_("For {name} only").format(name=handout.owner), *map(_card, secret.cards)])


def _card(card: Card) -> str:
    lines = [(card.kind, card.title), *((passage.lead, passage.text) for passage in card.passages)]
    return "\n".join(_labelled(lead, text) for lead, text in lines)


def _labelled(lead: str, text: str) -> str:
    if not lead or not lead[-1].isalnum():
        return f"{lead} {text}".strip()
    return _("{label}: {text}").format(label=lead, text=text)
