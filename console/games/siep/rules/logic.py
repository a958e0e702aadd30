"""Which deals agree with what was said aloud. It reads the public record, and never a hand.

A card's possible owners are a bit mask: one bit for each team, and one for the envelope. Nothing is assumed about how
many cards a team holds, since the rules allow an uneven deal.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from console.games.siep.rules.box import Box
from console.games.siep.rules.record import Asking
from console.games.siep.rules.state import Claim

Clause = tuple[tuple[str, ...], int]
"""At least one of these cards has one of these owners."""

Owners = dict[str, int]


class Evidence(NamedTuple):
    claim: Claim
    clauses: list[Clause]


class Logic:
    def __init__(self, box: Box, record: Sequence[Asking]) -> None:
        self.box = box
        self.envelope = 1 << len(box.teams)
        self.hands = self.envelope - 1
        self.anyone = self.envelope | self.hands
        self.evidence = [one for number, entry in enumerate(record) for one in self._heard(number, entry)]

    def solve(self, evidence: Sequence[Evidence], supposing: Sequence[Clause] = ()) -> Owners | None:
        """Owners, any choice among which agrees with all of it; or None where no deal does."""
        clauses = chain(supposing, *(one.clauses for one in evidence), ((k, self.envelope) for k in self.box.kinds))
        return self._search(dict.fromkeys(self.box.cards, self.anyone), list(dict.fromkeys(clauses)))

    def against(self, evidence: Sequence[Evidence], supposing: Sequence[Clause]) -> list[Evidence]:
        """A part of `evidence` that rules the supposition out, with nothing to spare. The whole of it must do so."""
        needed: list[Evidence] = []
        rest = list(evidence)
        while self.solve(needed, supposing) is not None:
            last = bisect_left(range(len(rest)), True, key=lambda n: not self.solve(needed + rest[: n + 1], supposing))
            needed.insert(0, rest[last])
            del rest[last:]
        return needed

    def _heard(self, number: int, entry: Asking) -> Iterator[Evidence]:
        for team in entry.passed(self.box):
            elsewhere = self.anyone & ~(1 << team)
            yield Evidence(Claim(entry=number, says="passed", team=team), [((c,), elsewhere) for c in entry.cards])
        if entry.holder is not None:
            yield Evidence(Claim(entry=number, says="showed", team=entry.holder), [(entry.cards, 1 << entry.holder)])
        elif entry.result == "wrong":
            yield Evidence(Claim(entry=number, says="wrong", team=entry.team), [(entry.cards, self.hands)])
        elif entry.result == "right":
            inside: list[Clause] = [((card,), self.envelope) for card in entry.cards]
            yield Evidence(Claim(entry=number, says="right", team=entry.team), inside)

    def _search(self, owners: Owners, clauses: list[Clause]) -> Owners | None:
        undecided = self._narrow(owners, clauses)
        if undecided is None:
            return None
        if not undecided:
            return owners
        cards, mask = min(undecided, key=lambda clause: len(clause[0]))
        card = cards[0]
        return self._search({**owners, card: owners[card] & mask}, undecided) or self._search(
            {**owners, card: owners[card] & ~mask}, undecided
        )

    def _narrow(self, owners: Owners, clauses: list[Clause]) -> list[Clause] | None:
        """Draws each conclusion that needs no guess. Returns the clauses left open, or None at a contradiction."""
        before = None
        while before != owners:
            before, undecided = dict(owners), []
            for cards, mask in clauses:
                possible = tuple([card for card in cards if owners[card] & mask])
                if not possible:
                    return None
                if len(possible) == 1:
                    owners[possible[0]] &= mask
                elif all(owners[card] & ~mask for card in possible):
                    undecided.append((possible, mask))
            for kind in self.box.kinds:
                inside = [card for card in kind if owners[card] == self.envelope]
                if len(inside) > 1:
                    return None
                if inside:
                    owners.update({card: owners[card] & self.hands for card in kind if card not in inside})
            clauses = undecided
        return clauses
