"""Sharing people out."""

from collections.abc import Sequence
from random import Random

from console.rosters.people import Person


def deal_evenly(count: int, groups: int, random: Random | None = None) -> list[int]:
    """The group of each of `count` people. Sizes differ by one at most; without `random`, neighbours stay together."""
    dealt = sorted(number % groups for number in range(count))
    if random is not None:
        random.shuffle(dealt)
    return dealt


def deal_as_listed(people: Sequence[Person]) -> list[int]:
    """The group of each person, by the list's own teams. Whoever has none joins the smallest."""
    teams = list(dict.fromkeys(person.team.casefold() for person in people if person.team)) or [""]
    sizes = [sum(person.team.casefold() == team for person in people) for team in teams]
    dealt = []
    for person in people:
        group = teams.index(person.team.casefold()) if person.team else sizes.index(min(sizes))
        sizes[group] += not person.team
        dealt.append(group)
    return dealt
