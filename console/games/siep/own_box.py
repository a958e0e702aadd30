"""A printed box of SIEP: what its cards are called, and the colours of its tokens."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import Field, model_validator
from typing_extensions import override

from console.boxes import CardName, OwnBox
from console.games.siep.rules.colours import Colour, colour_names
from console.games.siep.rules.pack import shipped
from console.i18n import _, told
from console.model import AnyCase, Flaw, Id

DECKS = ("characters", "tools", "places")


class SiepBox(OwnBox):
    names: dict[Id, CardName] = Field({}, max_length=100)
    """By the id of the stand-in that the card replaces."""
    colours: dict[Id, Annotated[Colour, AnyCase]] = Field({}, max_length=6)
    """By character."""

    @model_validator(mode="after")
    def _cards_can_be_told_apart(self) -> Self:
        parts = {
            "names": (self.names, shipped().cards),
            "colours": ({card: colour_names()[colour] for card, colour in self.colours.items()}, shipped().characters),
        }
        for part, (entered, cards) in parts.items():
            seen = set()
            for card, word in entered.items():
                if card not in {known.id for known in cards}:
                    raise Flaw(_("“{key}” is not a known key here.").format(key=card), part)
                if word and word.casefold() in seen:
                    raise Flaw(_("“{id}” is used twice.").format(id=word), part)
                seen.add(word.casefold())
        return self

    @override
    def applied_to(self, pack: Mapping[str, Any]) -> dict[str, Any]:
        cards = [card for deck in DECKS for card in pack[deck]]
        renamed = {
            card["id"]: name
            for card in cards
            if (name := self.names.get(card["id"])) and name.casefold() != told(card["title"]).casefold()
        }
        taken = {name.casefold() for name in renamed.values()}
        # A stand-in that loses its name to another card takes one that has become free, of its own kind if it can.
        free = [card for card in cards if card["id"] in renamed and told(card["title"]).casefold() not in taken]

        by_title = {told(card["title"]).casefold(): card["id"] for card in cards}

        def shown(card: dict[str, Any], deck: str) -> dict[str, Any]:
            if card["id"] in renamed:
                name = renamed[card["id"]]
                return card | {"title": name, "text": "", "looks_like": by_title.get(name.casefold(), "other")}
            if told(card["title"]).casefold() in taken and free:
                freed = next((one for one in free if one in pack[deck]), free[0])
                free.remove(freed)
                return {**freed, "id": card["id"], "looks_like": freed["id"]}
            return card

        return {**pack, **{deck: [shown(card, deck) for card in pack[deck]] for deck in DECKS}}
