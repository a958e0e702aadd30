"""A lesson from its set-up to the envelope: dealt by the console, and with the box."""

from tests.ui.driving import click
from tests.ui.games.siep.lesson import NAMES, choose, click_spot, keys, sit_down
from ui.games.siep.renaming import Renaming

# Qt translates the names of keys itself.
TYPED = (*NAMES, "Michela", "Filippo", "Ctrl", "Shift", "Enter")


def tour(window):
    yield from _set_up(window)
    yield from _six_teams(window)
    window.go_home()
    yield from _walking(window, sit_down(window, turn_seconds=45))
    window.go_home()
    yield from _with_the_box(window, sit_down(window, dealt=False, map=False))


def _set_up(window):
    click(window.home.new_buttons["siep"])
    form = window.page.form
    click(form.teams.count.buttons["6"])
    form.teams.rows[0].pupils.setText("Michela")
    form.care.contacts["adult"].setText("Filippo")
    click(form.variant.buttons["full"])
    yield "set-up", window
    click(form.cards.buttons["box"])
    yield "set-up with a box", window
    click(form.box_button)
    yield "my box", window
    click(window.page.done_button)
    click(form.cards.buttons["console"])
    click(form.variant.buttons["quick"])
    click(window.page.continue_button)
    brief = window.view.pages["brief"]
    click(window.findChild(Renaming).warning.buttons[0])
    for part, tab in enumerate(brief.tabs):
        click(tab)
        yield f"brief {part}", window
    click(brief.start_button)


def _six_teams(window):
    table = window.view.pages["play"].table
    yield "hypothesis", window
    for tab in range(1, table.tabs.count()):
        table.tabs.setCurrentIndex(tab)
        yield f"tab {tab}", window
    table.tabs.turn_to("hands")
    choose(table, "hand-4")
    yield "handed over", window
    keys(table, "↑")
    yield "hand", window
    keys(table, "⏎")
    yield "handed back", window
    keys(table, "↩")
    table.bridge.act({"do": "time-up"})
    keys(table, "⏎")
    yield "envelope", window


def _walking(window, table):
    yield "dice", window
    keys(table, "66")
    yield "move", window
    click_spot(table, table.bridge.scene.view.reachable_rooms[0])
    keys(table, "21")
    yield "who shows", window
    keys(table, "l↑")
    yield "which card", window
    keys(table, "1↩")
    yield "cover", window


def _with_the_box(window, table):
    keys(table, "111")
    yield "who showed", window
    keys(table, "2" + "2220")
    yield "nobody could", window
    keys(table, "d")
    yield "deduction", window
    table.bridge.act({"do": "time-up"})
    choose(table, "pick-courtyard", "pick-friend", "pick-listening")
    yield "does not fit", window
