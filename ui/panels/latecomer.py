"""Seating somebody who arrives once the game has begun."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from console.errors import Invalid, Refusal
from console.i18n import _
from console.plugins import plugin_of
from console.session.table import Table, table_title
from ui.bridge import Bridge
from ui.panels.forms import choice_box, holder, stacked, text_box
from ui.panels.overlays import announce
from ui.widgets import Banner, button, column, label, row


class LatecomerPanel(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        teams = plugin_of(bridge.game.id).seats_are_teams
        self.name = text_box("")
        self.table, self.seat = choice_box("", {}), choice_box("", {})
        self.seat_button = button(_("Seat them"), self._seat, "primary")
        self.message = Banner()
        self._table_field = holder(stacked(_("Table"), self.table))
        self._early = label(_("Until the first move, the set-up can give them a seat of their own."), "small", True)
        self.setLayout(
            column(
                stacked(_("Name (optional)"), self.name),
                self._table_field,
                stacked(_("Team") if teams else _("Plays together with"), self.seat),
                *(self._early, row(self.seat_button, None), self.message, None),
                spacing=12,
            )
        )
        self._early.setVisible(False)
        self._teams = teams
        self.setFocusProxy(self.name)
        self.table.activated.connect(self._list_seats)
        self.name.returnPressed.connect(self._seat)

    def showEvent(self, event: QShowEvent) -> None:
        self.message.hide()
        self._list_tables()
        self.name.setFocus()

    def _list_tables(self) -> None:
        """The smallest that is still playing is suggested."""
        session = self._bridge.session
        playing = [one for one in session.tables if not one.over] or session.tables
        self.table.clear()
        for one in playing:
            self.table.addItem(table_title(one.number), one.number)
        self.table.setCurrentIndex(playing.index(min(playing, key=_size)))
        self._table_field.setVisible(session.is_workshop)
        self._early.setVisible(session.setup_is_open and not self._teams)
        self._list_seats()

    def _list_seats(self) -> None:
        game = self._bridge.session.tables[self.table.currentData()].game
        self.seat.clear()
        self.seat.addItems([game.seat_name(number) for number in range(len(game.names))])
        self.seat.setCurrentIndex(game.emptiest_seat)

    def _seat(self) -> None:
        name, table = self.name.text().strip(), self.table.currentData()
        try:
            self._bridge.perform({"do": "latecomer", "name": name, "seat": self.seat.currentIndex()}, table=table)
        except (Refusal, Invalid) as error:
            text = str(error)
            self.message.show_message(text, "danger")
        else:
            place = [table_title(table)] * self._bridge.session.is_workshop + [self.seat.currentText()]
            text = _("{name} joins: {place}.").format(name=name or _("A latecomer"), place=" · ".join(place))
            self.message.show_message(text, "success")
            self.name.clear()
            self._list_tables()
        announce(self, text)


def _size(table: Table) -> int:
    return table.game.head_count or len(table.game.latecomers)
