"""A simulated team's note sheet, and a deal made up to agree with the public record."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from console.game.stepwise import Work, finished
from console.games.siep.rules.box import Box
from console.games.siep.rules.logic import Clause, Evidence, Logic
from console.games.siep.rules.record import Asking

Deal = tuple[list[list[str]], list[str]]
"""The hands and the envelope."""


class Knowledge:
    """What one team has worked out: each card's possible owners, as in `logic`."""

    def __init__(self, box: Box, team: int, hand: Sequence[str]) -> None:
        self.box = box
        self.envelope = 1 << len(box.teams)
        others = (self.envelope * 2 - 1) & ~(1 << team)
        self.owners = {card: 1 << team if card in hand else others for card in box.cards}
        self._open: list[Clause] = []

    def note(self, entry: Asking, seen: str | None = None) -> None:
        """`seen` is the card that was shown, where it was shown to this team."""
        for team in entry.passed(self.box):
            self._open += [((card,), ~(1 << team)) for card in entry.cards]
        if entry.holder is not None:
            self._open.append(((seen,) if seen else entry.cards, 1 << entry.holder))
        elif entry.result == "wrong":
            self._open.append((entry.cards, ~self.envelope))
        self._conclude()

    def suspects(self) -> list[list[str]]:
        """Of each kind, the cards that may be in the envelope."""
        found = []
        for kind in self.box.kinds:
            certain = [card for card in kind if self.owners[card] == self.envelope]
            found.append(certain or [card for card in kind if self.owners[card] & self.envelope] or list(kind))
        return found

    def _conclude(self) -> None:
        owners, settled = self.owners, False
        while not settled:
            settled, undecided = True, []
            for cards, mask in self._open:
                possible = tuple(card for card in cards if owners[card] & mask)
                if len(possible) == 1:
                    owners[possible[0]] &= mask
                    settled = False
                elif possible and all(owners[card] & ~mask for card in possible):
                    undecided.append((possible, mask))
            self._open = undecided


def _news(evidence: Sequence[Evidence]) -> Iterator[Evidence]:
    """Without what was already said, which in a long game is most of it."""
    said: set[Clause] = set()
    for one in evidence:
        if clauses := [clause for clause in one.clauses if clause not in said]:
            said.update(clauses)
            yield Evidence(one.claim, clauses)


class Dealer:
    """It reads a record once for all its deals. Answers that cannot be true are dropped, latest first."""

    def __init__(self, box: Box, record: Sequence[Asking]) -> None:
        self._logic = logic = Logic(box, record)
        self._evidence = list(_news(logic.evidence))
        while (owners := logic.solve(self._evidence)) is None:
            self._evidence.pop()
        self._owners = owners

    def deal(self, random: Random) -> Work[Deal]:
        """As even as the record allows."""
        logic, box, owners = self._logic, self._logic.box, self._owners
        supposing: list[Clause] = []

        def first_possible(choices: Iterable[tuple[str, int]]) -> Work[tuple[str, int]]:
            """Of cards, each with an owner. It is taken as settled."""
            nonlocal owners
            for card, owner in choices:
                yield
                clause = ((card,), mask := 1 << owner)
                # Any choice among a solution's owners is a solution, so the search is needed only outside them.
                within = {**owners, card: mask} if owners[card] & mask else None
                if found := within or logic.solve(self._evidence, [*supposing, clause]):
                    owners = found
                    supposing.append(clause)
                    return card, owner
            raise AssertionError("A solution gives every card an owner.")

        hands: list[list[str]] = [[] for _team in box.teams]
        envelope = []
        for kind in box.kinds:
            card, _owner = yield from first_possible((one, len(hands)) for one in random.sample(kind, len(kind)))
            envelope.append(card)
        rest = [card for card in box.cards if card not in envelope]
        for card in random.sample(rest, len(rest)):
            smallest_first = sorted(range(len(hands)), key=lambda team: (len(hands[team]), random.random()))
            _card, team = yield from first_possible([(card, one) for one in smallest_first])
            hands[team].append(card)
        return hands, envelope


def made_up_deal(box: Box, record: Sequence[Asking], random: Random) -> Deal:
    return finished(Dealer(box, record).deal(random))
