"""Every text that a person reads passes through here, at the moment it is shown."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from console.i18n.catalogues import catalogue
from console.i18n.english import capitalised
from console.i18n.retelling import current_retelling

PACK_CONTEXT = "pack"

_LABELS = {"Summit": "summit", "Camp": "camp", "New camp": "camp", "Road sign": "sign"}

_own = ["en"]
_for_now: ContextVar[str | None] = ContextVar("language", default=None)


def use_language(code: str) -> None:
    """The facilitator's own, which holds wherever no other is asked for."""
    _own[0] = code


def current_language() -> str:
    return _for_now.get() or _own[0]


@contextmanager
def language(code: str) -> Iterator[None]:
    token = _for_now.set(code)
    try:
        yield
    finally:
        _for_now.reset(token)


def _(message: str) -> str:
    return _retold(catalogue(current_language()).gettext(message), message)


def ngettext(one: str, many: str, count: int) -> str:
    return _retold(catalogue(current_language()).ngettext(one, many, count))


def pgettext(context: str, message: str) -> str:
    """For a word that means two things in English."""
    return _retold(catalogue(current_language()).pgettext(context, message))


def _retold(text: str, source: str = "") -> str:
    """With a pack's own nouns. Other languages inflect theirs, so there only a label gains one, beside the usual."""
    chosen = current_retelling()
    if not chosen.nouns:
        return text
    if current_language() == "en":
        return chosen.worded(text)
    noun = chosen.nouns.get(_LABELS.get(source, ""))
    return f"{capitalised(told(noun.one))} ({text})" if noun else text


def own_words_explained() -> str:
    """Empty but for a group that hears the pack's nouns in its story, and ours in the rules."""
    if current_language() == "en" or not (nouns := current_retelling().nouns):
        return ""
    usual = {
        "hike": pgettext("in a list of words", "hike"),
        "mountain": pgettext("in a list of words", "mountain"),
        "summit": pgettext("in a list of words", "summit"),
        "camp": pgettext("in a list of words", "camp"),
        "sign": pgettext("in a list of words", "road sign"),
    }
    pairs = ", ".join(f"{usual[ours]} = {told(noun.one)}" for ours, noun in nouns.items())
    return _("The rules use other words than this story: {pairs}.").format(pairs=pairs)


def language_name(code: str) -> str:
    """In that language itself."""
    with language(code):
        name = pgettext("the name of this catalogue's own language", "English")
    return code if name == "English" and code != "en" else name


def told(text: str) -> str:
    """A pack's text: translated where it is one that we ship, and otherwise as its author wrote it."""
    if not text:
        return ""
    chosen, said = current_retelling(), _translated(text)
    if text in chosen.renamed:
        old, new = chosen.renamed[text]
        # Where a language has inflected the old title, the right name in English is better than the wrong one.
        sentence, old = (said, _translated(old)) if _translated(old) in said else (text, old)
        return sentence.replace(old, _translated(new))
    return _retold(said) if text in chosen.our_sentences else said


def _translated(text: str) -> str:
    return catalogue(current_language()).pgettext(PACK_CONTEXT, text)


def listed(items: list[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return _("{several} and {last}").format(several=", ".join(items[:-1]), last=items[-1])


def folded(text: str) -> str:
    """For comparing without regard to case or accents."""
    return "".join(one for one in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(one))


def signed(amount: int) -> str:
    return f"{amount:+d}".replace("-", "−")


def clock_text(seconds: float) -> str:
    minutes, rest = divmod(int(abs(seconds)), 60)
    return f"{minutes}:{rest:02d}"
