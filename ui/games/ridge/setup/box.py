"""My box for the hike: the bars, the skills, the Rocks' consequences and the 17th card."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtWidgets import QGridLayout, QWidget

from console.errors import Invalid
from console.games.ridge.own_box import MOST_EVENTS, MOST_SKILLS, RidgeBox, rocks_options, shipped
from console.games.ridge.rules.effects import Gain, Lasting
from console.games.ridge.rules.pack import Bars
from console.games.ridge.rules.printed import ROCKS, SKILLS_IN_THE_BOX
from console.games.ridge.scenes.entering import effect_kinds, effect_ways
from console.i18n import _, pgettext, told
from console.model import Misfit, at_place, validated
from ui.pages.box.form import BoxForm
from ui.pages.box.grid import Cell, NumberCell, Shape, choice_cell, name_cell
from ui.panels.forms import form_card, stack_when_narrow
from ui.widgets import column, label, row


def _bar_titles() -> dict[str, str]:
    return {"energy": _("Energy"), "motivation": _("Motivation")}


def _lasting_titles() -> dict[str, str]:
    return {"amount": _("Steps"), "turns": pgettext("how many an effect lasts", "Turns")}


def _complaint(place: str, cause: str) -> Invalid:
    return Invalid(at_place(f"“{place}”", cause))


class GainRow:
    def __init__(self, place: str) -> None:
        self.place = place
        self.numbers = {bar: NumberCell(f"{place}: {title}") for bar, title in _bar_titles().items()}
        self.cells: list[Cell] = [*self.numbers.values()]

    def is_blank(self) -> bool:
        return not any(cell.text().strip() for cell in self.numbers.values())

    def entered(self) -> dict[str, Any]:
        numbers = {bar: cell.number() or 0 for bar, cell in self.numbers.items()}
        try:
            return validated(Gain, numbers).model_dump()
        except Misfit as error:
            raise _complaint(self.numbers[error.place].accessibleName(), error.cause) from error

    def show_card(self, card: Any) -> None:
        for bar, cell in self.numbers.items():
            cell.show_number(getattr(card, bar, None))


class CardRow(GainRow):
    def __init__(self, place: str) -> None:
        super().__init__(place)
        self.title = name_cell(f"{place}: {_('Name')}")
        self.cells.insert(0, self.title)

    def is_blank(self) -> bool:
        return super().is_blank() and not self.title.text().strip()

    def entered(self) -> dict[str, Any]:
        return super().entered() | {"title": self.title.text()}

    def show_card(self, card: Any) -> None:
        super().show_card(card)
        self.title.setText(getattr(card, "title", ""))


class EventRow(CardRow):
    def __init__(self, number: int) -> None:
        super().__init__(f"{_('Event card')} {number}")
        self.kind = choice_cell(f"{self.place}: {_('Lasting effects')}", effect_kinds() | effect_ways())
        self.lasts = {key: NumberCell(f"{self.place}: {title}") for key, title in _lasting_titles().items()}
        self.cells += [self.kind, *self.lasts.values()]

    def entered(self) -> dict[str, Any]:
        if not self.title.text().strip():
            raise _complaint(self.place, _("Give this card its name."))
        return super().entered() | {"lasting": self._lasting()}

    def show_card(self, card: Any) -> None:
        super().show_card(card)
        lasting = getattr(card, "lasting", None)
        kind = "" if lasting is None else lasting.direction if lasting.kind == "direction" else lasting.kind
        self.kind.setCurrentIndex(self.kind.findData(kind))
        for key, cell in self.lasts.items():
            cell.show_number(getattr(lasting, key, None))

    def _lasting(self) -> Lasting | None:
        if not (kind := self.kind.currentData()):
            return None
        what = {"kind": "direction", "direction": kind} if kind in effect_ways() else {"kind": kind}
        numbers = {key: number for key, cell in self.lasts.items() if (number := cell.number()) is not None}
        try:
            return validated(Lasting, what | numbers)
        except Misfit as error:
            raise _complaint(self.lasts[error.place].accessibleName(), error.cause) from error


class SkillRow(CardRow):
    """An owner alone is no card, so emptying the text removes one."""

    def __init__(self, number: int) -> None:
        super().__init__(f"{_('Skill')} {number}")
        characters = {character.id: told(character.title) for character in shipped().characters}
        self.owner = choice_cell(f"{self.place}: {_('Character')}", characters)
        self.cells.insert(1, self.owner)

    def entered(self) -> dict[str, Any]:
        if not self.owner.currentData():
            raise _complaint(self.place, _("Choose the character who has this skill."))
        return super().entered() | {"character": self.owner.currentData()}

    def show_card(self, card: Any) -> None:
        super().show_card(card)
        self.owner.setCurrentIndex(self.owner.findData(getattr(card, "character", "")))


class Cards(QWidget):
    """As many rows as the box should need. Once the last is used, another appears."""

    def __init__(self, make_row: Callable[[int], CardRow], titles: Sequence[str], fewest: int, most: int) -> None:
        super().__init__()
        self.rows = [make_row(number) for number in range(1, most + 1)]
        self._fewest = fewest
        self.setLayout(_grid(titles, [one.cells for one in self.rows]))
        for one in self.rows:
            for cell in (one.title, *one.numbers.values()):
                cell.textChanged.connect(self._show_rows)
        self._show_rows()

    def entered(self) -> list[dict[str, Any]]:
        return [one.entered() for one in self.rows if not one.is_blank()]

    def show_cards(self, cards: Sequence[Gain]) -> None:
        for at, one in enumerate(self.rows):
            one.show_card(cards[at] if at < len(cards) else None)

    def _show_rows(self) -> None:
        used = max((number for number, one in enumerate(self.rows, 1) if not one.is_blank()), default=0)
        for at, one in enumerate(self.rows):
            for cell in one.cells:
                cell.setVisible(at < max(self._fewest, used + 1) or cell.hasFocus())


def _grid(titles: Sequence[str], rows: Sequence[Sequence[QWidget]]) -> QGridLayout:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setVerticalSpacing(4)
    grid.setColumnStretch(0, 1)
    for place, title in enumerate(titles):
        grid.addWidget(label(title, "caption"), 0, place)
    for line, widgets in enumerate(rows, 1):
        for place, widget in enumerate(widgets):
            grid.addWidget(widget, line, place)
    return grid


class HikeBoxForm(BoxForm):
    def __init__(self) -> None:
        super().__init__()
        pack, gains = shipped(), list(_bar_titles().values())
        titles = {
            "top": _("Bars end at"),
            "start": _("They start at"),
            "red_up_to": _("Red up to"),
            "green_from": _("Green from"),
        }
        self.bars = {key: NumberCell(title, str(getattr(pack.bars, key))) for key, title in titles.items()}
        bars = QGridLayout()
        for index, (key, title) in enumerate(titles.items()):
            bars.addWidget(label(title, wrap=True), index // 2, 2 * (index % 2))
            bars.addWidget(self.bars[key], index // 2, 2 * (index % 2) + 1)
        self.rocks = {option: GainRow(told(text)) for option, text in rocks_options(pack).items()}
        rocks = _grid(["", *gains], [[label(one.place, wrap=True), *one.cells] for one in self.rocks.values()])
        self.skills = Cards(SkillRow, [_("Name"), _("Character"), *gains], SKILLS_IN_THE_BOX, MOST_SKILLS)
        self.events = Cards(
            EventRow, [_("Name"), *gains, _("Lasting effects"), *_lasting_titles().values()], 1, MOST_EVENTS
        )
        learning = _("A card that you enter during play appears here too. To remove one, empty its row.")
        others = column(
            form_card(_("The bars"), bars),
            form_card(next(told(one.title) for one in pack.landmarks if one.number == ROCKS), rocks),
            spacing=12,
        )
        layout = row(
            form_card(_("Skills"), column(self.skills, label(learning, "small", wrap=True), spacing=6)),
            others,
            spacing=12,
        )
        layout.setStretch(0, 5)
        layout.setStretch(1, 4)
        events = form_card(_("The 17th event card, which the rulebook leaves out"), self.events)
        self.setLayout(column(layout, events, spacing=12))
        stack_when_narrow(self, layout)
        self.watch(cell for shape in self.shapes() for line in shape for cell in line if cell is not None)

    def shapes(self) -> Sequence[Shape]:
        tables = (self.skills.rows, self.events.rows, self.rocks.values())
        bars = list(self.bars.values())
        return [*([one.cells for one in rows] for rows in tables), [bars], [[cell] for cell in bars]]

    def headings(self) -> list[str]:
        return [*super().headings(), _("Skill"), _("Character"), *_bar_titles().values()]

    def entered(self) -> RidgeBox:
        rocks = {option: one.entered() for option, one in self.rocks.items() if not one.is_blank()}
        cards = {"skills": self.skills.entered(), "events": self.events.entered()}
        return validated(RidgeBox, {"bars": self._bars(), "rocks": rocks, **cards})

    def show_box(self, box: RidgeBox) -> None:
        for key, cell in self.bars.items():
            cell.show_number(getattr(box.bars, key, None))
        gains = {str(option): gain for option, gain in box.rocks.items()}
        for option, one in self.rocks.items():
            one.show_card(gains.get(option))
        self.skills.show_cards(box.skills)
        self.events.show_cards(box.events)

    def _bars(self) -> Bars | None:
        typed = {key: number for key, cell in self.bars.items() if (number := cell.number()) is not None}
        try:
            return validated(Bars, shipped().bars.model_dump() | typed) if typed else None
        except Misfit as error:
            place = self.bars[error.place].accessibleName() if error.place else _("The bars")
            raise _complaint(place, error.cause) from error
