"""Keeps the catalogues in step with the source and the packs: python -m installer.translations"""

import ast
import tomllib
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from console.i18n import PACK_CONTEXT
from console.packs.texts import with_texts_changed

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "resources" / "translations"

_FIRST_RELEASE = datetime(2026, 12, 25, tzinfo=UTC)
"""Stands in the headers for every date, so that an update with nothing new changes no file."""

_TEXTS_OF_EARLIER_PACKS = (
    "It has been a long term. Five people from one school have agreed, some more gladly than others, to spend a day "
    "together on a mountain.",
    "You teach sport, know these slopes, and talked the others into coming.",
)
"""A session stores its pack, and a pack is translated by its texts, so those that a release shipped stay known."""


def sources() -> Iterator[Path]:
    for package in ("console", "ui"):
        yield from sorted((ROOT / package).rglob("*.py"))


def marked_texts(source: str) -> Iterator[tuple[str | None, str | tuple[str, str]]]:
    """Each with its context. Babel's own reader overlooks those inside an f-string, before Python 3.12."""
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        arguments = [one.value if isinstance(one, ast.Constant) else None for one in call.args]
        match getattr(call.func, "id", ""), arguments:
            case "_", [str(text)]:
                yield None, text
            case "pgettext", [str(context), str(text)]:
                yield context, text
            case "ngettext", [str(one), str(many), _]:
                yield None, (one, many)


def template() -> Catalog:
    found = Catalog(
        project="Tableside",
        version="",
        header_comment="# The texts of Tableside.",
        msgid_bugs_address=" ",
        creation_date=_FIRST_RELEASE,
    )

    def add_pack_text(name: str, text: str, place: str) -> str:
        found.add(text, auto_comments=[f"{name}: {place}"], context=PACK_CONTEXT)
        return text

    for path in sorted((ROOT / "resources" / "packs").glob("*.toml")):
        with_texts_changed(tomllib.loads(path.read_text(encoding="utf-8")), partial(add_pack_text, path.stem))
    for text in _TEXTS_OF_EARLIER_PACKS:
        add_pack_text("resilience-ridge", text, "as stored in earlier sessions")
    for path in sources():
        for context, message in marked_texts(path.read_text(encoding="utf-8")):
            found.add(message, locations=[(path.relative_to(ROOT).as_posix(), 0)], context=context)
    return found


def catalogue_paths() -> list[Path]:
    return sorted(FOLDER.glob("*/LC_MESSAGES/tableside.po"))


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def write(path: Path, messages: Catalog) -> None:
    for message in messages:
        message.flags.discard("python-format")
    with path.open("wb") as file:
        write_po(file, messages, width=0, ignore_obsolete=True, include_lineno=False)
    if path.suffix == ".po":
        with path.with_suffix(".mo").open("wb") as file:
            write_mo(file, messages)


def update() -> None:
    wanted = template()
    FOLDER.mkdir(exist_ok=True)
    write(FOLDER / "tableside.pot", wanted)
    for path in catalogue_paths():
        messages = read(path)
        messages.update(wanted, no_fuzzy_matching=True)
        write(path, messages)
        missing = [
            one for one in messages if one.id and not (all(one.string or [""]) if one.pluralizable else one.string)
        ]
        print(f"{path.parents[1].name}: {len(missing)} to translate")


if __name__ == "__main__":
    update()
