"""Setting up a hike. Every answer has a default, so the form can be passed with one click."""

from collections.abc import Mapping
from random import SystemRandom
from typing import Any, Self

from PySide6.QtWidgets import QLineEdit

from console.games.ridge.rules.pack import RidgePack
from console.i18n import _, ngettext
from console.model import validated
from ui.games.ridge.setup.box import BoxValues
from ui.games.ridge.setup.house_rules import HouseRules
from ui.panels.forms import field, form_card, holder, unfolder
from ui.panels.roster.button import roster_button
from ui.screens import SetupForm
from ui.widgets import Segmented, column, label, row

FEWEST_PLAYERS, MOST_PLAYERS = 3, 5


class HikeSetup(SetupForm):
    def __init__(self, pack: Mapping[str, Any]) -> None:
        super().__init__()
        self._pack = validated(RidgePack, pack)
        self.count = Segmented({"3": "3", "4": "4", "5": "5"}, "5")
        self.names = [
            QLineEdit(maxLength=100, placeholderText=_("Player {number}").format(number=number + 1))
            for number in range(MOST_PLAYERS)
        ]
        for name in self.names:
            name.setAccessibleName(name.placeholderText())
        self.mode = Segmented({"table": _("At a table"), "online": _("In a video call"), "mobile": _("From my phone")})
        self.board = Segmented({"map": _("On this screen"), "box": _("The printed one")})
        suppliers = {"table": _("On the table"), "console": _("In the console")}
        self.dice = Segmented(suppliers, "console")
        self.cards = Segmented(suppliers, "console")
        self._mode_note, self._board_note = label("", "small", wrap=True), label("", "small", wrap=True)
        self.values = BoxValues(self._pack)
        self.match_button = unfolder(_("Match the bars and skills to my box"), "settings", self.values)
        self.rules = HouseRules(self._pack)
        self.rules_button = unfolder(_("House rules"), "book", self.rules)
        self.roster_button = roster_button(self, range(FEWEST_PLAYERS, MOST_PLAYERS + 1), self._seat)
        players = form_card(
            _("Who plays?"),
            field(_("Players"), self.count, label(_("All five characters are dealt among them."), "small", wrap=True)),
            column(label(_("Names, clockwise (optional)"), "strong"), *self.names, spacing=6),
            row(self.roster_button, None),
        )
        table = form_card(
            _("What do you play with?"),
            field(_("How do you lead it?"), self.mode, self._mode_note),
            field(_("Which board?"), self.board, self._board_note),
            field(_("The die"), self.dice),
            field(_("The event cards"), self.cards),
            column(row(self.match_button, None), row(self.rules_button, None), spacing=4),
        )
        self._extras = holder(column(self.rules, self.values, spacing=12))
        for each in (self.match_button, self.rules_button):
            each.toggled.connect(self._show_extras)
        layout = row(players, table, self._extras, spacing=12)
        for index in range(layout.count()):
            layout.setStretch(index, 1)
        self.setLayout(layout)
        self._show_extras()
        self.count.changed.connect(self._explain)
        self.mode.changed.connect(self._suggest_supplies)
        self.board.changed.connect(self._suggest_supplies)
        for key in ("start", "top"):
            self.values.bars[key].valueChanged.connect(self._update_usual_rules)
        self.rules.changed.connect(self._explain)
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
            **self.rules.differences(),
        }

    def take_over(self, earlier: Self) -> None:
        """Numbers are not kept: they were changes to the other pack's."""
        for mine, theirs in zip(self._choices(), earlier._choices(), strict=True):
            mine.set_value(theirs.value())
        for name, typed in zip(self.names, earlier.names, strict=True):
            name.setText(typed.text())
        self.rules.waive_any.setChecked(earlier.rules.waive_any.isChecked())
        self.match_button.setChecked(earlier.match_button.isChecked())
        self.rules_button.setChecked(earlier.rules_button.isChecked())
        self._update_usual_rules()

    def _choices(self) -> tuple[Segmented, ...]:
        return self.count, self.mode, self.board, self.dice, self.cards

    def _show_extras(self) -> None:
        self._extras.setVisible(self.match_button.isChecked() or self.rules_button.isChecked())

    def _seat(self, seats: list[list[str]]) -> None:
        self.count.set_value(str(len(seats)))
        for number, name in enumerate(self.names):
            name.setText(seats[number][0] if number < len(seats) else "")
        self._explain()

    def _update_usual_rules(self) -> None:
        minutes = self._pack.online_minutes if self.mode.value() == "online" else self._pack.agenda.play
        self.rules.follow(minutes, self.values.bars["start"].value(), self.values.bars["top"].value())

    def _suggest_supplies(self) -> None:
        with_box = self.board.value() == "box"
        for each in (self.dice, self.cards):
            each.set_value("table" if with_box and self.mode.value() == "table" else "console")
        if with_box:
            self.match_button.setChecked(True)
        self._update_usual_rules()

    def _explain(self) -> None:
        for number, name in enumerate(self.names):
            name.setVisible(number < int(self.count.value()))
        minutes, changes = self.rules.numbers["minutes"].value(), len(self.rules.differences())
        if self.mode.value() != "table":
            text = ngettext(
                "{count} minute of play. The drawing and miming activities may be waived.",
                "{count} minutes of play. The drawing and miming activities may be waived.",
                minutes,
            )
        else:
            text = ngettext("{count} minute of play.", "{count} minutes of play.", minutes)
        self._mode_note.setText(text.format(count=minutes))
        text = ngettext("House rules: {count} change", "House rules: {count} changes", changes)
        self.rules_button.setText(text.format(count=changes) if changes else _("House rules"))
        if self.board.value() == "map":
            self._board_note.setText(_("Our own, unofficial mountain. You need no box."))
        else:
            self._board_note.setText(_("The group moves its own pawn, and you tap what each move found."))
