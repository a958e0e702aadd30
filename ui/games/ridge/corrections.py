"""The Override tab: the facilitator outranks the rules."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QGridLayout, QLayout, QLineEdit, QSpinBox, QWidget

from console.game.grid import Square, square_name
from console.games.ridge.view import HikeView
from console.games.ridge.words.sentences import bar_name
from console.i18n import _, pgettext
from ui.games.ridge.decks import Send, Tab, narrow_combo
from ui.look.theme import scaled
from ui.panels.answers import AnswerGrid
from ui.panels.choice import Choice
from ui.widgets import column, divider, label, row


def _spin(name: str, spoken: str, most: int) -> QSpinBox:
    spin = QSpinBox(minimum=1, maximum=most)
    spin.setObjectName(name)
    spin.setMinimumWidth(scaled(70))
    spin.setAccessibleName(spoken)
    return spin


def _captioned(*fields: QWidget) -> QLayout:
    return row(*(column(label(one.accessibleName(), "caption"), one, spacing=2) for one in fields))


class OverrideTab(Tab):
    def __init__(self, send: Send, complain: Callable[[str], None]) -> None:
        super().__init__(send)
        self.complain = complain
        self._view: HikeView | None = None
        self._playing: list[int] = []
        self.body.addWidget(
            label(_("Set things as they should be. Each change is logged, and can be undone."), "small", True)
        )
        self._add_settings()
        self._add_effects()
        self._add_hand_over()

    def _add_settings(self) -> None:
        self.pawn = QLineEdit(maxLength=8)
        self.pawn.setObjectName("set-pawn")
        self.pawn.setAccessibleName(_("The pawn’s square"))
        self.pawn.returnPressed.connect(self._apply)
        self.numbers = {bar: _spin(f"set-{bar}", bar_name(bar), 30) for bar in ("energy", "motivation")}
        self.numbers["turn"] = _spin("set-turn", pgettext("its number in the game", "Turn"), 9999)
        self.player = narrow_combo("set-player", _("Whose turn"))
        self.pawn_title = label(_("Pawn"), "caption")
        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        for place, each in enumerate((*self.numbers.values(), self.player, self.pawn)):
            line, across = divmod(place, 3)
            title = self.pawn_title if each is self.pawn else label(each.accessibleName(), "caption", wrap=True)
            grid.addWidget(title, 2 * line, across)
            grid.addWidget(each, 2 * line + 1, across)
            grid.setColumnStretch(across, 1)
        self.body.addLayout(grid)
        end = Choice("end-turn", _("End this turn now"), partial(self.send, {"do": "end-turn"}))
        self._add_buttons(Choice("set-apply", _("Apply the changes"), self._apply), end)

    def _add_effects(self) -> None:
        self.kind = narrow_combo("effect-kind", _("Effect"))
        for kind, text in {
            "bonus": _("More steps"),
            "penalty": _("Steps off the die"),
            "cap": _("At most so many steps"),
            "diagonal": _("Diagonal steps"),
            "rest": _("No drain"),
            "L": _("Only left"),
            "R": _("Only right"),
            "U": _("Only up"),
            "D": _("Only down"),
        }.items():
            self.kind.addItem(text, kind)
        self.amount, self.turns = (
            _spin("effect-amount", _("Steps"), 20),
            _spin("effect-turns", pgettext("how many an effect lasts", "Turns"), 20),
        )
        self.kind.currentIndexChanged.connect(self._kind_chosen)
        self.in_force = AnswerGrid()
        self._add_title(_("Lasting effects"))
        self.body.addLayout(_captioned(self.kind, self.amount, self.turns))
        self.body.addWidget(self.in_force)

    def _add_hand_over(self) -> None:
        self.leaver = narrow_combo("leaver", _("Who leaves"))
        self.heir = narrow_combo("heir", _("Who takes over"))
        self._add_title(_("A player leaves"))
        self.body.addLayout(_captioned(self.leaver, self.heir))
        self._add_buttons(Choice("hand-over", _("Hand over their characters"), self._hand_over))

    def _add_title(self, text: str) -> None:
        self.body.addWidget(divider(), alignment=Qt.AlignmentFlag.AlignVCenter)
        self.body.addWidget(label(text, "strong"))

    def _add_buttons(self, *choices: Choice) -> None:
        grid = AnswerGrid()
        grid.offer([choices])
        self.body.addWidget(grid)

    def show_view(self, view: HikeView) -> None:
        self._view = view
        self.setEnabled(view.ending is None)
        self.pawn.setVisible(view.pawn is not None)
        self.pawn_title.setVisible(view.pawn is not None)
        self.pawn.setText(square_name(view.pawn) if view.pawn else "")
        for name, spin in self.numbers.items():
            if name != "turn":
                spin.setMaximum(view.bars.top)
            spin.setValue(getattr(view, name))
        playing = sorted({character.player for character in view.characters})
        if playing != self._playing:
            self._playing = playing
            for combo in (self.player, self.leaver, self.heir):
                self._list_players(combo, view)
            self.heir.setCurrentIndex(min(1, len(playing) - 1))
        self.player.setCurrentIndex(self.player.findData(view.player))
        removals = [
            Choice(
                f"remove-effect-{index}",
                _("Remove “{effect}”").format(effect=one.text),
                partial(self.send, {"do": "remove-effect", "index": index}),
                f"{one.title} · {one.remaining}",
            )
            for index, one in enumerate(view.effects)
        ]
        add = Choice("add-effect", _("Add this effect, starting now"), self._add_effect)
        self.in_force.offer([[one] for one in (add, *removals)])

    def _list_players(self, combo: QComboBox, view: HikeView) -> None:
        combo.clear()
        for player in self._playing:
            combo.addItem(view.players[player], player)

    def _kind_chosen(self) -> None:
        self.amount.setEnabled(self.kind.currentData() in ("bonus", "penalty", "cap", "diagonal"))

    def _apply(self) -> None:
        view = self._view
        assert view is not None
        for spin in self.numbers.values():
            spin.interpretText()
        wanted = {name: spin.value() for name, spin in self.numbers.items()} | {"player": self.player.currentData()}
        if view.board is not None:
            if (square := _square_called(self.pawn.text(), view.board)) is None:
                text = _("There is no square “{name}”. Give its letter and then its number, such as B3.")
                self.complain(text.format(name=self.pawn.text().strip()))
                return
            wanted["pawn"] = square
        self.send({"do": "override", **{name: one for name, one in wanted.items() if one != getattr(view, name)}})

    def _add_effect(self) -> None:
        kind = self.kind.currentData()
        effect = {"kind": "direction", "direction": kind} if kind.isupper() else {"kind": kind}
        self.send(
            {"do": "add-effect", "effect": {**effect, "amount": self.amount.value(), "turns": self.turns.value()}}
        )

    def _hand_over(self) -> None:
        self.send({"do": "hand-over", "player": self.leaver.currentData(), "to": self.heir.currentData()})


def _square_called(typed: str, rows: tuple[str, ...]) -> Square | None:
    name = "".join(typed.split()).upper()
    squares = ((r, c) for r, line in enumerate(rows) for c in range(len(line)))
    return next((square for square in squares if square_name(square) == name), None)
