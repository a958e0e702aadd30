"""Every text that a person reads passes through here, at the moment it is shown."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from console.i18n.catalogues import catalogue

PACK_CONTEXT = "pack"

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
    return catalogue(current_language()).gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return catalogue(current_language()).ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    """For a word that means two things in English."""
    return catalogue(current_language()).pgettext(context, message)


def language_name(code: str) -> str:
    """In that language itself."""
    with language(code):
        name = pgettext("the name of this catalogue's own language", "English")
    return code if name == "English" and code != "en" else name


def told(text: str) -> str:
    """A pack's text: translated where it is one that we ship, and otherwise as its author wrote it."""
    return catalogue(current_language()).pgettext(PACK_CONTEXT, text) if text else ""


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
