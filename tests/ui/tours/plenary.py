"""A workshop's debrief on the console and on the projector, and its report page."""

from console.debrief.path import ROUND
from console.games import FOLDERS
from tests.plenaries import NAMES, RIDGE, SURNAMES, played_workshop
from tests.ui.driving import click
from tests.ui.tours.audience import caught_up, opened

TYPED = (*NAMES, *SURNAMES, "Resilience", "Ridge")


def tour(window):
    for game in FOLDERS:
        window.show_session(played_workshop(game, 8 if game == RIDGE else 3, paper=[2]))
        window.view.show_page("debrief")
        page, screen = window.view.pages["debrief"], opened(window.view)
        guide = page.guide
        moments = [card for part in guide.parts for card in part.cards if card.moment]
        for name, key in (
            ("round", ROUND),
            ("moments", "happened/story"),
            ("paper", next(card.key for card in moments if card.moment.table == 2)),
            ("contrast", next(card.key for card in moments if card.moment.sides)),
        ):
            guide.go_to(key)
            yield f"{game} {name}", page
            yield f"{game} {name} projected", caught_up(screen)
        page.side.table.activated.emit(page.side.table.currentIndex())
        yield f"{game} replay", page
        click(page.side.compare)
    window.view.show_page("report")
    yield "report", window.view.pages["report"]
