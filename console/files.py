"""Reading text files as people really save them, and writing files whole or not at all."""

import codecs
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from console.errors import BadFile, cause_of
from console.i18n import _

MEGABYTE = 1024 * 1024
DRAFT_SECONDS = 60
"""A draft that nobody has written to for this long was left by a crash."""


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadFile(path, cause_of(error)) from error
    if len(data) > limit:
        raise BadFile(path, too_large(limit))
    return data


def too_large(limit: int) -> str:
    return _("The file is larger than the limit of {size} MB.").format(size=limit // MEGABYTE)


def read_text(path: Path, limit: int) -> str:
    data = read_bytes(path, limit)
    try:
        text = data.decode(unicode_encoding(data))
    except UnicodeDecodeError as error:
        raise BadFile(path, _("This is not text in UTF-8 or UTF-16. Save it as UTF-8.")) from error
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise BadFile(path, _("The file is empty."))
    return text


def unicode_encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # With no mark, UTF-16 shows in the zero bytes beside its ASCII characters.
    even, odd = data[0:400:2].count(0), data[1:400:2].count(0)
    if even or odd:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yields a draft beside `target`, which takes its place only if the block succeeds."""
    draft = target.parent / f".tableside-{os.urandom(6).hex()}.part"
    clear_drafts(target.parent)
    try:
        if target.is_dir():
            raise BadFile(target, _("This is a folder, not a file."))
        if target.exists() and not target.is_file():
            raise BadFile(target, _("This is a device or a pipe, not a file."))
        if target.exists() and not os.access(target, os.W_OK):
            raise BadFile(target, _("The file is read-only."))
        draft.touch(exist_ok=False)
        yield draft
        draft.replace(target)
    except OSError as error:
        raise BadFile(target, cause_of(error)) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def clear_drafts(folder: Path) -> None:
    """A draft that a crash left behind is hidden, and may hold private notes."""
    with suppress(OSError, ValueError):
        for draft in folder.glob(f".tableside-{'[0-9a-f]' * 12}.part"):
            with suppress(OSError):
                if time.time() - draft.stat().st_mtime > DRAFT_SECONDS:
                    draft.unlink()


def write_whole(target: Path, data: bytes) -> None:
    with replacing(target) as draft, draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
