"""The lesson's cards and tokens as blocks show them."""

from console.game.blocks import Face
from console.games.siep.art.drawing import card_picture
from console.games.siep.view import SearchView
from console.i18n.retelling import own_picture


def card_art(card: str) -> str:
    own = own_picture(f"card-{card}")
    return own.name if own else f"siep/{card_picture(card).stem}"


def cover_art() -> str:
    own = own_picture("cover")
    return own.name if own else "siep/cover"


def face(view: SearchView, card: str, note: str = "") -> Face:
    return Face(view.cards[card].title, view.cards[card].text, card_art(card), note)
