"""A pack's own pictures. A pack may come from anyone, so each is a bare PNG or JPEG, or an SVG of plain shapes."""

import re
from base64 import b64decode
from functools import lru_cache
from hashlib import sha256
from typing import Annotated
from xml.etree import ElementTree
from zlib import crc32

from pydantic import AfterValidator

from console.i18n import _
from console.i18n.retelling import OWN, OwnPicture
from console.packs.photo import jpeg_size

BYTE_LIMIT = 150_000
TOTAL_LIMIT = 2_000_000
SIDE_LIMIT = 1024
WIDE = ("cover", "backdrop")
"""These keep their shape. Every other picture is shown in a square."""

_PNG = b"\x89PNG\r\n\x1a\n"
_PNG_CHUNKS = (b"IHDR", b"PLTE", b"tRNS", b"pHYs", b"IDAT", b"IEND")
_SHAPE_LIMIT, _DEPTH_LIMIT = 1000, 8
_SVG = "{http://www.w3.org/2000/svg}"
_SHAPES = re.compile("g|path|rect|circle|ellipse|line|polyline|polygon")
_ATTRIBUTES = re.compile(
    "[cr]?[xy]|[xy][12]|[dr]|width|height|points|transform|fill(-opacity|-rule)?"
    "|stroke(-width|-opacity|-linecap|-linejoin)?"
)
_VALUE = re.compile(r"(?!.*url)[\w\s#.,()+-]*", re.ASCII | re.IGNORECASE | re.DOTALL)
_VIEW_BOX = re.compile(r"0 0 ([1-9]\d{0,3}) ([1-9]\d{0,3})", re.ASCII)


def size_in_bytes(source: str) -> int:
    return len(source) if source.lstrip().startswith("<") else len(source) * 3 // 4


@lru_cache(maxsize=160)
def drawn(source: str, square: bool = False) -> OwnPicture:
    """Raises `ValueError`. What comes out is written afresh from what was checked."""
    if size_in_bytes(source) > BYTE_LIMIT:
        raise ValueError(_("The picture is larger than the limit of {limit} kB.").format(limit=BYTE_LIMIT // 1000))
    width, height, shapes = _vector(source) if source.startswith("<") else _raster(source)
    if square and width != height:
        side = max(width, height)
        shapes = f'<g transform="translate({(side - width) / 2:g} {(side - height) / 2:g})">{shapes}</g>'
        width = height = side
    return OwnPicture(OWN + sha256(f"{width} {height} {shapes}".encode()).hexdigest()[:24], width, height, shapes)


def _checked(source: str) -> str:
    source = source.strip()
    # A text editor or a mail program may have wrapped the line.
    source = source if source.startswith("<") else "".join(source.split())
    drawn(source)
    return source


PictureSource = Annotated[str, AfterValidator(_checked)]


def _not_bare() -> ValueError:
    return ValueError(_("The picture is damaged, or holds more than a plain picture. Choose it in the editor instead."))


def _raster(source: str) -> tuple[int, int, str]:
    try:
        data = b64decode(source, validate=True)
        kind, (width, height) = ("png", _png_size(data)) if data.startswith(_PNG) else ("jpeg", jpeg_size(data))
    except ValueError:
        raise _not_bare() from None
    if max(width, height) > SIDE_LIMIT:
        cause = _("The picture is larger than the limit of {limit} by {limit} pixels.")
        raise ValueError(cause.format(limit=SIDE_LIMIT))
    link = f'xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="data:image/{kind};base64,{source}"'
    return width, height, f'<image width="{width}" height="{height}" {link}/>'


def _png_size(data: bytes) -> tuple[int, int]:
    at, kinds = len(_PNG), []
    while at < len(data):
        end = at + 8 + int.from_bytes(data[at : at + 4])
        kinds.append(data[at + 4 : at + 8])
        if kinds[-1] not in _PNG_CHUNKS or crc32(data[at + 4 : end]).to_bytes(4) != data[end : end + 4]:
            raise ValueError
        at = end + 4
    size = int.from_bytes(data[16:20]), int.from_bytes(data[20:24])
    if kinds[:1] != [b"IHDR"] or b"IDAT" not in kinds or kinds[-1] != b"IEND" or not all(size):
        raise ValueError
    return size


def _vector(source: str) -> tuple[int, int, str]:
    # With no declaration of any kind there is no entity to expand, and no comment to hold a name.
    if "<!" in source or "<?" in source or source.count("<") > _SHAPE_LIMIT:
        raise _not_bare()
    try:
        root = ElementTree.fromstring(source)
    except ElementTree.ParseError:
        raise _not_bare() from None
    box = _VIEW_BOX.fullmatch(root.get("viewBox", ""))
    if root.tag.removeprefix(_SVG) != "svg" or box is None or len(root.attrib) > 1 or "".join(root.itertext()).strip():
        raise _not_bare()
    return int(box[1]), int(box[2]), "".join(_shape(one, 1) for one in root)


def _shape(element: ElementTree.Element, depth: int) -> str:
    tag = element.tag.removeprefix(_SVG)
    plain = all(_ATTRIBUTES.fullmatch(name) and _VALUE.fullmatch(value) for name, value in element.items())
    if not plain or not _SHAPES.fullmatch(tag) or depth > _DEPTH_LIMIT:
        raise _not_bare()
    attributes = "".join(f' {name}="{value}"' for name, value in element.items())
    return f"<{tag}{attributes}>{''.join(_shape(one, depth + 1) for one in element)}</{tag}>"
