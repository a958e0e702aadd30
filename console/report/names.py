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
        self._people, self._language = tuple(people), language

    def __call__(self, text: str, *, contact: bool = False) -> str:
        spans = name_spans(text, self._people, self._language)
        if not spans:
            return text
        hidden = not contact and text not in self.ordinary_words
        mention = Mention(text, tuple(dict.fromkeys(text[start:end] for start, end in spans)), hidden, contact)
        if mention not in self.mentions:
            self.mentions.append(mention)
        for start, end in reversed(spans if hidden else []):
            text = text[:start] + _("[name]") + text[end:]
        return text
