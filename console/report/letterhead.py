"""The organisation's name and logo. A session keeps its own, so its report is the same wherever it is written."""

import base64
import zlib
from typing import Annotated

from pydantic import AfterValidator, StringConstraints

from console.i18n import _
from console.model import Frozen, Name
from console.report.typeset import png_size
from console.storage.files import MEGABYTE

LETTERHEAD = "letterhead"
LOGO_SIDE_LIMIT = 2000

_PNG_START = b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"


def _chunks_are_sound(png: bytes) -> bool:
    at, chunk = 8, b""
    while at < len(png):
        end = at + 8 + int.from_bytes(png[at : at + 4])
        chunk = png[at + 4 : end]
        if zlib.crc32(chunk).to_bytes(4) != png[end : end + 4]:
            return False
        at = end + 4
    return chunk == b"IEND"


def _checked(logo: str) -> str:
    png = base64.b64decode(logo, validate=True)
    whole = png.startswith(_PNG_START) and _chunks_are_sound(png)
    if png and not (whole and all(0 < side <= LOGO_SIDE_LIMIT for side in png_size(png))):
        raise ValueError(_("The logo is not a PNG of at most {limit} pixels a side.").format(limit=LOGO_SIDE_LIMIT))
    return logo


class Letterhead(Frozen):
    organisation: Name = ""
    logo: Annotated[str, StringConstraints(max_length=MEGABYTE), AfterValidator(_checked)] = ""
    """A PNG, in Base64."""

    @property
    def png(self) -> bytes | None:
        return base64.b64decode(self.logo) or None
