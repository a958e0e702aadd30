"""What a card asks of the bars, and what really comes of it, since a bar ends at 0 and at its top."""

from console.game import Fact

Pair = tuple[int, int]
"""Energy, then Motivation."""

CHANGES_BARS = ("bars", "skill", "skipped", "camped", "drained")
"""The kinds of fact that the functions here can read."""


def fitted(levels: Pair, change: Pair, top: int) -> Pair:
    """As much of a change as the bars have room for."""
    energy, motivation = (max(-level, min(top - level, amount)) for level, amount in zip(levels, change, strict=True))
    return energy, motivation


def asked_change(fact: Fact) -> Pair:
    data = fact.data
    if fact.kind in ("camped", "drained"):
        amount = 1 if fact.kind == "camped" else -1
        return (amount, 0) if data["bar"] == "energy" else (0, amount)
    return (0, -data["cost"]) if fact.kind == "skipped" else (data["energy"], data["motivation"])


def real_change(fact: Fact) -> Pair:
    energy, motivation = fact.data.get("real") or asked_change(fact)
    return energy, motivation


def with_real_change(fact: Fact, real: Pair) -> Fact:
    return fact if real == asked_change(fact) else fact._replace(data={**fact.data, "real": list(real)})
