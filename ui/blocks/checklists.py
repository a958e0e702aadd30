"""Lists of cards side by side, each card with what one seat knows of it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from console.game.blocks import Checklist
from console.i18n import _
from ui.blocks.drawing import draw_icon, draw_plate, write
from ui.look.lettering import text_width
from ui.look.pictures import picture_named
from ui.look.theme import colours, scaled


class Checklists(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("note-sheet")
        self.setAccessibleName(_("Note sheet"))
        self._lists: Sequence[Checklist] = ()

    def show_lists(self, lists: Sequence[Checklist]) -> None:
        self._lists = lists
        noted = (entry for one in lists for entry in one.entries if entry.note)
        self.setAccessibleDescription("\n".join(f"{entry.title}: {entry.note}" for entry in noted))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._lists:
            return
        theme, wide = colours(), self.width() / len(self._lists)
        unit = min(scaled(30), self.height() / (max(len(one.entries) for one in self._lists) + 1.3))
        size = round(min(scaled(13), unit * 0.62))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_plate(painter, QRectF(self.rect()), theme.surface, theme.border, 8)
            for place, one in enumerate(self._lists):
                box = QRectF(place * wide + 10, 3, wide - 16, unit)
                write(painter, box, one.title, size, theme.muted, bold=True)
                longest = max((text_width(entry.title, size, True) for entry in one.entries), default=0)
                named = min(wide * 0.46, longest + 8)
                for entry in one.entries:
                    box.translate(0, unit)
                    if entry.known:
                        painter.fillRect(box.adjusted(-3, 1, 0, -1), theme.accent_soft)
                    if entry.picture:
                        spot = QRectF(box.x(), box.y(), unit * 0.8, unit)
                        draw_icon(painter, picture_named(entry.picture), spot, unit * 0.8)
                    name = QRectF(box.x() + unit, box.y(), named, unit)
                    write(painter, name, entry.title, size, theme.text, bold=True)
                    ink = theme.accent if entry.known else theme.muted
                    write(painter, box.adjusted(unit + named, 0, -2, 0), entry.note, size - 1, ink)
