"""All the content of SIEP."""

from collections.abc import Iterable
from functools import cache
from typing import Self

from pydantic import Field, model_validator
from typing_extensions import override

from console.games.siep.rules.board import Rows, SchoolMap
from console.i18n import _
from console.model import Flaw, Frozen, Id, Name, Text, require_distinct, validated
from console.packs import Agenda, Pack, shipped_pack


class PackCard(Frozen):
    id: Id
    title: Name
    text: Text = ""
    """How this person, tool or place can help."""
    looks_like: Id | None = None
    """The shipped card whose picture it has. My box sets it, since a printed name need not fit the id's picture."""


class SiepPack(Pack):
    board: Rows
    double_agenda: Agenda
    """For a double lesson; `agenda` is for a single one."""
    care: tuple[Text, ...] = Field(max_length=20)
    """Read aloud before the story."""
    safeguarding: Text
    """For the teacher: what to do with a real disclosure."""
    characters: tuple[PackCard, ...] = Field(min_length=6, max_length=6)
    tools: tuple[PackCard, ...] = Field(min_length=2, max_length=20)
    places: tuple[PackCard, ...] = Field(min_length=9, max_length=9)

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        require_distinct(
            ((deck, at, "id"), card.id)
            for deck in ("characters", "tools", "places")
            for at, card in enumerate(getattr(self, deck))
        )
        board = self.school(self.board)
        for place in self.places:
            if place.id not in board.doors:
                raise Flaw(_("The room “{id}” is not on the board.").format(id=place.id), "board")
        for character in range(len(self.characters)):
            self.check_board(board, [character])
        return self

    @property
    def cards(self) -> tuple[PackCard, ...]:
        return (*self.characters, *self.tools, *self.places)

    @override
    def picture_subjects(self) -> Iterable[str]:
        return ("cover", *(f"card-{card.id}" for card in self.cards))

    @override
    def likenesses(self) -> dict[str, str]:
        return {card.id: card.looks_like for card in self.cards if card.looks_like}

    def school(self, rows: Iterable[str]) -> SchoolMap:
        return SchoolMap(tuple(rows), [place.id for place in self.places])

    def check_board(self, board: SchoolMap, playing: list[int]) -> None:
        """`playing` holds characters' numbers, from 0."""
        for number in playing:
            if number not in board.starts:
                cause = _("The board has no start square {mark} for “{id}”.")
                raise Flaw(cause.format(mark=number + 1, id=self.characters[number].id), "board")
        if lost := board.cut_off(board.starts[number] for number in playing):
            cause = _("The room “{id}” cannot be reached: no corridor or passage leads to it from the start.")
            raise Flaw(cause.format(id=lost[0]), "board")


@cache
def shipped() -> SiepPack:
    return validated(SiepPack, shipped_pack("siep"))
