"""Players' names inside text that somebody typed and that is about to leave the room."""

from collections.abc import Iterable
from dataclasses import dataclass

from console.debrief.names import name_spans
from console.i18n import _
from console.model import Frozen

SHARING = "report-sharing"


class Sharing(Frozen):
    ordinary_words: tuple[str, ...] = ()
    """The texts in which, by the facilitator's word, what looks like a name is none: "We will…" with a Will playing."""
    ordinary_spellings: tuple[tuple[str, str], ...] = ()
    """Each is a text, and the one word in it that is no name where it is spelt just so. Its other names are hidden."""


@dataclass(frozen=True)
class Mention:
    text: str
    names: tuple[str, ...]
    hidden: bool
    contact: bool = False
    """Whom to turn to for help. That is no use without its name, so it is pointed out and never hidden."""


class NameGuard:
    """Takes the names out of each text that passes, and remembers where it found some."""

    def __init__(self, people: Iterable[str], sharing: Sharing | None = None, language: str = "en") -> None:
        self.mentions: list[Mention] = []
        self.ordinary_words = sharing.ordinary_words if sharing else ()
        self._spellings = sharing.ordinary_spellings if sharing else ()
        self._people, self._language = tuple(people), language

    def __call__(self, text: str, *, contact: bool = False) -> str:
        spans = name_spans(text, self._people, self._language)
        whole = contact or text in self.ordinary_words
        hidden = [(start, end) for start, end in spans if not (whole or (text, text[start:end]) in self._spellings)]
        for some, is_hidden in ((hidden, True), ([one for one in spans if one not in hidden], False)):
            mention = Mention(text, tuple(dict.fromkeys(text[start:end] for start, end in some)), is_hidden, contact)
            if some and mention not in self.mentions:
                self.mentions.append(mention)
        for start, end in reversed(hidden):
            text = text[:start] + _("[name]") + text[end:]
        return text
