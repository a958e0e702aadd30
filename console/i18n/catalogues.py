"""The compiled gettext catalogues: those that we ship, and over them any in the user's own folder."""

import gettext
import logging
import os
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from string import Formatter

from console.folders import home_folder
from resources import resource

_WITHIN = "LC_MESSAGES/tableside.mo"
SIZE_LIMIT = 20 * 1024 * 1024


def languages() -> list[str]:
    found = (path.parents[1].name for folder in _folders() for path in folder.glob(f"*/{_WITHIN}"))
    return sorted({"en", *found})


def model_translated() -> list[str]:
    """The languages that we ship, none of which a person has checked."""
    return sorted(path.parents[1].name for path in resource("translations").glob(f"*/{_WITHIN}"))


def best_language(wishes: Iterable[str]) -> str:
    """The first that we have, of tags such as "de-AT" or "pt_BR.UTF-8"."""
    known = {code.lower(): code for code in languages()}
    for wish in wishes:
        tag = re.split("[.@;]", wish)[0].strip().lower().replace("-", "_")
        if code := known.get(tag) or known.get(tag.split("_")[0]):
            return code
    return "en"


def shell_language() -> str:
    asked = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return best_language(asked.split(":"))


def placeholders(text: str) -> set[str]:
    """Raises `ValueError` for a stray brace."""
    fields = Formatter().parse(text)
    return {f"{name}{conversion or ''}{form or ''}" for _text, name, form, conversion in fields if name is not None}


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    own, shipped = (folder / code / _WITHIN for folder in _folders())
    found = [one for one in (_read(own, _Checked), _read(shipped, gettext.GNUTranslations)) if one is not None]
    for fallback in found[1:]:
        found[0].add_fallback(fallback)
    return found[0] if found else gettext.NullTranslations()


class _Checked(gettext.GNUTranslations):
    """A user's own catalogue. A translation whose placeholders would fail in the middle of a game is left out."""

    _catalog: dict[str | tuple[str, int], str]

    def drop_broken(self) -> None:
        for key, text in list(self._catalog.items()):
            source, counted = (key, set()) if isinstance(key, str) else (key[0], {"count"})
            try:
                sound = placeholders(text) <= placeholders(source) | counted
            except ValueError:
                sound = False
            if not sound:
                logging.getLogger(__name__).warning("The translation of %r has a wrong placeholder", source)
                del self._catalog[key]


def _read(path: Path, kind: type[gettext.GNUTranslations]) -> gettext.GNUTranslations | None:
    try:
        if not path.is_file() or path.stat().st_size > SIZE_LIMIT:
            return None
        with path.open("rb") as file:
            read = kind(file)
    except Exception as error:  # gettext raises half a dozen kinds for a damaged file
        logging.getLogger(__name__).warning("%s cannot be read: %s", path, error)
        return None
    if isinstance(read, _Checked):
        read.drop_broken()
    return read


def _folders() -> tuple[Path, Path]:
    return home_folder() / "translations", resource("translations")
