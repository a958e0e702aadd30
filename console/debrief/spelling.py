"""Typed text as bare letters, so that every usual spelling of a name compares equal."""

import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

_STROKES = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ı": "i", "’": "'", "æ": "ae", "œ": "oe", "þ": "th"})
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa", "ø": "oe", "đ": "dj", "ð": "dh"})
# These are accents, the nukta, and the vowel points of Hebrew and Arabic. Any other mark spells the word.
_OPTIONAL_MARKS = frozenset({1, 7, *range(10, 37), *range(200, 241)})
_ARABIC_STRETCH = "\u0640"


class Bare(NamedTuple):
    text: str
    origins: dict[int, int]
    """For each place in `text` that lies between two whole letters, the same place in what was typed."""


def bare(typed: str, *, spelt_out: bool = False) -> Bare:
    """Without case or accents: "Jürgen" is "jurgen", or "juergen" when `spelt_out`."""
    starts = [index for index, sign in enumerate(typed) if index == 0 or not _joins_the_last(sign)]
    letters, origins, length = [], {}, 0
    for start, end in zip(starts, [*starts[1:], len(typed)], strict=False):
        origins[length] = start
        letters.append(_bare_letter(typed[start:end], spelt_out))
        length += len(letters[-1])
    return Bare("".join(letters), {**origins, length: len(typed)})


def spellings(typed: str) -> list[Bare]:
    plain, spelt_out = bare(typed), bare(typed, spelt_out=True)
    return [plain] if plain == spelt_out else [plain, spelt_out]


@cache
def marks() -> str:
    """Every combining mark, for a character class: `re` takes none of them for part of a word."""
    return "".join(sign for sign in map(chr, range(0x300, 0x1F000)) if unicodedata.category(sign)[0] == "M")


def _joins_the_last(sign: str) -> bool:
    """Marks and joiners do, and so do the later parts of a Korean syllable that is stored in pieces."""
    return unicodedata.category(sign) in ("Mn", "Mc", "Me", "Cf") or "\u1160" <= sign <= "\u11ff"


@lru_cache(maxsize=1024)
def _bare_letter(letter: str, spelt_out: bool) -> str:
    if spelt_out:
        letter = unicodedata.normalize("NFC", letter).lower().translate(_SPELT_OUT)
    kept = "".join(
        part
        for part in unicodedata.normalize("NFKD", letter)
        if unicodedata.combining(part) not in _OPTIONAL_MARKS
        and unicodedata.category(part) != "Cf"
        and part != _ARABIC_STRETCH
    )
    return unicodedata.normalize("NFC", kept).casefold().translate(_STROKES)
