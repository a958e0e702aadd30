"""A report's sheet as CSV that Excel opens rightly."""

import csv
import io

from console.report.document import Document

_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def write(document: Document) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(cells(document))
    # Without the byte-order mark, Excel reads the file in the system's old code page.
    return text.getvalue().encode("utf-8-sig")


def cells(document: Document) -> list[list[str]]:
    sheet = document.sheet
    return [[_as_text(cell) for cell in row] for row in (sheet.columns, *(row.cells for row in sheet.rows))]


def _as_text(cell: str) -> str:
    return f"'{cell}" if cell.startswith(("\t", "\n")) or cell.lstrip().startswith(_FORMULA_STARTS) else cell
