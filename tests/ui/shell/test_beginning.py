import pytest

from console.games import FOLDERS, game_class
from console.session import Session
from tests.ui.driving import RIDGE, TestTime, click, key, let_time_pass, press, settle


def prepared(window, game_id=RIDGE):
    session = Session.new(game_class(game_id)({}), TestTime())
    session.save_in_library()
    window.show_session(session)
    settle()
    return window.view


@pytest.mark.parametrize("game_id", FOLDERS)
def test_no_clock_runs_until_the_facilitator_begins(window, game_id):
    view = prepared(window, game_id)
    clock, shown = view.session.clock, view.clock.digits.text()
    let_time_pass(view, 600)
    assert (view.clock.digits.text(), view.clock.caption.text(), clock.time_together) == (shown, "brief, not begun", 0)
    press(view, "The group is here")
    let_time_pass(view, 60)
    key(window, "p")
    let_time_pass(view, 60)
    click(view.clock.pause_button)
    let_time_pass(view, 30)
    assert (clock.state.stage, clock.time_together, clock.state.played) == ("brief", 90, 0)


@pytest.mark.parametrize(("moves", "stage", "played"), [(0, "brief", 0), (1, "play", 120)])
def test_a_clock_that_was_only_tried_out_is_fresh_two_days_later(window, moves, stage, played):
    view = prepared(window)
    press(view, "Start the game")
    let_time_pass(view, 120)
    for _move in range(moves):
        view.bridge.act({"do": "roll", "die": 3})
    time, path = view.session.time, view.session.journal.path
    window.go_home()
    time.seconds += 48 * 3600
    window.show_session(Session.open(path, time))
    clock = window.view.session.clock.state
    assert (clock.stage, clock.played, bool(clock.gap)) == (stage, played, bool(moves))
