"""Splitting people into teams or tables so that chosen pairs are apart. A person is any hashable value."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import islice
from random import Random
from typing import TypeVar

P = TypeVar("P", bound=Hashable)

_SWAPS = 1500
_CAREFUL_SWAPS = 20
_NOISE = 0.2
"""After the careful swaps, this share is made blindly, which leads out of a dead end."""


def even_sizes(people: int, parts: int) -> list[int]:
    return [people // parts + (part < people % parts) for part in range(parts)]


def split(people: Sequence[P], sizes: Sequence[int], apart: Iterable[tuple[P, P]], random: Random) -> list[list[P]]:
    """Parts of these sizes, at random. Where no way is found to part every pair, `together` tells which are left."""
    if sum(sizes) != len(people):
        raise ValueError("The sizes must add up to the number of people.")
    drawn = iter(random.sample(people, len(people)))
    return parted([list(islice(drawn, size)) for size in sizes], apart, random)


def together(parts: Iterable[Iterable[P]], apart: Iterable[tuple[P, P]]) -> list[tuple[P, P]]:
    """The pairs that share a part."""
    places = _places(parts)
    return [(one, other) for one, other in apart if one in places and places[one] == places.get(other)]


def best_part(person: P, parts: Sequence[Sequence[P]], apart: Iterable[tuple[P, P]]) -> int:
    """Where a latecomer goes: the smallest of the parts that hold the fewest whom they are kept from."""
    avoided = {one for pair in apart if person in pair for one in pair}
    return min(range(len(parts)), key=lambda part: (len(avoided.intersection(parts[part])), len(parts[part])))


def merged(parts: Sequence[Sequence[P]], count: int, apart: Sequence[tuple[P, P]]) -> list[list[P]]:
    """The first `count` parts, joined by the people of the others."""
    kept = [list(part) for part in parts[:count]]
    for person in (person for part in parts[count:] for person in part):
        kept[best_part(person, kept, apart)].append(person)
    return kept


def parted(parts: Sequence[Sequence[P]], apart: Iterable[tuple[P, P]], random: Random) -> list[list[P]]:
    """Swaps people until no pair shares a part, or else returns the best that it saw. The sizes stay."""
    now, places = [list(part) for part in parts], _places(parts)
    pairs = [(one, other) for one, other in apart if one != other and one in places and other in places]
    avoids: dict[P, set[P]] = defaultdict(set)
    for one, other in pairs:
        avoids[one].add(other)
        avoids[other].add(one)
    best, fewest = now, len(pairs) + 1
    for swap in range(_SWAPS):
        clashes = [pair for pair in pairs if places[pair[0]] == places[pair[1]]]
        if len(clashes) < fewest:
            best, fewest = [list(part) for part in now], len(clashes)
        if not clashes:
            break
        mover = random.choice(random.choice(clashes))
        others = [one for one in places if places[one] != places[mover]]
        if not others:
            break
        blindly = swap >= _CAREFUL_SWAPS and random.random() < _NOISE
        partner = random.choice(others if blindly else _best_partners(mover, others, places, avoids))
        here, there = now[places[mover]], now[places[partner]]
        here[here.index(mover)], there[there.index(partner)] = partner, mover
        places[mover], places[partner] = places[partner], places[mover]
    return best


def _places(parts: Iterable[Iterable[P]]) -> dict[P, int]:
    return {person: number for number, part in enumerate(parts) for person in part}


def _best_partners(mover: P, others: list[P], places: dict[P, int], avoids: dict[P, set[P]]) -> list[P]:
    """Those with whom a swap leaves the fewest pairs together."""
    home, met = places[mover], Counter(places[one] for one in avoids[mover])

    def cost(partner: P) -> int:
        theirs = [places[one] for one in avoids[partner]]
        swap_each_other = 2 * (partner in avoids[mover])
        return met[places[partner]] + theirs.count(home) - theirs.count(places[partner]) - swap_each_other

    costs = [cost(partner) for partner in others]
    least = min(costs)
    return [partner for partner, one in zip(others, costs, strict=True) if one == least]
