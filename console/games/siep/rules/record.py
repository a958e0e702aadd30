"""The public record: each hypothesis and deduction, with what everybody heard in answer."""

from collections.abc import Callable
from functools import lru_cache, partial
from string import ascii_lowercase
from typing import Literal, NamedTuple, get_args
from weakref import WeakKeyDictionary

from console.games.siep.rules.box import Box

Result = Literal["open", "asked", "shown", "nobody", "right", "wrong"]
"""With the box a hypothesis is `open` until its answer is entered. `asked`: a team has yet to show its card."""

_RESULTS: dict[str, Result] = {result[0]: result for result in get_args(Result)}
_WIDTH = 6


class Asking(NamedTuple):
    team: int
    cards: tuple[str, ...]
    """Character, tool and place."""
    result: Result
    holder: int | None = None

    @property
    def is_deduction(self) -> bool:
        return self.result in ("right", "wrong")

    def passed(self, box: Box) -> list[int]:
        """The teams that said they hold none of the three."""
        others = box.to_the_left(self.team)
        if self.holder is not None:
            return others[: others.index(self.holder)]
        return others if self.result == "nobody" else []


# A session file keeps the state after every action, so the one part of it that grows is six letters an entry.
def with_entry(box: Box, record: str, entry: Asking) -> str:
    cards = "".join(ascii_lowercase[kind.index(card)] for kind, card in zip(box.kinds, entry.cards, strict=True))
    return f"{record}{entry.team}{cards}{entry.result[0]}{'-' if entry.holder is None else entry.holder}"


def with_answer(box: Box, record: str, result: Result, holder: int | None) -> str:
    return with_entry(box, record[:-_WIDTH], last_entry(box, record)._replace(result=result, holder=holder))


def entry_count(record: str) -> int:
    return len(record) // _WIDTH


def entries(box: Box, record: str) -> list[Asking]:
    read = _reader(box)
    return [read(record[start : start + _WIDTH]) for start in range(0, len(record), _WIDTH)]


def last_entry(box: Box, record: str) -> Asking:
    return _reader(box)(record[-_WIDTH:])


_readers: WeakKeyDictionary[Box, Callable[[str], Asking]] = WeakKeyDictionary()


def _reader(box: Box) -> Callable[[str], Asking]:
    """It remembers what it has read, for as long as its game is kept."""
    return _readers.get(box) or _readers.setdefault(box, lru_cache(maxsize=1024)(partial(_read, box.kinds)))


def _read(kinds: tuple[tuple[str, ...], ...], code: str) -> Asking:
    cards = tuple(kind[ascii_lowercase.index(letter)] for kind, letter in zip(kinds, code[1:4], strict=True))
    return Asking(int(code[0]), cards, _RESULTS[code[4]], None if code[5] == "-" else int(code[5]))
