"""From a phone's photo to the straight, bare picture that a pack holds."""

from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QPointF, QSize, Qt
from PySide6.QtGui import QColorSpace, QImage, QImageReader, QImageWriter, QPainter, QPolygonF, QTransform

from console.errors import BadFile, cause_of
from console.i18n import _
from console.packs.photo import BYTE_LIMIT

MEGABYTE_LIMIT = 60
JPEG_MEGAPIXEL_LIMIT = 210
MEGAPIXEL_LIMIT = 60
"""Lower, since only a JPEG can be made smaller while it is read."""

_WORKING_SIDE = 2600
_STORED_SIDE = 1500
_RASTER = (b"jpeg", b"png", b"webp", b"bmp", b"gif", b"tiff", b"heic", b"heif")
_KEEP_SHAPE = Qt.AspectRatioMode.KeepAspectRatio


def read_photo(path: Path) -> QImage:
    """The right way up, and no larger than is needed."""
    head = _head_of(path)
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    kind = bytes(reader.format().data())
    if kind not in _RASTER:
        raise BadFile(path, _why_unreadable(head))
    size, limit = reader.size(), JPEG_MEGAPIXEL_LIMIT if kind == b"jpeg" else MEGAPIXEL_LIMIT
    if size.width() * size.height() > limit * 1_000_000:
        raise BadFile(path, _("The picture is larger than the limit of {limit} megapixels.").format(limit=limit))
    if max(size.width(), size.height()) > _WORKING_SIDE:
        reader.setScaledSize(size.scaled(_WORKING_SIDE, _WORKING_SIDE, _KEEP_SHAPE).expandedTo(QSize(1, 1)))
    image = reader.read()
    if image.isNull():
        raise BadFile(path, _("The picture is damaged. Copy it from the phone or camera again."))
    if image.colorSpace().isValid():
        image.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    image.setDevicePixelRatio(1)
    return image


def _head_of(path: Path) -> bytes:
    try:
        if path.stat().st_size > MEGABYTE_LIMIT * 1_000_000:
            raise BadFile(path, _("The file is larger than the limit of {limit} MB.").format(limit=MEGABYTE_LIMIT))
        with path.open("rb") as file:
            return file.read(32)
    except OSError as error:
        raise BadFile(path, cause_of(error)) from error


def _why_unreadable(head: bytes) -> str:
    if not head:
        return _("The file is empty.")
    if head[4:8] == b"ftyp" and b"avif" not in head and any(brand in head for brand in (b"hei", b"hev", b"mif1")):
        return _(
            "This is a HEIC photo, which Tableside cannot read. Export it as a JPEG, or on an iPhone choose "
            "Settings, Camera, Formats, Most Compatible and take it again."
        )
    if head.startswith(b"%PDF"):
        return _("This is a PDF. Take a screenshot of the page with the board, and load that.")
    return _("This is not a picture that Tableside can read. Save it as a JPEG or a PNG.")


def is_convex(corners: Sequence[QPointF]) -> bool:
    """And clockwise, so that the straightened picture is neither folded nor mirrored."""
    edges = [corners[(n + 1) % 4] - corners[n] for n in range(4)]
    return all(edges[n - 1].x() * edges[n].y() - edges[n - 1].y() * edges[n].x() > 1 for n in range(4))


def frame_of(size: QSize) -> list[QPointF]:
    """Clockwise from the top left."""
    return [QPointF(x * size.width(), y * size.height()) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))]


def perspective(source: Sequence[QPointF], target: Sequence[QPointF]) -> QTransform:
    found = QTransform()
    QTransform.quadToQuad(QPolygonF(list(source)), QPolygonF(list(target)), found)
    return found


def straightened(
    image: QImage, corners: Sequence[QPointF], rows: int, columns: int, side: int = _STORED_SIDE
) -> QImage:
    """It is drawn afresh, so nothing that the camera noted comes with it."""
    straight = QImage(QSize(columns, rows).scaled(side, side, _KEEP_SHAPE), QImage.Format.Format_RGB32)
    straight.fill(Qt.GlobalColor.white)
    # Only the part round the board: in a steep photo the rest may lie beyond the horizon, where it cannot be mapped.
    part = QPolygonF(list(corners)).boundingRect().toAlignedRect() & image.rect()
    with QPainter(straight) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setTransform(perspective(corners, frame_of(straight.size())))
        painter.drawImage(part, image, part)
    return straight


def encoded(image: QImage) -> str:
    """As Base64 JPEG, as fine as the pack's limit allows."""
    for quality in (82, 65, 45):
        buffer = QBuffer()
        writer = QImageWriter(buffer, b"jpeg")
        writer.setQuality(quality)
        writer.setOptimizedWrite(True)
        writer.write(image)
        if buffer.size() <= BYTE_LIMIT:
            return b64encode(buffer.data().data()).decode("ascii")
    return encoded(image.scaled(image.size() * 0.75, _KEEP_SHAPE, Qt.TransformationMode.SmoothTransformation))
