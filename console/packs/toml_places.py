"""On which line each value of a TOML text stands, which `tomllib` does not tell."""

import re
from collections.abc import Iterator

from console.errors import Invalid
from console.i18n import _
from console.model import KeyPath

NESTING_LIMIT = 32
PARTS_LIMIT = 200_000

# A text that is never closed is one token too, so that no input is read twice.
_TOKEN = re.compile(
    r'''"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{0,5}'''
    r"""|'''(?:[^']++|'(?!''))*+'{0,5}"""
    r"""|"(?:[^"\\\n]++|\\.)*+"?|'[^'\n]*+'?|#[^\n]*+|[\[\]{}=,.\n]|[^\s\[\]{}=,.#"']++"""
)


def check_extent(text: str) -> None:
    """Refuses, before the parser meets it, what would take it long or deep."""
    depth = dots = 0
    for count, (token, line) in enumerate(_tokens(text)):
        depth += (token in "[{") - (token in "]}")
        dots = 0 if token in "\n,=" else dots + (token == ".")
        if count > PARTS_LIMIT:
            raise Invalid(
                _("The file has more than the limit of {limit} keys, values and signs.").format(limit=PARTS_LIMIT)
            )
        if max(depth, dots) > NESTING_LIMIT:
            raise Invalid(on_line(line, too_deep()))


def with_plain_spaces(text: str) -> str:
    """A text pasted from a page or a chat has no-break spaces between its keys and values, and fences round it."""
    if "\xa0" not in text and "```" not in text:
        return text
    return re.sub(f"(?m)^```\\w*$|\xa0|({_TOKEN.pattern})", lambda found: found[1] or " ", text)


def too_deep() -> str:
    return _("It is nested deeper than the limit of {limit} levels.").format(limit=NESTING_LIMIT)


def on_line(line: int, cause: str) -> str:
    return _("Line {line}: {cause}").format(line=line, cause=cause)


def line_of(text: str, path: KeyPath) -> int | None:
    """Of that value, or of the nearest that holds it. `text` is valid TOML, and `path` is in lower case."""
    lines = _Places(text).lines
    return next((lines[path[:length]] for length in range(len(path), 0, -1) if path[:length] in lines), None)


def _tokens(text: str) -> Iterator[tuple[str, int]]:
    line = 1
    for found in _TOKEN.finditer(text):
        yield found[0], line
        line += found[0].count("\n")


class _Places:
    def __init__(self, text: str) -> None:
        self._waiting = [one for one in _tokens(f"{text}\n") if one[0][0] != "#"][::-1]
        self._lengths: dict[KeyPath, int] = {}
        self.lines: dict[KeyPath, int] = {}
        table: KeyPath = ()
        while self._waiting:
            if self._take("["):
                table = self._header()
            elif not self._take("\n"):
                self._value(self._key(table))

    def _take(self, signs: str) -> bool:
        if found := self._waiting[-1][0] in signs:
            self._waiting.pop()
        return found

    def _header(self) -> KeyPath:
        is_item, line = self._take("["), self._waiting[-1][1]
        path = self._key(())
        if is_item:
            self._take("]")
            self._lengths[path] = self._lengths.get(path, 0) + 1
            path = (*path, self._lengths[path] - 1)
        self.lines[path] = line
        return path

    def _key(self, path: KeyPath) -> KeyPath:
        while not self._take("=]"):
            token, line = self._waiting.pop()
            if token != ".":
                latest = (self._lengths[path] - 1,) if path in self._lengths else ()
                path = (*path, *latest, token.strip("\"'").lower())
                self.lines.setdefault(path, line)
        return path

    def _value(self, path: KeyPath) -> None:
        self.lines.setdefault(path, self._waiting[-1][1])
        if self._take("["):
            length = 0
            while not self._take("]"):
                if not self._take(",\n"):
                    self._value((*path, length))
                    length += 1
        elif self._take("{"):
            while not self._take("}"):
                if not self._take(",\n"):
                    self._value(self._key(path))
        else:
            while self._waiting[-1][0] not in ",]}\n":
                self._waiting.pop()
