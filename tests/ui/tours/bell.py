"""The time to end at, the bell, packing away and the next sitting, in both games and on both screens."""

from console.examples import example_session
from console.games import FOLDERS
from console.session import Session
from tests.ui.audience.test_whole_record import LONG, quick_lesson
from tests.ui.driving import TestTime, click, let_time_pass, settle
from tests.ui.tours.audience import caught_up, opened

TYPED = ("Resilience", "Ridge", "Michela", "Filippo", *LONG.split())


def tour(window):
    for game in FOLDERS:
        example = example_session(game).snapshot()
        session = Session.new(example.game.without_names(), TestTime())
        session.enter("play")
        for step in example.history.steps[1:40]:
            session.act(step.action)
        yield from _two_sittings(window, session, game)
    window.go_home()
    window.show_session(quick_lesson(4, 17))
    view = window.view
    yield "whole record", caught_up(opened(view))
    view.bridge.do({"do": "stop", "sure": True})
    view.show_page("debrief")
    yield "short debrief", window
    window.go_home()
    window.show_session(quick_lesson(6, 20, LONG))
    yield "long names", caught_up(opened(window.view))
    window.go_home()
    click(window.home.new_buttons["siep"])
    click(window.page.form.teams.count.buttons["6"])
    window.page.form.teams.heads.setValue(28)
    yield "set-up for 28", window


def _two_sittings(window, session, game):
    window.go_home()
    window.show_session(session)
    view = window.view
    screen = opened(view)
    click(view.clock.agenda_button)
    view.bridge.do({"do": "end-at", "time": "9:20"})
    yield f"{game} agenda", view.drawer
    view.drawer.hide()
    let_time_pass(view, 10 * 60)
    yield f"{game} time is up", window
    view.bridge.do({"do": "extend", "minutes": 15})
    let_time_pass(view, 11 * 60)
    yield f"{game} bell", window
    view.bridge.do({"do": "pack-away"})
    settle()
    yield f"{game} packed", view.drawer
    yield f"{game} packed for the room", caught_up(screen)
    session.time.seconds += 7 * 24 * 3600
    let_time_pass(view, 10)
    yield f"{game} recap", view.drawer
    yield f"{game} recap for the room", caught_up(screen)
