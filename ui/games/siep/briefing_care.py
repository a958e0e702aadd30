"""The brief's first part: how we look after each other, and a last chance to rename the people in the story."""

from itertools import chain, repeat
from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from console.i18n import _, language
from console.session.commands import RenameInStory
from ui.bridge import Bridge
from ui.games.siep.setup.care import StoryNames
from ui.look.icons import icon
from ui.look.theme import scaled
from ui.pages.brief import aloud
from ui.panels.forms import holder
from ui.widgets import Banner, Card, button, clear_layout, column, restyle, row

if TYPE_CHECKING:
    from console.games.siep.game import Siep

_ICONS = ("motivation", "book", "pause", "people")


class CarePart(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge, self._game = bridge, cast("Siep", bridge.game)
        self.warning, self.names = Banner(), StoryNames()
        self.use_button = button(_("Use these names"), self._rename, "primary")
        for box in self.names.boxes.values():
            box.returnPressed.connect(self._rename)
        self._renaming = holder(row(self.names, column(None, self.use_button), None))
        self._renaming.hide()
        self._grid = QGridLayout()
        self._grid.setSpacing(10)
        layout = column(self.warning, self._renaming, self._grid)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self._fill()

    def _fill(self) -> None:
        if self._game.shared_names():
            # This page may be projected, so it says neither which name nor whose.
            text = _(
                "Not to read aloud: somebody in the class shares a name with the story. "
                "Change the names, or have a quiet word first."
            )
            self.warning.show_message(text, "warning", [(_("Change the names…"), self._offer_names)])
        clear_layout(self._grid)
        with language(self._bridge.session.group_language):
            promises = zip(self._game.pack.care, chain(_ICONS, repeat("info")), strict=False)
            cards = [_care_card(picture, self._game.retold(text)) for text, picture in promises]
            adult, helpline = self._game.help_contacts
            contacts = [
                adult and _("An adult you can turn to: {adult}").format(adult=adult),
                helpline and _("A helpline: {helpline}").format(helpline=helpline),
            ]
        for number, card in enumerate(cards):
            self._grid.addWidget(card, *divmod(number, 2))
            self._grid.setColumnStretch(number % 2, 1)
            self._grid.setRowStretch(number // 2, 1)
        if any(contacts):
            card = _care_card("lifebuoy", "\n".join(filter(None, contacts)))
            restyle(card, tone="info")
            self._grid.addWidget(card, (len(cards) + 1) // 2, 0, 1, 2)

    def _offer_names(self) -> None:
        for usual, box in self.names.boxes.items():
            box.setText(getattr(self._game.setup, usual.lower()))
        self._renaming.show()
        self.names.boxes["Michela"].setFocus()

    def _rename(self) -> None:
        names = {usual.lower(): box.text().strip() for usual, box in self.names.boxes.items()}
        self._bridge.do(RenameInStory(names=names))
        self._game = cast("Siep", self._bridge.game)
        self._renaming.hide()
        self._fill()


def _care_card(picture: str, text: str) -> Card:
    glyph = QLabel()
    glyph.setPixmap(icon(picture, "accent").pixmap(scaled(52)))
    content = row(glyph, aloud(text), spacing=22)
    content.setStretch(1, 1)
    card = Card()
    card.body.setContentsMargins(26, 14, 26, 14)
    card.body.addLayout(content)
    return card
