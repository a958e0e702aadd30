"""Saved groups: who is in a class, and whom to keep apart. A session gets the names from one, and nothing else."""

import re
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import Annotated, Self
from uuid import uuid4

from pydantic import AwareDatetime, BeforeValidator, Field, StringConstraints, model_validator

from console.errors import Invalid
from console.i18n import _
from console.model import Flaw, Frozen
from console.rosters.namesakes import name_key, told_apart
from console.storage.library import MONTH

MOST_PEOPLE = 2000
MOST_PAIRS = 500
LONGEST_NAME = 100


def tidy(name: str) -> str:
    """On one line, and without what parts two names in a set-up form."""
    return " ".join(re.sub(r"[,;\x00-\x1f\x7f]", " ", name).split())


_Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_NAME)]
_Person = Annotated[_Line, BeforeValidator(lambda value: tidy(value) if isinstance(value, str) else value)]
Pair = tuple[str, str]


class Group(Frozen):
    """No two of its people have the same name, so a name stands for a person."""

    id: str = Field(default_factory=lambda: uuid4().hex, exclude=True)
    """The name of its file, which so holds nothing that anyone typed."""
    name: _Line
    used: AwareDatetime = Field(default_factory=lambda: datetime.now(UTC))
    """When it was last changed or chosen for a session."""
    people: tuple[_Person, ...] = Field((), max_length=MOST_PEOPLE)
    teams: tuple[tuple[_Person, ...], ...] = Field((), max_length=MOST_PEOPLE)
    """As last used, or as the imported list had them."""
    apart: tuple[tuple[_Person, _Person], ...] = Field((), max_length=MOST_PAIRS, repr=False)

    @model_validator(mode="after")
    def _check(self) -> Self:
        """No message quotes a name, since it may be shown to the room."""
        known, placed = set(self.people), [name for team in self.teams for name in team]
        for key, names in (("people", self.people), ("teams", placed)):
            if len(set(map(name_key, names))) < len(names):
                raise Flaw(_("A name stands twice in “{key}”.").format(key=key))
        for key, names in (("teams", placed), ("apart", [name for pair in self.apart for name in pair])):
            if not known.issuperset(names):
                raise Flaw(_("“{key}” names somebody who is not in the group.").format(key=key))
        return self

    def is_overdue(self, months: int, now: datetime) -> bool:
        """No months means no limit."""
        return months > 0 and (now - self.used) / MONTH > months

    def with_people(self, names: Iterable[str]) -> Self:
        """Whoever stays keeps their team and their pairs. Raises `Invalid`."""
        people = told_apart(filter(None, (tidy(name)[:LONGEST_NAME].strip() for name in names)))
        by_key = {name_key(name): name for name in people}
        return self._become(people, {old: by_key[name_key(old)] for old in self.people if name_key(old) in by_key})

    def joined_by(self, names: Iterable[str]) -> Self:
        """Somebody who gets a namesake gets a number too, and keeps their pairs. Raises `Invalid`."""
        people = told_apart([*self.people, *filter(None, (tidy(name)[:LONGEST_NAME].strip() for name in names))])
        return self._become(people, dict(zip(self.people, people, strict=False)))

    def with_person_renamed(self, old: str, new: str) -> Self:
        """Raises `Invalid`."""
        if not (new := tidy(new)[:LONGEST_NAME].strip()):
            raise Invalid(_("A name cannot be empty."))
        if any(name_key(new) == name_key(other) for other in self.people if other != old):
            raise Invalid(_("There is already a “{name}”. Add something that tells the two apart.").format(name=new))
        names = {name: name for name in self.people} | {old: new}
        return self._become(tuple(names.values()), names)

    def with_teams(self, teams: Iterable[Iterable[str]]) -> Self:
        """Guests are left out."""
        known = set(self.people)
        return self.model_copy(update={"teams": tuple(tuple(one for one in team if one in known) for team in teams)})

    def with_pairs(self, pairs: Iterable[Pair]) -> Self:
        """Raises `Invalid`."""
        distinct = tuple({frozenset(pair): pair for pair in pairs if pair[0] != pair[1]}.values())
        if len(distinct) > MOST_PAIRS:
            raise Invalid(_("A group can have {limit} pairs at most.").format(limit=MOST_PAIRS))
        return self.model_copy(update={"apart": distinct})

    def _become(self, people: tuple[str, ...], now_called: Mapping[str, str]) -> Self:
        if len(people) > MOST_PEOPLE:
            raise Invalid(_("A group can have {limit} people at most.").format(limit=MOST_PEOPLE))
        teams = tuple(tuple(now_called[one] for one in team if one in now_called) for team in self.teams)
        apart = tuple((now_called[a], now_called[b]) for a, b in self.apart if a in now_called and b in now_called)
        return self.model_copy(update={"people": people, "teams": teams, "apart": apart})
