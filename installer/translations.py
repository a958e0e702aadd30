"""Keeps the catalogues in step with the source and the packs: python -m installer.translations"""

import tomllib
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from console.i18n import PACK_CONTEXT
from console.pack_texts import with_texts_changed

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "resources" / "translations"

_KEYWORDS = {"_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_FIRST_RELEASE = datetime(2026, 12, 25, tzinfo=UTC)
"""Stands in the headers for every date, so that an update with nothing new changes no file."""


def sources() -> Iterator[Path]:
    for package in ("console", "ui"):
        yield from sorted((ROOT / package).rglob("*.py"))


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
    for path in sources():
        for _line, message, _comments, context in extract_from_file("python", path, _KEYWORDS):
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
