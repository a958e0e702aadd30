"""A pack's photo of the real board. A pack may come from anyone, so it holds a bare JPEG and nothing else."""

import re
from base64 import b64decode
from typing import Annotated

from pydantic import AfterValidator, Field

from console.i18n import _
from console.model import Frozen

BYTE_LIMIT = 600_000
SIDE_LIMIT = 2048

_SEGMENT_LIMIT = 100
_FRAMES = b"\xc0\xc1\xc2"
_TABLES = b"\xc4\xdb\xdd"
_SCAN = 0xDA
_JFIF = b"\xff\xe0\x00\x10JFIF\x00"
_END = b"\xff\xd9"
_AFTER_SCAN = re.compile(rb"\xff[^\x00\xd0-\xd7]")


def _checked(text: str) -> str:
    too_large = _("The photo is larger than the limit of {limit} kB.").format(limit=BYTE_LIMIT // 1000)
    if len(text) > 2 * BYTE_LIMIT:
        raise ValueError(too_large)
    # A text editor or a mail program may have wrapped the line.
    text = "".join(text.split())
    try:
        data = b64decode(text, validate=True)
    except ValueError:
        raise _not_a_jpeg() from None
    if len(data) > BYTE_LIMIT:
        raise ValueError(too_large)
    if max(jpeg_size(data)) > SIDE_LIMIT:
        raise ValueError(_("The photo is larger than the limit of {limit} by {limit} pixels.").format(limit=SIDE_LIMIT))
    return text


def jpeg_size(data: bytes) -> tuple[int, int]:
    """Walks every segment without decoding any, and lets through only those that the picture itself needs."""
    if not data.startswith(b"\xff\xd8"):
        raise _not_a_jpeg()
    at, size, scanned = 2, None, False
    for _segment in range(_SEGMENT_LIMIT):
        if size and all(size) and scanned and data[at:] == _END:
            return size
        if len(data) < at + 4 or data[at] != 0xFF:
            break
        marker, onward = data[at + 1], at + 2 + int.from_bytes(data[at + 2 : at + 4])
        if marker in _FRAMES and size is None:
            size = int.from_bytes(data[at + 7 : at + 9]), int.from_bytes(data[at + 5 : at + 7])
        elif marker == _SCAN and size and (found := _AFTER_SCAN.search(data, onward)):
            onward, scanned = found.start(), True
        elif marker >= 0xE0 and not data.startswith(_JFIF, at):
            raise ValueError(
                _("The photo holds more than a picture, such as where it was taken. Load it in the editor instead.")
            )
        elif marker < 0xE0 and marker not in _TABLES:
            break
        at = onward
    raise _not_a_jpeg()


def _not_a_jpeg() -> ValueError:
    return ValueError(_("The photo is damaged, or is not a JPEG picture written as Base64."))


class Photo(Frozen):
    """Straightened, so that its edges are those of the board's grid."""

    background: bool = False
    """Whether the console shows it in place of its own drawing."""
    jpeg: Annotated[str, AfterValidator(_checked)] = Field(repr=False)
