"""With the box: the answers that cannot have been true, once the envelope is known."""

from collections.abc import Sequence

from console.games.siep.rules.box import Box
from console.games.siep.rules.logic import Clause, Evidence, Logic
from console.games.siep.rules.record import Asking
from console.games.siep.rules.state import Claim


def doubts(box: Box, record: Sequence[Asking], envelope: Sequence[str]) -> tuple[tuple[Claim, ...], ...]:
    """Each group holds an answer, last, and the earlier ones that it clashes with. The rest all fit one deal."""
    logic = Logic(box, record)
    known: list[Clause] = [((card,), logic.envelope) for card in envelope]
    believed: list[Evidence] = []
    found = []
    deal = logic.solve([], known)
    for heard in logic.evidence:
        if deal and not all(any(not deal[card] & ~mask for card in cards) for cards, mask in heard.clauses):
            another = logic.solve([*believed, heard], known)
            if another is None:
                found.append(tuple(one.claim for one in (*logic.against(believed, known + heard.clauses), heard)))
                continue
            deal = another
        believed.append(heard)
    return tuple(found)
