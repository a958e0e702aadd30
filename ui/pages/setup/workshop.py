"""A game's form, serving several tables: its choices are the room's, and its people are one table's at a time."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Self

from PySide6.QtCore import QObject, Signal

from console.errors import Invalid
from console.game import Game
from console.game.packing import labelled
from console.groups.room import Seats
from console.i18n import _
from console.plugins import plugin_of
from console.session.seating import TableSetup
from console.session.table import table_title
from ui.screens import WorkshopForm
from ui.widgets import button

if TYPE_CHECKING:
    from console.session.table import Table
    from ui.pages.setup.tables import TablesCard


class Workshop(QObject):
    """With one table it leaves the form alone, and has built nothing."""

    changed = Signal()

    def __init__(self, form: WorkshopForm) -> None:
        super().__init__(form)
        self._form = form
        self._card: TablesCard | None = None
        self._editing: int | None = None
        self.on = False
        self.back_button = button(_("Back to all tables"), self.show_all, icon="chevron-left")
        form.add_way_back(self.back_button)
        self.back_button.hide()
        form.tables_wanted.connect(self.set_count)
        form.list_split.connect(self._seat_list)
        form.offer_changed.connect(self._offer)

    @property
    def card(self) -> "TablesCard":
        from ui.pages.setup.tables import TableChoices, TablesCard

        if self._card is None:
            self._card = card = TablesCard(self._form.table_size(), self._form.seats(), TableChoices())
            self._form.add_tables(card)
            card.changed.connect(self._follow)
            card.edit_wanted.connect(self.edit)
            card.group_chosen.connect(self._form.group_chosen)
            self._offer()
        return self._card

    def set_count(self, count: int) -> None:
        self._begin()
        self.card.set_count(count)
        self.card.count.buttons[str(count)].setFocus()

    def edit(self, table: int) -> None:
        self._load(table)
        self._editing = table
        self._form.show_people_of(table_title(table))
        self.card.hide()
        self.back_button.show()
        self.back_button.setFocus()

    def show_all(self) -> None:
        if (table := self._editing) is not None:
            self._store(table)
            self._editing = None
            self.card.refresh()
            self.card.edit_buttons[table].setFocus()

    def show_tables(self, tables: Sequence["Table"], people: int | None) -> None:
        from ui.pages.setup.tables import TableChoices

        seats, choices = list[Seats](), []
        for one in tables:
            self._form.show_game(one.game)
            seats.append(self._form.seats())
            choices.append(TableChoices(one.props.way, self._form.is_light(), self._form.table_state()))
        self._form.show_game(self._form.pattern([one.game for one in tables]))
        self.card.shared.setChecked(self._form.shares(tables[0].game))
        self.card.heads.setValue(people or 0)
        self.card.show_tables(seats, choices)

    def take_over(self, earlier: Self) -> None:
        if earlier.on:
            earlier.show_all()
            self.card.take_over(earlier.card)

    def tables(self, make: Callable[[dict[str, Any]], Game[Any]]) -> list[TableSetup]:
        """Each with a fresh deal. Raises `Invalid`."""
        if not self.on:
            return [TableSetup(make(self._form.setup()))]
        self.show_all()
        card, games = self.card, []
        card.require_fit()
        for number, one in enumerate(card.choices):
            self._load(number)
            try:
                games.append(make(self._form.table_setup(light=one.light, shared=card.shared.isChecked())))
            except Invalid as error:
                raise Invalid(labelled(table_title(number), str(error))) from error
        games = plugin_of(games[0].id).side_by_side(games)
        return [TableSetup(game, one.way) for game, one in zip(games, card.choices, strict=True)]

    def has_clashes(self) -> bool:
        if self.on:
            self.card.find_pairs()
        return self.on and bool(self.card.room.clashes())

    def _begin(self) -> None:
        """The people in the form are the first table."""
        from ui.pages.setup.tables import TableChoices

        if self.on:
            self.show_all()
            return
        card = self.card
        card.blockSignals(True)
        card.heads.setValue(self._form.head_count() or 0)
        card.show_tables(
            [self._form.seats()], [TableChoices("laptop", self._form.is_light(), self._form.table_state())]
        )
        card.blockSignals(False)

    def _seat_list(self, tables: list[list[str]]) -> None:
        self._begin()
        self.card.seat_list(tables)
        self.card.board.lists[0].setFocus()

    def _load(self, table: int) -> None:
        seats, counts = self.card.room.tables[table], self.card.room.size.seats
        padded = seats + [[] for _seat in range(counts[0] - len(seats))]
        self._form.show_table(padded, self.card.choices[table].own)

    def _store(self, table: int) -> None:
        self.card.room.tables[table], self.card.choices[table].own = self._form.seats(), self._form.table_state()
        if unseated := self._form.unseated():
            self.card.find_pairs()
            self.card.room.seat_elsewhere(unseated, table)
        self.card.room.tell_apart()

    def _offer(self) -> None:
        if self._card is not None:
            self._card.offer(light=self._form.can_be_light(), shared=self._form.to_share())

    def _follow(self) -> None:
        card = self.card
        tables = card.room.tables
        was_on, self.on = self.on, len(tables) > 1 or bool(card.room.misfits())
        card.setVisible(self.on)
        self.back_button.hide()
        if self.on:
            self._form.show_room(len(tables), card.room.people, card.head_count())
        else:
            self._load(0)
            self._form.show_one_table(card.heads.value() or None)
        if was_on != self.on:
            self.changed.emit()
