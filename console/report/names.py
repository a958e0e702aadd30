"""Players' names inside text that somebody typed and that is about to leave the room."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from console.i18n import _
from console.model import Frozen

SHARING = "report-sharing"

_TITLES = frozenset({"mr", "mrs", "ms", "mx", "dr", "miss", "prof", "the", "and", "of", "de", "van", "von", "team"})
# Thai, and the scripts of China, Japan and Korea, put no space after a name.
_UNSPACED = "\u0e00-\u0e7f\u1100-\u11ff\u3040-\u9fff\uac00-\ud7af"
_LETTER = rf"[^\W_{_UNSPACED}]"


class Sharing(Frozen):
    ordinary_words: tuple[str, ...] = ()
    """The texts in which, by the facilitator's word, what looks like a name is none: "We will…" with a Will playing."""


@dataclass(frozen=True)
class Mention:
    text: str
    names: tuple[str, ...]
    hidden: bool
    contact: bool = False
    """Whom to turn to for help. That is no use without its name, so it is pointed out and never hidden."""


class NameGuard:
    """Takes the names out of each text that passes, and remembers where it found some."""

    def __init__(self, people: Iterable[str], sharing: Sharing | None = None) -> None:
        self.mentions: list[Mention] = []
        self._let_through = sharing.ordinary_words if sharing else ()
        whole = {"".join(map(_folded, person)) for person in people}
        parts = {part for name in whole for part in re.findall(r"[^\W\d_]{2,}", name)} - _TITLES
        # A lone letter or a number is a label, and would be found in every sentence.
        names = [name for name in whole | parts if re.search(rf"[^\W\d_].|.[^\W\d_]|[{_UNSPACED}]", name)]
        self._pattern = re.compile("|".join(map(_as_word, sorted(names, key=len, reverse=True))) or "(?!)")

    def __call__(self, text: str, *, contact: bool = False) -> str:
        spans = self._spans(text)
        if not spans:
            return text
        hidden = not contact and text not in self._let_through
        mention = Mention(text, tuple(dict.fromkeys(text[start:end] for start, end in spans)), hidden, contact)
        if mention not in self.mentions:
            self.mentions.append(mention)
        for start, end in reversed(spans if hidden else []):
            text = text[:start] + _("[name]") + text[end:]
        return text

    def _spans(self, text: str) -> list[tuple[int, int]]:
        folded = [_folded(letter) for letter in text]
        origins = [*(index for index, letters in enumerate(folded) for _letter in letters), len(text)]
        return [(origins[found.start()], origins[found.end()]) for found in self._pattern.finditer("".join(folded))]


def _folded(letter: str) -> str:
    """Without case or accents, so that "zoe" is Zoë."""
    bare = "".join(part for part in unicodedata.normalize("NFKD", letter) if not unicodedata.combining(part))
    return bare.casefold().translate(_STROKES)


_STROKES = str.maketrans("łøđı’", "lodi'")


def _as_word(name: str) -> str:
    if re.search(f"[{_UNSPACED}]", name):
        return re.escape(name)
    return f"(?<!{_LETTER}){re.escape(name)}(?!{_LETTER})"
