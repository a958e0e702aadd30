"""Pasted text whose lines hold more than one name each, and yet are no rows of a table."""

import re

from console.rosters.headings import is_team_word, label_of
from console.rosters.names import ADDRESS

_IN_BRACKETS = re.compile(rf"<\s*{ADDRESS}\s*>")
_ONE_INVITEE = re.compile(r'("[^"]*"|[^<>;,]*(, [^<>;,]*)*) ?<[^<>]*>[;,]?')
_FIELD = re.compile(r"^[^\W\d]{1,12}( [^\W\d]{1,12})?: *")
_NEXT_NUMBER = re.compile(r"(?<=[^\W\d]) +(?=\d{1,3}[.)] [^\W\d])")
_LABEL_BEHIND = re.compile(r"([^,;|]+?)(?: [-–] | \(| (?=\d))([^,;|()]{1,20})\)?")
_LONGEST_TEXT = 100_000


def people_in_lines(text: str) -> list[list[str]] | None:
    """The rows of an e-mail's recipients or of teams written as sentences, and `None` for any other text."""
    if "\t" in text or len(text) > _LONGEST_TEXT or re.search(r"(?<!\S)\S{1000}", text):
        return None
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    return _invitees(lines) or _teams(lines) or _numbered(lines) or _labelled(lines)


def _invitees(lines: list[str]) -> list[list[str]] | None:
    """As in "To: Carvalho, Ines <ines@example.org>; Priya Raman <priya@example.org>"."""
    addressed = [line for line in lines if _IN_BRACKETS.search(line)]
    several = len(lines) == 1 or any(line.count("@") > 1 for line in addressed)
    if not addressed or not (several or all(map(_ONE_INVITEE.fullmatch, addressed))):
        return None
    # A comma parts two people only behind an address, since a name may hold one too.
    parted = re.sub(rf"({ADDRESS}\s*>?)\s*,", r"\1;", ";".join(_FIELD.sub("", line) for line in lines))
    return [[entry] for entry in re.split(r";|(?<=>) ", parted)]


def _teams(lines: list[str]) -> list[list[str]] | None:
    """As in "Team 1: Ada, Bo and Cy". Each member gets a row, below the headings."""
    parts = [line.partition(":") for line in lines]
    if any(label[-1:].isdigit() and members[:1].isdigit() for label, _colon, members in parts):  # A time of day.
        return None
    teams = [label for label, _colon, members in parts if members.strip() and (label_of(label) or "," in members)]
    if len(teams) < 2 or len(teams) < len(lines) - 1 or any(re.search(r"[,;|]", label) for label in teams):
        return None
    return [["Team", "Name"]] + [
        [label, member] if label in teams else ["", label + colon + members]
        for label, colon, members in parts
        for member in (re.split(r"[,;&]| and ", members) if label in teams else [""])
        if member.strip() or label not in teams
    ]


def _numbered(lines: list[str]) -> list[list[str]] | None:
    """As in "1. Ada Lee   3. Cy Roy", which is how two columns come out of a PDF."""
    if not all(re.match(r"\d{1,3}[.)] ", line) for line in lines) or not any(map(_NEXT_NUMBER.search, lines)):
        return None
    entries = [entry for line in lines for entry in _NEXT_NUMBER.split(line)]
    return [[entry] for entry in sorted(entries, key=lambda entry: int(re.split("[.)]", entry)[0]))]


def _labelled(lines: list[str]) -> list[list[str]] | None:
    """As in "Ada Lee 7b" or "Ada Lee - Red", on every line."""
    found = [_LABEL_BEHIND.fullmatch(line) for line in lines if len(line) < 200]
    rows = [[one[1], one[2]] for one in found if one and (label_of(one[2]) or is_team_word(one[2]))]
    return rows if len(rows) == len(lines) > 1 else None
