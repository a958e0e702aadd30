"""The colours that the tokens in a printed box may have."""

from typing import Literal

from console.i18n import pgettext

Colour = Literal[
    "red", "blue", "green", "yellow", "purple", "teal", "orange", "pink", "brown", "grey", "white", "black"
]


def colour_names() -> dict[Colour, str]:
    return {
        "red": pgettext("colour of a token", "Red"),
        "blue": pgettext("colour of a token", "Blue"),
        "green": pgettext("colour of a token", "Green"),
        "yellow": pgettext("colour of a token", "Yellow"),
        "purple": pgettext("colour of a token", "Purple"),
        "teal": pgettext("colour of a token", "Teal"),
        "orange": pgettext("colour of a token", "Orange"),
        "pink": pgettext("colour of a token", "Pink"),
        "brown": pgettext("colour of a token", "Brown"),
        "grey": pgettext("colour of a token", "Grey"),
        "white": pgettext("colour of a token", "White"),
        "black": pgettext("colour of a token", "Black"),
    }
