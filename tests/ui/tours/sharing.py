"""The phones' part of the Share drawer, on loopback."""

from tests.ui.driving import click
from tests.ui.games.siep.lesson import NAMES, sit_down
from ui.phones.networks import networks
from ui.phones.panel import PhonesPanel
from ui.sharing import PHONES_TAB

TYPED = [*NAMES]


def tour(window):
    sit_down(window)
    view = window.view
    TYPED.extend(network.name for network in networks())
    click(view.share_button)
    view.drawer.contents["sharing"].setCurrentIndex(PHONES_TAB)
    yield "phones off", view.drawer
    view.sharing.phones.switch_on("127.0.0.1")
    panel = view.drawer.findChild(PhonesPanel)
    TYPED.extend(panel.room_code.text().split())
    click(panel.advice_button)
    yield "phones on", view.drawer
    click(panel.pairing.toggle)
    yield "pairing", view.drawer
