"""The pictures of the cards and the tokens."""

from functools import cache

from PySide6.QtGui import QIcon

from console.games.siep.art.drawing import card_picture, token_picture
from console.games.siep.rules.colours import Colour
from console.games.siep.view import CardView, SearchView


@cache
def card_icon(card: str) -> QIcon:
    return QIcon(str(card_picture(card)))


@cache
def token_icon(character: int, colour: Colour | None = None) -> QIcon:
    return QIcon(str(token_picture(character, colour)))


def token_of(view: SearchView, team: int) -> int:
    return [one.id for one in view.characters].index(view.teams[team].character)


def cards_of(view: SearchView) -> dict[str, CardView]:
    return {card.id: card for card in (*view.characters, *view.tools, *view.places)}
