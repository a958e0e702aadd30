"""A form as the Now panel takes it: one click or one key for each field."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from unicodedata import combining, normalize

from PySide6.QtWidgets import QLabel, QWidget

from console.game import Answer
from console.game.blocks import ENTER, Button, Field, Form, Pick, filled
from console.i18n import _, listed, pgettext
from ui.blocks.controls import Controls, choice_for
from ui.look.pictures import picture_named
from ui.panels.answers import AnswerGrid, in_rows
from ui.panels.choice import Choice
from ui.widgets import column, label, row

_COLUMN_KEYS = "1234567890ACFGHIJKMO"


class Filling:
    """What has been picked in a form so far, and the buttons that follow from it."""

    def __init__(self, form: Form, controls: Controls, changed: Callable[[str], None]) -> None:
        """`changed` gets the words to announce, if there are any."""
        self.form, self._controls, self._changed = form, controls, changed
        self._at_first = {one.name: one.chosen for one in form.fields if one.chosen is not None}
        self.places = dict(self._at_first)
        """Each answered field's pick by its place, the latest last."""

    @property
    def picks(self) -> dict[str, Pick]:
        return {one.name: one.picks[self.places[one.name]] for one in self.form.fields if one.name in self.places}

    @property
    def waiting(self) -> Field | None:
        """The first field without a pick."""
        return next((one for one in self.form.fields if one.name not in self.places), None)

    @property
    def begun(self) -> bool:
        return self.places != self._at_first

    def styled(self, *styles: str) -> list[Field]:
        return [one for one in self.form.fields if one.style in styles]

    def pick(self, field: Field, place: int) -> None:
        self.places.pop(field.name, None)
        self.places[field.name] = place
        if self.form.at_once and self.waiting is None:
            action = self._action(self.form.submits[0])
            # If it is refused, the last pick can be made again.
            del self.places[field.name]
            self._controls.give(action)
        else:
            onward = self.waiting.label if self.waiting else ""
            self._changed(f"{field.picks[place].label}\n{onward}" if field.style == "cards" else "")

    def take_back(self) -> bool:
        last = next((name for name in reversed(self.places) if name in self._open_to_taking_back()), None)
        if last is not None:
            del self.places[last]
            self._changed("")
        return last is not None

    def clear(self) -> None:
        self.places = dict(self._at_first)
        self._changed("")

    def rows(self, typed: str) -> list[list[Choice]]:
        """All but its columns of cards, which `Picker` draws."""
        field, submits = self.waiting, [] if self.form.at_once else self._submits()
        if field is not None and field.style == "die":
            return [self._choices(field, "tile"), submits]
        if field is not None and field.style == "search":
            return [*self._found(field, _plain(typed.strip())), submits]
        if taps := [tap for one in self.styled("count", "toggles") for tap in self._taps(one)]:
            clear = Choice(f"{self.form.name}-clear", pgettext("verb", "Clear"), self.clear, key="Esc")
            return [[*submits, replace(clear, enabled=self.begun, share=1 / 3)], taps[:3], *in_rows(taps[3:], 2)]
        return [submits]

    def finds_nothing(self, typed: str) -> bool:
        sought = _plain(typed.strip())
        return bool(sought) and not any(self._matching(one, sought) for one in self.styled("search"))

    def choice(self, field: Field, place: int, key: str, look: str, size: str) -> Choice:
        pick = field.picks[place]
        picture = picture_named(pick.picture) if pick.picture else None
        return Choice(pick.name, pick.label, partial(self.pick, field, place), "", key, look, picture, size)

    def _choices(self, field: Field, size: str = "normal") -> list[Choice]:
        return [self.choice(field, place, pick.key, "plain", size) for place, pick in enumerate(field.picks)]

    def _open_to_taking_back(self) -> list[str]:
        return [one.name for one in self.styled("cards", "die")]

    def _action(self, submit: Button) -> Answer:
        return filled(submit.action or {}, self.picks.values())

    def _submits(self) -> list[Choice]:
        ready = self.waiting is None
        submits = [
            replace(one, action=self._action(one) if ready and one.action else None) for one in self.form.submits
        ]
        if self.form.summary and self.begun and (first := submits[0]).action:
            findings = listed([pick.label for pick in self.picks.values() if pick.sets])
            role = "danger" if self._controls.bridge.scene.sight.warning(first.action) else first.role
            submits[0] = replace(first, label=self.form.summary.format(findings=findings), role=role)
        return [choice_for(one, self._controls) for one in submits]

    def _matching(self, field: Field, typed: str) -> list[Choice]:
        return [one for one in self._choices(field, "compact") if not typed or typed in _plain(one.label)]

    def _found(self, field: Field, typed: str) -> list[list[Choice]]:
        if not typed and self.form.seldom:
            return []
        found = self._matching(field, typed)
        if not typed:
            return in_rows(found, 3)
        if not found:
            return [[Choice("no-card", _("No card has that in its name."), self.clear, enabled=False)]]
        found.sort(key=lambda one: (not _plain(one.label).startswith(typed), f" {typed}" not in _plain(one.label)))
        return [[replace(found[0], key=ENTER, look="leading", size="normal")], *in_rows(found[1:], 3)]

    def _taps(self, field: Field) -> list[Choice]:
        at = self.places.get(field.name, 0)
        if field.style == "count":
            more = partial(self.pick, field, (at + 1) % len(field.picks))
            text, look = (f"{at} × {field.label}", "chosen") if at else (field.label, "plain")
            picture = picture_named(field.picture) if field.picture else None
            return [Choice(field.name, text, more, "", field.key, look, picture, share=1.15)]
        taps = self._choices(field)
        taps[at] = replace(taps[at], act=partial(self.pick, field, 0), look="chosen")
        return taps[1:]


class Picker(QWidget):
    """A column for each field of cards. The number keys belong to the first column that has no pick."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("picker")
        self._columns: list[tuple[QWidget, QLabel, AnswerGrid]] = []
        self._line = row(spacing=5)
        self.setLayout(self._line)
        self.hide()

    def offer(self, filling: Filling | None) -> None:
        """With nothing to offer, it takes no room."""
        fields = filling.styled("cards") if filling else []
        while len(self._columns) < len(fields):
            self._add_column()
        if filling is not None:
            for (holder, title, grid), field in zip_longest(self._columns, fields):
                holder.setVisible(field is not None)
                if field is not None:
                    title.setText(field.label)
                grid.offer(_column(filling, field) if field else ())
        self.setVisible(bool(fields))

    def press(self, key: str) -> bool:
        return not self.isHidden() and any(grid.press(key) for _holder, _title, grid in self._columns)

    def _add_column(self) -> None:
        holder, title, grid = QWidget(), label("", "caption"), AnswerGrid()
        holder.setLayout(column(title, grid, None, spacing=2))
        self._line.addWidget(holder, 1)
        self._columns.append((holder, title, grid))


def _column(filling: Filling, field: Field) -> list[list[Choice]]:
    keys, picked = iter(_COLUMN_KEYS if field is filling.waiting else ""), filling.places.get(field.name)
    return [
        [filling.choice(field, place, next(keys, ""), "leading" if place == picked else "plain", "compact")]
        for place in range(len(field.picks))
    ]


def _plain(text: str) -> str:
    """Without capitals or accents, which nobody types in a hurry."""
    return "".join(letter for letter in normalize("NFD", text.casefold()) if not combining(letter))
