"""Reading text files as people really save them, and writing files whole or not at all."""

import codecs
import os
import re
import stat
import sys
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from console.errors import BadFile, cause_of
from console.i18n import _

MEGABYTE = 1024 * 1024
DRAFT_SECONDS = 60
"""A draft that nobody has written to for this long was left by a crash."""
RENAME_PAUSES = (0.02, 0.05, 0.1, 0.2)
"""Seconds between tries. On Windows a virus scanner or an indexer holds each new file for a moment."""

_DRAFT = re.compile(r"\.tableside-[0-9a-f]{12}\.part")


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


def real(path: Path) -> Path:
    """Where a path leads, through any symbolic links."""
    return Path(os.path.realpath(path))


@contextmanager
def replacing(target: Path, like: Path | None = None) -> Iterator[Path]:
    """Yields a draft beside `target`, which takes its place only if the block succeeds.

    A link stays a link. The file keeps its permissions, and a new one gets those of `like`.
    """
    place = real(target)
    draft = new_draft_path(place)
    clear_drafts(place.parent)
    try:
        if target.is_dir():
            raise BadFile(target, _("This is a folder, not a file."))
        if target.exists() and not target.is_file():
            raise BadFile(target, _("This is a device or a pipe, not a file."))
        if target.exists() and not os.access(target, os.W_OK):
            raise BadFile(target, _("The file is read-only."))
        draft.touch(exist_ok=False)
        _copy_permissions(place if place.exists() else like, draft)
        yield draft
        move(draft, place)
    except OSError as error:
        raise BadFile(target, cause_of(error)) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def move(source: Path, target: Path) -> None:
    """Renames with patience, over `target` if there is one. Raises `OSError`."""
    for pause in RENAME_PAUSES:
        with suppress(OSError):
            source.replace(target)
            break
        time.sleep(pause)
    else:
        source.replace(target)
    # The new name outlasts a power cut only once its folder is on the disk. Windows cannot be asked for that.
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            to_disk(folder)
        finally:
            os.close(folder)


def to_disk(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # A Mac's fsync stops at the drive's own cache. Some network disks offer no more than that.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def write_whole(target: Path, data: bytes) -> None:
    with replacing(target) as draft, draft.open("wb") as file:
        file.write(data)
        file.flush()
        to_disk(file.fileno())


def shred(path: Path) -> None:
    """Overwrites a file's bytes, then removes it. Raises `OSError`."""
    with path.open("r+b") as stream:
        size = path.stat().st_size
        for start in range(0, size, MEGABYTE):
            stream.write(bytes(min(MEGABYTE, size - start)))
        stream.flush()
        to_disk(stream.fileno())
    path.unlink()


def new_draft_path(target: Path) -> Path:
    return target.parent / f"{_draft_prefix(target)}{os.urandom(3).hex()}.part"


def is_draft_of(draft: Path, target: Path) -> bool:
    return draft.name.startswith(_draft_prefix(target))


def drafts_in(folder: Path) -> list[Path]:
    try:
        names = os.listdir(folder)  # noqa: PTH208 - a Path for each of thousands of sessions is slow
    except (OSError, ValueError):
        return []
    return [folder / name for name in filter(_DRAFT.fullmatch, names)]


def is_abandoned(draft: Path) -> bool:
    return time.time() - draft.stat().st_mtime > DRAFT_SECONDS


def clear_drafts(folder: Path) -> None:
    """A draft that a crash left behind is hidden, and may hold private notes."""
    for draft in drafts_in(folder):
        with suppress(OSError):
            if is_abandoned(draft):
                draft.unlink()


def _draft_prefix(target: Path) -> str:
    """It tells whose draft this is, however little of it was written."""
    return f".tableside-{zlib.crc32(os.fsencode(target.name)) & 0xFFFFFF:06x}"


def _copy_permissions(model: Path | None, draft: Path) -> None:
    if model is None:
        return
    # A USB stick may have neither modes nor owners.
    with suppress(OSError):
        status = model.stat()
        draft.chmod(stat.S_IMODE(status.st_mode) | stat.S_IRUSR | stat.S_IWUSR)
        if sys.platform != "win32":
            os.chown(draft, -1, status.st_gid)
            os.chown(draft, status.st_uid, -1)
