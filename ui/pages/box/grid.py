"""Fields that take a block of cells from a spreadsheet, as well as typing."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

from PySide6.QtWidgets import QComboBox, QLineEdit

from console.errors import Invalid
from console.i18n import _
from console.model import at_place, shortened
from ui.look.theme import scaled
from ui.panels.forms import choice_box, text_box

LONGEST_PASTE = 100_000

Cell = QLineEdit | QComboBox
Shape = Sequence[Sequence[Cell | None]]
"""Cells as a spreadsheet may hold them, row by row."""


class NumberCell(QLineEdit):
    """Unlike a spin box, it can be left blank."""

    def __init__(self, name: str, hint: str = "") -> None:
        super().__init__(maxLength=6, placeholderText=hint)
        self.setAccessibleName(name)
        self.setFixedWidth(scaled(64))

    def number(self) -> int | None:
        """Raises `Invalid`."""
        return _number(self, self.text())

    def show_number(self, number: int | None) -> None:
        self.setText("" if number is None else str(number))


def name_cell(name: str, hint: str = "") -> QLineEdit:
    cell = text_box(name, hint)
    cell.setMinimumWidth(scaled(110))
    return cell


def choice_cell(name: str, options: Mapping[str, str]) -> QComboBox:
    return choice_box(name, {"": "–", **options})


def pasted_rows(text: str, headings: Iterable[str]) -> list[list[str]]:
    """Without a row of headings. Empty rows inside stay, since they keep the others in place. Raises `Invalid`."""
    if len(text) > LONGEST_PASTE:
        raise _too_much()
    lines = io.StringIO(text.lstrip("\ufeff").rstrip(), newline=None)
    # A lone quotation mark would swallow every line after it.
    table = csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE if text.count('"') % 2 else csv.QUOTE_MINIMAL)
    rows = [[" ".join(cell.split()) for cell in line] for line in table]
    known = {heading.casefold() for heading in headings}
    return rows[1:] if rows and any(cell.casefold() in known for cell in rows[0]) else rows


def paste(rows: Sequence[Sequence[str]], shapes: Iterable[Shape], start: object) -> None:
    """Fills the first shape that has room, from the cell `start` on. Raises `Invalid`, and then changes nothing."""
    if not any(map(any, rows)):
        raise Invalid(_("There is nothing to paste. Copy the cells in your spreadsheet first."))
    for shape in shapes:
        if (places := _places(rows, shape, start)) is not None:
            for cell, value in [(cell, _understood(cell, text)) for cell, text in places]:
                if isinstance(cell, QComboBox):
                    cell.setCurrentIndex(cell.findData(value))
                else:
                    cell.setText(value)
                    cell.setCursorPosition(0)
            return
    raise _too_much()


def _places(rows: Sequence[Sequence[str]], shape: Shape, start: object) -> list[tuple[Cell, str]] | None:
    cells = {(y, x): cell for y, line in enumerate(shape) for x, cell in enumerate(line) if cell is not None}
    corner = next((place for place, cell in cells.items() if cell is start), None)
    if corner is None:
        return None
    texts = {(corner[0] + y, corner[1] + x): text for y, line in enumerate(rows) for x, text in enumerate(line)}
    if any(text and place not in cells for place, text in texts.items()):
        return None
    return [(cells[place], text) for place, text in texts.items() if place in cells]


def _understood(cell: Cell, text: str) -> str:
    if isinstance(cell, NumberCell):
        return "" if (number := _number(cell, text)) is None else str(number)
    if isinstance(cell, QLineEdit):
        if len(text) > cell.maxLength():
            raise _misfit(cell, _("It is longer than the limit of {limit}.").format(limit=cell.maxLength()))
        return text
    options: dict[str, str] = {cell.itemData(at): cell.itemText(at) for at in range(cell.count())}
    for key, title in options.items():
        if text.casefold() in (key.casefold(), title.casefold()):
            return key
    choices = ", ".join(title for key, title in options.items() if key)
    raise _misfit(cell, _("“{value}” is not one of {choices}.").format(value=shortened(text), choices=choices))


def _number(cell: Cell, text: str) -> int | None:
    plain = re.sub("[−–]", "-", "".join(text.split()))
    if plain in ("", "-"):
        return None
    if not (found := re.fullmatch(r"([+-]?\d{1,4})([.,]0{1,2})?", plain)):
        raise _misfit(cell, _("A whole number is expected."))
    return int(found[1])


def _misfit(cell: Cell, cause: str) -> Invalid:
    return Invalid(at_place(f"“{cell.accessibleName()}”", cause))


def _too_much() -> Invalid:
    return Invalid(_("These cells do not fit here, so nothing was pasted. Check their rows and columns."))
