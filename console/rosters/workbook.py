"""The sheets of an XLSX file. Loaded only when somebody opens one."""

import io
import warnings
from collections.abc import Iterable, Iterator
from itertools import groupby
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl import load_workbook

from console.errors import Invalid
from console.i18n import _
from console.rosters.rows import MOST_COLUMNS, Row, tidy_rows
from console.storage.files import MEGABYTE

UNPACKED_LIMIT = 5 * MEGABYTE
MOST_PARTS = 1000
MOST_ELEMENTS = 200_000
MOST_SHEETS = 60
LAST_ROW = 1_048_576
"""A spreadsheet has no more."""


def sheets(data: bytes) -> list[tuple[str, tuple[Row, ...]]]:
    """The title and the rows of each visible sheet. Raises `Invalid`."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return _read(_unpacked(data))
    except Invalid:
        raise
    # A damaged workbook can make openpyxl raise almost anything.
    except Exception as error:
        raise Invalid(_("The workbook is damaged. Open it in a spreadsheet, copy the names and paste them.")) from error


def _unpacked(data: bytes) -> io.BytesIO:
    """A copy without compression or pictures, so that no part can swell beyond the size that was checked."""
    copy, elements = io.BytesIO(), 0
    with ZipFile(io.BytesIO(data)) as packed, ZipFile(copy, "w") as plain:
        parts = {part.filename: part for part in packed.infolist() if part.filename.endswith((".xml", ".rels"))}
        ordinary = all(part.compress_type in (ZIP_STORED, ZIP_DEFLATED) for part in parts.values())
        if "xl/workbook.xml" not in parts or not ordinary:
            raise Invalid(_("This is not an Excel workbook. Save it as XLSX or CSV, or copy the names and paste them."))
        if len(parts) > MOST_PARTS or sum(part.file_size for part in parts.values()) > UNPACKED_LIMIT:
            cause = _("Unpacked, the workbook is larger than the limit of {size} MB. Copy the names and paste them.")
            raise Invalid(cause.format(size=UNPACKED_LIMIT // MEGABYTE))
        for name, part in parts.items():
            with packed.open(part) as stream:
                xml = stream.read(part.file_size)
            elements += xml.count(b"<") - xml.count(b"</")
            if elements > MOST_ELEMENTS:
                raise Invalid(_("The workbook has far more cells than a list of names. Copy the names and paste them."))
            plain.writestr(name, xml)
    return copy


def _read(file: io.BytesIO) -> list[tuple[str, tuple[Row, ...]]]:
    book = load_workbook(file, read_only=True, data_only=True, keep_links=False)
    if len(book.worksheets) > MOST_SHEETS:
        raise Invalid(_("The workbook has more sheets than the limit of {limit}.").format(limit=MOST_SHEETS))
    return [
        (sheet.title, tidy_rows(_filled(sheet.iter_rows(1, LAST_ROW, 1, MOST_COLUMNS, values_only=True))))
        for sheet in book.worksheets
        if sheet.sheet_state == "visible"
    ]


def _filled(rows: Iterable[tuple[object, ...]]) -> Iterator[tuple[object, ...]]:
    """A sheet may have a million empty rows in a run, which are passed over as one."""
    return (row for first, run in groupby(rows) if any(first) for row in run)
