"""Every card, with what one team knows of it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from console.games.siep.view import CardView, SearchView, SheetLine
from console.games.siep.words.narration import kind_titles
from console.i18n import _, current_language, language, listed
from ui.games.siep.table_art import card_icon, draw_icon, draw_plate, team_icon, write
from ui.look.lettering import text_width
from ui.look.theme import colours, scaled


class NoteSheet(QWidget):
    def __init__(self, view: SearchView) -> None:
        """A team's own view. It is painted in the language that is current now."""
        super().__init__()
        self.setObjectName("note-sheet")
        self.view, self._language = view, current_language()
        self.setAccessibleName(_("Note sheet"))
        spoken = []
        for card, line in (pair for kind in _kinds(view) for pair in kind):
            note, teams = _note(line)
            spoken += [f"{card.title}: {note} {listed([view.teams[one].name for one in teams])}"] if note else []
        self.setAccessibleDescription("\n".join(spoken))

    def paintEvent(self, event: QPaintEvent) -> None:
        view = self.view
        theme, wide, kinds = colours(), self.width() / 3, _kinds(view)
        unit = min(scaled(30), self.height() / (max(map(len, kinds)) + 1.3))
        size = round(min(scaled(13), unit * 0.62))
        with language(self._language), QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_plate(painter, QRectF(self.rect()), theme.surface, theme.border, 8)
            for place, (title, kind) in enumerate(zip(kind_titles(), kinds, strict=True)):
                box = QRectF(place * wide + 10, 3, wide - 16, unit)
                write(painter, box, title, size, theme.muted, bold=True)
                named = min(wide * 0.46, max(text_width(card.title, size, True) for card, _line in kind) + 8)
                for card, line in kind:
                    box.translate(0, unit)
                    if line.mark:
                        painter.fillRect(box.adjusted(-3, 1, 0, -1), theme.accent_soft)
                    draw_icon(painter, card_icon(card.id), QRectF(box.x(), box.y(), unit * 0.8, unit), unit * 0.8)
                    name = QRectF(box.x() + unit, box.y(), named, unit)
                    write(painter, name, card.title, size, theme.text, bold=True)
                    _draw_note(painter, view, line, box.adjusted(unit + named, 0, -2, 0), size - 1)


def _kinds(view: SearchView) -> list[list[tuple[CardView, SheetLine]]]:
    assert view.seat is not None
    lines = {line.card: line for line in view.seat.sheet}
    return [[(card, lines[card.id]) for card in kind] for kind in (view.characters, view.tools, view.places)]


def _note(line: SheetLine) -> tuple[str, Sequence[int]]:
    """A label, and the teams whose tokens follow it."""
    if line.mark == "held":
        return _("In your hand. Seen by:") if line.shown_to else _("In your hand"), line.shown_to
    if line.shown_by is not None:
        return _("Shown by:"), [line.shown_by]
    if line.mark == "envelope":
        return _("In the envelope"), ()
    return _("Not with:") if line.lacking else "", line.lacking


def _draw_note(painter: QPainter, view: SearchView, line: SheetLine, box: QRectF, size: int) -> None:
    note, teams = _note(line)
    write(painter, box, note, size, colours().accent if line.mark else colours().muted)
    left = box.x() + text_width(note, size) + 3
    step = min(box.height() * 0.76, max(0, box.right() - left) / max(1, len(teams)))
    for place, team in enumerate(teams):
        draw_icon(painter, team_icon(view, team), QRectF(left + place * step, box.y(), step, box.height()), step)
