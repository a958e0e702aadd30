"""Every text that a person reads passes through here, at the moment it is shown."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from resources import resource

_language: ContextVar[str] = ContextVar("language", default="en")


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation("tableside", resource("translations"), [code], fallback=True)


def languages() -> list[str]:
    compiled = resource("translations").glob("*/LC_MESSAGES/tableside.mo")
    return sorted({"en", *(path.parents[1].name for path in compiled)})


def current_language() -> str:
    return _language.get()


@contextmanager
def language(code: str) -> Iterator[None]:
    token = _language.set(code)
    try:
        yield
    finally:
        _language.reset(token)


def _(message: str) -> str:
    return _catalogue(_language.get()).gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue(_language.get()).ngettext(one, many, count)


def told(text: str) -> str:
    """A pack's text: translated where it is one that we ship, and otherwise as its author wrote it."""
    return _catalogue(_language.get()).gettext(text) if text else ""


def listed(items: list[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return _("{several} and {last}").format(several=", ".join(items[:-1]), last=items[-1])


def signed(amount: int) -> str:
    return f"{amount:+d}".replace("-", "−")


def clock_text(seconds: float) -> str:
    minutes, rest = divmod(int(abs(seconds)), 60)
    return f"{minutes}:{rest:02d}"
