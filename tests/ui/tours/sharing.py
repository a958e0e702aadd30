"""The phones' part of the Share drawer, on loopback."""

import re

from PySide6.QtNetwork import QNetworkInterface

from console.phones.place import roster_path
from console.phones.roster import Roster, write_roster
from tests.ui.driving import click
from tests.ui.games.siep.lesson import NAMES, sit_down
from tests.ui.tours.room import workshop
from ui.phones.panel import PhonesPanel
from ui.shell.sharing import PHONES_TAB

TYPED = (
    *NAMES,
    *re.findall("[A-Za-z]+", " ".join(one.humanReadableName() for one in QNetworkInterface.allInterfaces())),
)


def tour(window):
    sit_down(window)
    view = window.view
    # A room code of digits cannot be taken for an untranslated word.
    write_roster(roster_path("siep", view.session.details.started), Roster(key="23456789"))
    click(view.share_button)
    view.drawer.contents["sharing"].setCurrentIndex(PHONES_TAB)
    yield "phones off", view.drawer
    view.sharing.phones.switch_on("127.0.0.1")
    panel = view.drawer.findChild(PhonesPanel)
    click(panel.advice_button)
    yield "phones on", view.drawer
    click(panel.pairing.toggle)
    yield "pairing", view.drawer
    window.go_home()
    window.show_session(workshop("siep"))
    view = window.view
    write_roster(roster_path("siep", view.session.details.started), Roster(key="23456789"))
    view.bridge.do({"do": "keep-table", "way": "device"}, table=1)
    view.sharing.phones.switch_on("127.0.0.1")
    click(view.share_button)
    panel = view.drawer.findChild(PhonesPanel)
    yield "phones of a workshop", view.drawer
    panel.table.setCurrentIndex(2)
    yield "phones of one table", view.drawer
