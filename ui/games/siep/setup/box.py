"""My box for SIEP: the names of the cards and the colours of the tokens, in one grid."""

from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QGridLayout

from console.errors import Invalid
from console.games.siep.own_box import SiepBox
from console.games.siep.rules.colours import colour_names
from console.games.siep.rules.pack import shipped
from console.i18n import _, told
from console.model import Misfit, validated
from resources import resource
from ui.pages.box.form import BoxForm
from ui.pages.box.grid import Cell, Shape, choice_cell, name_cell
from ui.panels.forms import form_card
from ui.widgets import column, label


def pawn_icon(colour: str) -> QIcon:
    return QIcon(str(resource("art", "siep", f"pawn-{colour}.svg")))


class SiepBoxForm(BoxForm):
    def __init__(self) -> None:
        super().__init__()
        pack, colours = shipped(), {str(colour): name for colour, name in colour_names().items()}
        self._titles = (_("Characters"), _("Token"), _("Tools"), _("Places"))
        characters, token, tools, places = self._titles
        decks = {characters: pack.characters, tools: pack.tools, places: pack.places}
        self.names = {
            card.id: name_cell(f"{title} {number}", told(card.title))
            for title, cards in decks.items()
            for number, card in enumerate(cards, 1)
        }
        self.colours = {
            card.id: choice_cell(f"{token} {number}", colours) for number, card in enumerate(pack.characters, 1)
        }
        for cell in self.colours.values():
            for colour in colours:
                cell.setItemIcon(cell.findData(colour), pawn_icon(colour))
        columns: list[list[Cell]] = [[self.names[card.id] for card in cards] for cards in decks.values()]
        self._names_alone = list(zip_longest(*columns))
        columns.insert(1, list(self.colours.values()))
        self._side_by_side = list(zip_longest(*columns))
        grid = QGridLayout()
        grid.setHorizontalSpacing(14)
        grid.setVerticalSpacing(6)
        for place, (title, cells) in enumerate(zip(self._titles, columns, strict=True)):
            grid.addWidget(label(title, "strong"), 0, place)
            grid.setColumnStretch(place, 1 if title == token else 2)
            for line, one in enumerate(cells, 1):
                grid.addWidget(one, line, place)
            self.watch(cells)
        note = _("A card that you leave blank keeps the grey name, which is our stand-in.")
        self.setLayout(column(form_card(_("What does your box say?"), grid, label(note, "small", wrap=True))))

    def shapes(self) -> Sequence[Shape]:
        one_list = [(cell, self.colours.get(card)) for card, cell in self.names.items()]
        return self._side_by_side, one_list, self._names_alone

    def headings(self) -> list[str]:
        return [*super().headings(), *self._titles, _("Character"), _("Colour")]

    def entered(self) -> SiepBox:
        names = {card: name for card, cell in self.names.items() if (name := cell.text().strip())}
        colours = {card: colour for card, cell in self.colours.items() if (colour := cell.currentData())}
        try:
            return validated(SiepBox, {"names": names, "colours": colours})
        except Misfit as error:
            raise Invalid(error.cause) from error

    def show_box(self, box: SiepBox) -> None:
        for card, cell in self.names.items():
            cell.setText(box.names.get(card, ""))
        for card, choice in self.colours.items():
            choice.setCurrentIndex(choice.findData(box.colours.get(card, "")))
