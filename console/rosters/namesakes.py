"""Telling apart people who have one name."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count, islice
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from console.rosters.people import Person

_LONGEST_STEM = 93
"""With its number, a name must still fit into 100 characters."""


def name_key(name: str) -> str:
    """Equal for names that differ only in letter case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def told_apart(names: Iterable[str]) -> tuple[str, ...]:
    """Two Adas become "Ada (1)" and "Ada (2)". Every other name, and a blank, stays as it is."""
    given = tuple(names)
    taken = Counter(map(name_key, given))

    def with_number(name: str) -> str:
        options = (f"{name[:_LONGEST_STEM]} ({number})" for number in count(1))
        free = next(one for one in options if name_key(one) not in taken)
        taken[name_key(free)] = 1
        return free

    return tuple(with_number(name) if name.strip() and taken[name_key(name)] > 1 else name for name in given)


def without_number(name: str) -> str:
    """What people call somebody whom `told_apart` has numbered."""
    return re.sub(r" \(\d{1,4}\)$", "", name)


def numbered(people: Sequence["Person"]) -> list["Person"]:
    """A doubtful row is no namesake, since it is most often the same person again."""
    names = told_apart("" if person.doubtful else person.name for person in people)
    return [replace(person, name=name or person.name) for person, name in zip(people, names, strict=True)]


def teams_told_apart(teams: Sequence[Sequence[str]]) -> list[tuple[str, ...]]:
    """Also where the namesakes are in different teams."""
    names = iter(told_apart(name for team in teams for name in team))
    return [tuple(islice(names, len(team))) for team in teams]
