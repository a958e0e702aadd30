"""Setting up a hike. Every answer has a default, so the form can be passed with one click."""

from collections.abc import Mapping
from random import SystemRandom
from typing import Any

from PySide6.QtWidgets import QLineEdit

from console.games.ridge.pack import RidgePack
from console.i18n import _
from console.model import validated
from ui.games import SetupForm
from ui.games.ridge.setup_box import BoxValues
from ui.panels.forms import field, form_card
from ui.widgets import Segmented, button, column, label, row

MOST_PLAYERS = 5


class HikeSetup(SetupForm):
    def __init__(self, pack: Mapping[str, Any]) -> None:
        super().__init__()
        self._pack = validated(RidgePack, pack)
        self.count = Segmented({"3": "3", "4": "4", "5": "5"}, "5")
        self.names = [
            QLineEdit(maxLength=40, placeholderText=_("Player {number}").format(number=number + 1))
            for number in range(MOST_PLAYERS)
        ]
        for name in self.names:
            name.setAccessibleName(name.placeholderText())
        self.mode = Segmented({"table": _("Around a table"), "online": _("In a video call")})
        self.board = Segmented({"map": _("On this screen"), "box": _("The printed one")})
        suppliers = {"table": _("On the table"), "console": _("In the console")}
        self.dice = Segmented(suppliers, "console")
        self.cards = Segmented(suppliers, "console")
        self._mode_note, self._board_note = label("", "small", wrap=True), label("", "small", wrap=True)
        self.values = BoxValues(self._pack)
        self.values.hide()
        self.match_button = button(_("Match the bars and skills to my box"), None, "quiet", "settings")
        self.match_button.setCheckable(True)
        self.match_button.toggled.connect(self.values.setVisible)
        players = form_card(
            _("Who plays?"),
            field(_("Players"), self.count, label(_("All five characters are dealt among them."), "small", wrap=True)),
            column(label(_("Names, clockwise (optional)"), "strong"), *self.names, spacing=6),
        )
        table = form_card(
            _("What do you play with?"),
            field(_("Where is the group?"), self.mode, self._mode_note),
            field(_("Which board?"), self.board, self._board_note),
            field(_("The die"), self.dice),
            field(_("The event cards"), self.cards),
            column(row(self.match_button, None)),
        )
        layout = row(players, table, self.values, spacing=12)
        for index in range(layout.count()):
            layout.setStretch(index, 1)
        self.setLayout(layout)
        self.count.changed.connect(self._explain)
        self.mode.changed.connect(self._suggest_supplies)
        self.board.changed.connect(self._suggest_supplies)
        self._explain()

    def setup(self) -> dict[str, Any]:
        random, count = SystemRandom(), int(self.count.value())
        characters = len(self._pack.characters)
        # Also who holds a second character is left to chance.
        seats = random.sample(range(count), count)
        return {
            "mode": self.mode.value(),
            "players": [name.text() for name in self.names[:count]],
            "map": self.board.value() == "map",
            "dice": self.dice.value(),
            "cards": self.cards.value(),
            "seed": random.randrange(1_000_000_000),
            "holders": random.sample([seats[number % count] for number in range(characters)], characters),
            "roles": random.sample(range(len(self._pack.roles)), characters),
            **self.values.differences(),
        }

    def _suggest_supplies(self) -> None:
        with_box = self.board.value() == "box"
        for each in (self.dice, self.cards):
            each.set_value("table" if with_box and self.mode.value() == "table" else "console")
        if with_box:
            self.match_button.setChecked(True)
        self._explain()

    def _explain(self) -> None:
        for number, name in enumerate(self.names):
            name.setVisible(number < int(self.count.value()))
        if self.mode.value() == "online":
            text = _("{minutes} minutes of play. The drawing and miming activities may be waived.")
            self._mode_note.setText(text.format(minutes=self._pack.online_minutes))
        else:
            self._mode_note.setText(_("{minutes} minutes of play.").format(minutes=self._pack.agenda.play))
        if self.board.value() == "map":
            self._board_note.setText(_("Our own, unofficial mountain. You need no box."))
        else:
            self._board_note.setText(_("The group moves its own pawn, and you tap what each move found."))
