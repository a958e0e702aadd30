"""For the teacher alone: what follows from the public record, to give a class that is stuck."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from console.games.siep.rules.box import Box
from console.games.siep.rules.logic import Clause, Logic, Owners
from console.games.siep.rules.record import Asking
from console.games.siep.words.narration import claims_text
from console.i18n import _

Kind = Literal["in-envelope", "envelope-or-team", "held", "not-in-envelope", "holds-one", "contradiction"]

_BEST_FIRST = ("in-envelope", "envelope-or-team", "held", "not-in-envelope", "holds-one", "contradiction")


@dataclass(frozen=True)
class Hint:
    kind: Kind
    cards: tuple[str, ...]
    team: int | None
    text: str
    reason: str
    entries: tuple[int, ...]
    """The numbers of the record's rows that it rests on, from 1."""


def hints(box: Box, record: Sequence[Asking]) -> list[Hint]:
    """Best first; among equals, the quickest to explain. This searches, so keep it out of a repaint."""
    return _Reasoner(box, record).hints()


class _Reasoner:
    def __init__(self, box: Box, record: Sequence[Asking]) -> None:
        self.box, self.record = box, record
        self.logic = Logic(box, record)

    def hints(self) -> list[Hint]:
        first = self.logic.solve(self.logic.evidence)
        if first is None:
            return [self._hint("contradiction", (), None, [])]
        possible = self._possible(first)
        found = [*self._about_cards(possible), *self._about_hands(possible)]
        return sorted(found, key=lambda hint: (_BEST_FIRST.index(hint.kind), len(hint.entries)))

    def _possible(self, possible: Owners) -> Owners:
        """Every owner that each card has in some deal."""
        logic = self.logic
        for card in self.box.cards:
            while (untried := logic.anyone & ~possible[card]) and (
                deal := logic.solve(logic.evidence, [((card,), untried)])
            ):
                possible = {one: owners | deal[one] for one, owners in possible.items()}
        return possible

    def _about_cards(self, possible: Owners) -> Iterator[Hint]:
        logic = self.logic
        for kind in self.box.kinds:
            settled = any(possible[card] == logic.envelope for card in kind)
            for card in kind:
                teams, inside = possible[card] & logic.hands, possible[card] & logic.envelope
                otherwise: list[Clause] = [((card,), logic.anyone & ~possible[card])]
                if not teams:
                    yield self._hint("in-envelope", (card,), None, otherwise)
                elif teams.bit_count() == 1:
                    yield self._hint(
                        "envelope-or-team" if inside else "held", (card,), teams.bit_length() - 1, otherwise
                    )
                elif not inside and not settled:
                    yield self._hint("not-in-envelope", (card,), None, [((card,), logic.envelope)])

    def _about_hands(self, possible: Owners) -> Iterator[Hint]:
        shown = ((entry.holder, entry.cards) for entry in self.record if entry.holder is not None)
        narrowed = ((team, tuple(card for card in cards if possible[card] >> team & 1)) for team, cards in shown)
        for team, cards in dict.fromkeys(narrowed):
            if len(cards) == 2 and all(possible[card] != 1 << team for card in cards):
                elsewhere = self.logic.anyone & ~(1 << team)
                yield self._hint("holds-one", cards, team, [((card,), elsewhere) for card in cards])

    def _hint(self, kind: Kind, cards: tuple[str, ...], team: int | None, otherwise: list[Clause]) -> Hint:
        claims = [one.claim for one in self.logic.against(self.logic.evidence, otherwise)]
        text, step = _words(kind)
        names = {"cards": self.box.titles(cards), "team": "" if team is None else self.box.team_name(team)}
        reason = " ".join([claims_text(self.box, self.record, claims), step])
        rows = tuple(sorted({claim.entry + 1 for claim in claims}))
        return Hint(kind, cards, team, text.format(**names), reason, rows)


def _words(kind: Kind) -> tuple[str, str]:
    """What follows, and the last step of the reasoning."""
    return {
        "in-envelope": (
            _("This card is in the envelope: {cards}."),
            _("The envelope holds one card of each kind, so this leaves no team that can hold the card."),
        ),
        "envelope-or-team": (
            _("{cards} is either in the envelope or held by {team}."),
            _("That leaves no other team that can hold the card."),
        ),
        "held": (
            _("{cards} is not in the envelope: it is held by {team}."),
            _("Each card is in just one place, so these answers fit only if that team holds the card."),
        ),
        "not-in-envelope": (
            _("This card is not in the envelope: {cards}."),
            _("These answers fit only if some team holds the card."),
        ),
        "holds-one": (
            _("{team} must hold at least one of these cards: {cards}."),
            _("The third card cannot be the one that the team showed."),
        ),
        "contradiction": (
            _("Some answers cannot all be true, so nothing is certain. Ask these teams to look again."),
            _("No deal of the cards fits all of that."),
        ),
    }[kind]
