"""Which cells of a table are names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median_high
from typing import Literal

from console.rosters.headings import Heading, heading_of
from console.rosters.tables import Row, Table

LONGEST_NAME = 100
_HEADER_WITHIN = 30
_NUMBERING = re.compile(r"^(\d{1,3}[.):]?\s+|\d{1,3}[.)]|[-–•*·]\s*)")

Role = Literal["ignore", "whole", "first", "last", "team", "group"]


@dataclass(frozen=True)
class Reading:
    """How a table is understood."""

    roles: tuple[Role, ...]
    """One for each column."""
    header: int | None = None
    """The row of headings. Names begin below it."""


@dataclass(frozen=True)
class Person:
    name: str
    team: str = ""
    doubtful: bool = False
    """More likely a title or a total than somebody's name."""
    group: str = ""
    """The class, as a list of a whole year gives it. Teams are made within a group."""


def as_list(table: Table) -> Table:
    """A single line, such as "Ada, Bo, Cy", holds one person in each cell."""
    if len(table.rows) != 1 or any(map(heading_of, table.rows[0])):
        return table
    return Table(tuple((cell,) for cell in table.rows[0]), table.title, table.encoding)


def understand(table: Table) -> Reading:
    if not table.rows:
        return Reading(())
    header = _header(table.rows)
    if header is None:
        return Reading(_roles_by_content(table))
    return Reading(_roles_by_heading([heading_of(cell) for cell in table.rows[header]]), header)


def people(table: Table, reading: Reading) -> list[Person]:
    """First and last names make one person of a row. Several columns of whole names make one of each cell."""
    rows = table.rows if reading.header is None else table.rows[reading.header + 1 :]
    in_title = reading.header is None and _usual_width(rows) > 1
    found = []
    for row in rows:
        in_title = in_title and _width(row) == 1
        cells: dict[Role, list[str]] = {"whole": [], "first": [], "last": [], "team": [], "group": [], "ignore": []}
        for role, cell in zip(reading.roles, row, strict=True):
            if cell:
                cells[role].append(_NUMBERING.sub("", cell) if role not in ("team", "group") else cell)
        parts = cells["first"] + cells["last"]
        if all(heading_of(cell) not in (None, "team", "group") for cell in parts + cells["whole"]):
            continue
        for written in [" ".join(parts), *map(_first_name_first, cells["whole"])]:
            if name := " ".join(re.sub("[,;]", " ", written).split()):
                doubtful = in_title or not _could_be_a_name(name)
                found.append(Person(name[:LONGEST_NAME], " ".join(cells["team"]), doubtful, " ".join(cells["group"])))
    return found


def _first_name_first(name: str) -> str:
    last, _comma, first = name.partition(",")
    return f"{first} {last}"


def _could_be_a_name(text: str) -> bool:
    return len(text) <= LONGEST_NAME and any(map(str.isalpha, text)) and not re.search(r"[\d@:=/#*<>]", text)


def _width(row: Row) -> int:
    return sum(map(bool, row))


def _usual_width(rows: Sequence[Row]) -> int:
    return median_high(map(_width, rows)) if rows else 0


def _header(rows: Sequence[Row]) -> int | None:
    least_width, ranks = min(2, _usual_width(rows)), {}
    for number, row in enumerate(rows[:_HEADER_WITHIN]):
        kinds = [kind for cell in row if (kind := heading_of(cell)) and kind not in ("team", "group")]
        clear = sum(kind != "person" for kind in kinds)
        # "Student" in row after row is somebody's role, not a heading.
        repeated = sum("person" in map(heading_of, other) for other in rows[:_HEADER_WITHIN]) > 2 if kinds else False
        if _width(row) >= least_width and (clear or (kinds and not repeated)):
            ranks[number] = (clear, _width(row))
    return max(ranks, key=ranks.__getitem__, default=None)


def _roles_by_heading(headings: Sequence[Heading | None]) -> tuple[Role, ...]:
    def columns(*kinds: Heading) -> list[int]:
        return [index for kind in kinds for index, heading in enumerate(headings) if heading == kind]

    first, last, plain = columns("first")[:1], columns("last"), columns("name")[:1]
    # Spanish lists give the two surnames side by side. One further off is a parent's, or an earlier one.
    last = last[:2] if last[1:2] == [index + 1 for index in last[:1]] else last[:1]
    if first or last:
        first, last = first or plain, last or plain
    chosen: dict[int, Role] = dict.fromkeys(columns("team")[:1], "team")
    chosen.update(dict.fromkeys(columns("group")[:1], "group"))
    if not (first and last) and (whole := columns("whole") if first or last else columns("whole", "name", "person")):
        chosen[whole[0]] = "whole"
    else:
        chosen.update(dict.fromkeys(first, "first"))
        chosen.update(dict.fromkeys(last, "last"))
    return tuple(chosen.get(index, "ignore") for index in range(len(headings)))


def _roles_by_content(table: Table) -> tuple[Role, ...]:
    width = min(2, _usual_width(table.rows))
    rows = [row for row in table.rows if _width(row) >= width]
    columns = [[_NUMBERING.sub("", cell) for cell in column] for column in zip(*rows, strict=True)]
    named = [index for index, cells in enumerate(columns) if _holds_names(cells)]
    if len(columns) == 1:
        named = [0]
    chosen: dict[int, Role]
    if table.spaced_commas and len(named) > 2:
        chosen = dict.fromkeys(named, "whole")
    elif table.spaced_commas and len(named) == 2:
        chosen = {named[0]: "last", named[1]: "first"}
    elif len(named) > 1 and 2 * sum(" " in cell for cell in columns[named[0]]) <= len(rows):
        chosen = {named[0]: "first", named[1]: "last"}
    else:
        chosen = dict.fromkeys(named[:1], "whole")
    return tuple(chosen.get(index, "ignore") for index in range(len(columns)))


def _holds_names(cells: Sequence[str]) -> bool:
    """Not numbers, addresses, or the same few words over and over."""
    names = {cell for cell in cells if _could_be_a_name(cell) and (len(cell) > 1 or not cell.isascii())}
    return 2 * len(names) > len(cells)
