"""The pace coach, and a rehearsal of each game."""

import time

from console.games import FOLDERS, game_class
from console.session import Session
from tests.ui.driving import RIDGE, TestTime, click, settle

TYPED = ("Ada", "Bo", "Cy", "Resilience", "Ridge", "SIEP", "Michela", "Filippo")


def tour(window):
    behind = {"board": ["T.1.S.2"], "landmarks_needed": 1, "minutes": 1, "motivation": 9}
    session = Session.new(game_class(RIDGE)(behind), TestTime())
    session.enter("play")
    window.show_session(session)
    settle()
    click(window.view.coach)
    give_up = time.monotonic() + 120
    while window.view.coach.thinker.busy and time.monotonic() < give_up:
        settle()
    yield "remedies", window.view.drawer
    window.view.drawer.hide()
    yield "behind", window
    for game_id in FOLDERS:
        window.rehearse(game_id)
        yield f"setting up {game_id}", window
        click(window.page.continue_button)
        yield f"briefing {game_id}", window
        click(window.view.pages["brief"].start_button)
        yield f"rehearsing {game_id}", window
        for _step in range(4):
            if window.view.rehearsal.enter_button.isVisible():
                click(window.view.rehearsal.enter_button)
        yield f"further on in {game_id}", window
