"""A list of people as groups, one for each class in it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from console.groups import LONGEST_NAME, Group, tidy
from console.groups.files import natural_order
from console.i18n import _
from console.rosters.namesakes import name_key, told_apart
from console.rosters.people import Person


class ListedClass(NamedTuple):
    name: str
    people: list[Person]
    """Namesakes are numbered. Whoever is only in the saved group comes last, as doubtful."""
    saved: Group | None
    """The group of that name which it would update."""

    def as_group(self, kept: Sequence[Person]) -> Group:
        """Those who stay in a saved group keep their pairs, and their teams unless the list has its own."""
        group = (self.saved or Group(name=self.name)).with_people(person.name for person in kept)
        teams: dict[str, list[str]] = {}
        for person, name in zip(kept, group.people, strict=True):
            if person.team:
                teams.setdefault(name_key(person.team), []).append(name)
        return group.with_teams(teams.values()) if teams else group


def classes_in(people: Iterable[Person], otherwise: str, saved: Iterable[Group]) -> list[ListedClass]:
    """Whoever has no class is in one called `otherwise`. "7b" and "7 B" are one class."""
    earlier = {_class_key(group.name): group for group in saved}
    classes: dict[str, ListedClass] = {}
    for person in (replace(one, name=tidy(one.name)) for one in people if tidy(one.name)):
        name = (person.group.strip() or otherwise)[:LONGEST_NAME]
        key = _class_key(name)
        classes.setdefault(key, ListedClass(name, [], earlier.get(key))).people.append(person)
    for one in classes.values():
        names = told_apart("" if person.doubtful else person.name for person in one.people)
        one.people[:] = [replace(old, name=name or old.name) for old, name in zip(one.people, names, strict=True)]
        listed = {name_key(person.name) for person in one.people}
        gone = [name for name in (one.saved.people if one.saved else ()) if name_key(name) not in listed]
        one.people.extend(Person(name, doubtful=True, why=_("Saved, but not in this list")) for name in gone)
    return sorted(classes.values(), key=lambda one: (one.name == otherwise, natural_order(_class_key(one.name))))


def _class_key(name: str) -> str:
    return name_key(name).replace(" ", "")
