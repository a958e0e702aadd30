"""Finding players' names in typed text, also where a language has inflected them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

_TITLES = frozenset({"mr", "mrs", "ms", "mx", "dr", "miss", "prof", "the", "and", "of", "de", "van", "von", "team"})
# Thai, and the scripts of China, Japan and Korea, put no space after a name.
_UNSPACED = "\u0e00-\u0e7f\u1100-\u11ff\u3040-\u9fff\uac00-\ud7af"
_LETTER = rf"[^\W_{_UNSPACED}]"
_STROKES = str.maketrans("łøđı’", "lodi'")
_SHORTEST_INFLECTED = 3
_SHORT_WORD = 4
"""An inflected form of up to so many letters needs its capital: Polish "ale" is no Ala, nor "less" Les."""

# All endings are written as `_folded` leaves them: with no accents, and with σ for ς.
_FINNISH_CASES = "(?:n|a|ta|lle|lla|lta|ssa|sta|ksi|na|[aeiouy]n)?(?:kin|kaan|han|ko)?"
_FINNISH_WEAK = {"kk": "k", "pp": "p", "tt": "t", "nt": "nn", "lt": "ll", "rt": "rr", "nk": "ng", "t": "d", "p": "v"}
_POLISH_CASES = "i?(?:[aeiouy]|em|owi|ego|emu|im|ym|ej)"
_POLISH_SOFT = {"t": "cie", "d": "dzie", "r": "rze", "k": "ce", "g": "dze"}


def names_in(text: str, people: Sequence[str], language: str = "en") -> tuple[str, ...]:
    """Whoever is named in `text`, by any word of their name, whatever its case and accents."""
    return tuple(name for name in people if name_spans(text, (name,), language))


def name_spans(text: str, people: Iterable[str], language: str) -> list[tuple[int, int]]:
    """Where each name starts and ends. `language` is the one that `text` was typed in."""
    folded = [_folded(letter) for letter in text]
    origins = [*(index for index, letters in enumerate(folded) for _letter in letters), len(text)]
    return [
        (origins[found.start()], origins[found.end()])
        for found in _pattern(tuple(people), language[:2]).finditer("".join(folded))
        if found["plain"] or len(found[0]) > _SHORT_WORD or text[origins[found.start()]].isupper()
    ]


@lru_cache(maxsize=64)
def _pattern(people: tuple[str, ...], language: str) -> re.Pattern[str]:
    whole = {"".join(map(_folded, person)) for person in people}
    parts = {part for name in whole for part in re.findall(r"[^\W\d_]{2,}", name)} - _TITLES
    # A lone letter or a number is a label, and would be found in every sentence.
    names = [name for name in whole | parts if re.search(rf"[^\W\d_].|.[^\W\d_]|[{_UNSPACED}]", name)]
    plain = [
        re.escape(name) if re.search(f"[{_UNSPACED}]", name) else _as_word(re.escape(name))
        for name in sorted(names, key=len, reverse=True)
    ]
    forms = [_as_word(form) for part in parts if len(part) >= _SHORTEST_INFLECTED for form in _forms(part, language)]
    return re.compile("|".join([f"(?P<plain>{'|'.join(plain) or '(?!)'})", *forms]))


def _forms(name: str, language: str) -> Iterator[str]:
    """Patterns. `name` holds only letters."""
    yield f"{name}s"  # the German and Swedish genitive
    if greek := re.fullmatch("(.{2,}?)(?:[οηαε]σ|ου|[αηωο])", name):
        yield f"{greek[1]}(?:[οηαεω]|ου)σ?"
    if language == "fi":
        yield from (stem + _FINNISH_CASES for stem in _finnish_stems(name))
    if language == "pl":
        stem = re.sub("i?[aoiy]$", "", name)
        yield re.sub("e([klr])$", r"e?\1", stem) + _POLISH_CASES
        if stem[-1] in _POLISH_SOFT:
            yield stem[:-1] + _POLISH_SOFT[stem[-1]]


def _finnish_stems(name: str) -> Iterator[str]:
    if name[-1] in "aeiouy":
        yield name
        if strong := next((one for one in _FINNISH_WEAK if name[:-1].endswith(one)), None):
            yield f"{name[: -1 - len(strong)]}{_FINNISH_WEAK[strong]}{name[-1]}(?=[nlsk])"
        return
    yield f"{name}(?:i|ta)"
    if name.endswith("nen"):
        yield f"{name[:-3]}s(?:e|ta)"
    elif name.endswith("s"):
        yield f"{name[:-1]}(?:kse|{name[-2]})"


def _folded(letter: str) -> str:
    """Without case or accents, so that "zoe" is Zoë."""
    bare = "".join(part for part in unicodedata.normalize("NFKD", letter) if not unicodedata.combining(part))
    return bare.casefold().translate(_STROKES)


def _as_word(pattern: str) -> str:
    return f"(?<!{_LETTER}){pattern}(?!{_LETTER})"
