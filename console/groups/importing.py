"""A list of people as groups, one for each class in it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from console.groups import LONGEST_NAME, Group, tidy
from console.groups.files import natural_order
from console.i18n import _
from console.rosters.headings import label_of
from console.rosters.namesakes import name_key, numbered
from console.rosters.people import Person, Reading
from console.rosters.people import people as people_in
from console.rosters.tables import Table


class ListedClass(NamedTuple):
    name: str
    people: list[Person]
    """Namesakes are numbered. Whoever is only in the saved group comes last, as doubtful."""
    saved: Group | None
    """The group of that name which it would update."""

    def dropped(self, kept: Sequence[Person]) -> int:
        """How many people the saved group would lose."""
        staying = {name_key(person.name) for person in kept}
        return sum(name_key(name) not in staying for name in self.saved.people) if self.saved and kept else 0

    def as_group(self, kept: Sequence[Person]) -> Group:
        """Those who stay in a saved group keep their pairs, and their teams unless the list has its own."""
        group = (self.saved or Group(name=self.name)).with_people(person.name for person in kept)
        teams: dict[str, list[str]] = {}
        for person, name in zip(kept, group.people, strict=True):
            if person.team:
                teams.setdefault(name_key(person.team), []).append(name)
        return group.with_teams(teams.values()) if teams else group


def across_sheets(sheets: Sequence[tuple[Table, Reading]]) -> list[Person]:
    """The people of a whole workbook. A sheet without a class column is one class, named by its title."""
    some_are_headed = any(reading.header is not None for _table, reading in sheets)
    found: list[Person] = []
    for table, reading in sheets:
        earlier = {(name_key(one.name), _class_key(one.group)) for one in found if not one.doubtful}
        aside = some_are_headed and reading.header is None and not label_of(table.title)
        for person in people_in(table, reading):
            group, why = person.group or table.title, person.why
            if aside:
                why = why or _("On a sheet without headings")
            elif (name_key(person.name), _class_key(group)) in earlier:
                why = why or _("Listed already")
            found.append(replace(person, group=group, doubtful=bool(why), why=why))
    return found


def classes_in(people: Iterable[Person], otherwise: str, saved: Iterable[Group]) -> list[ListedClass]:
    """Whoever has no class is in one called `otherwise`. "7b" and "7 B" are one class."""
    earlier = {_class_key(group.name): group for group in saved}
    classes: dict[str, ListedClass] = {}
    for person in (replace(one, name=tidy(one.name)) for one in people if tidy(one.name)):
        name = (person.group.strip() or otherwise)[:LONGEST_NAME]
        key = _class_key(name)
        classes.setdefault(key, ListedClass(name, [], earlier.get(key))).people.append(person)
    for one in classes.values():
        one.people[:] = numbered(one.people)
        listed = {name_key(person.name) for person in one.people}
        gone = [name for name in (one.saved.people if one.saved else ()) if name_key(name) not in listed]
        one.people.extend(Person(name, doubtful=True, why=_("Saved, but not in this list")) for name in gone)
    return sorted(classes.values(), key=lambda one: (not one.people[0].group, natural_order(_class_key(one.name))))


def _class_key(name: str) -> str:
    return name_key(name).replace(" ", "")
