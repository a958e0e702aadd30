import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from console.games import game_class
from console.printing.packing_away import packing_sheet
from console.report.sections import subtitle
from console.session import Session
from console.storage.library import new_session_path, read_cover
from tests.ui.driving import RIDGE, TestTime, answer_file_dialog, click, let_time_pass, press, settle, visible_text
from tests.ui.games.siep.lesson import ENVELOPE, HANDS, NAMES
from ui.pages.home import session_progress

pytestmark = pytest.mark.slow


def end_at(view, typed):
    if not view.drawer.shows("agenda"):
        click(view.clock.agenda_button)
    bell = view.drawer.contents["agenda"].bell
    bell.time.setText(typed)
    QTest.keyClick(bell.time, Qt.Key.Key_Return)
    return bell.effect.text()


def lesson(hands=HANDS, envelope=ENVELOPE, **setup):
    teams = [{"character": one, "name": name, "hand": hands[one]} for one, name in zip(hands, NAMES, strict=True)]
    return Session.new(game_class("siep")({"teams": teams, "envelope": envelope, **setup}), TestTime(), group="7B")


def test_a_time_to_end_at_cuts_the_game_and_says_what_is_left_for_the_debrief(playing):
    assert "time of day" in end_at(playing, "soon")
    assert "has passed" in end_at(playing, "8:00")
    assert end_at(playing, "10.05") == "The game ends in time for 30 minutes of debrief."
    assert playing.clock.digits.text() == "35:00"
    press(playing, "+5 min")
    assert "That leaves the debrief only 25 minutes." in visible_text(playing)
    assert "0:00 of 25:00" in visible_text(playing)
    assert end_at(playing, "10:30") == "It fits, with 20 minutes to spare."
    end_at(playing, "")
    assert playing.session.clock.state.bell is None


def test_a_lesson_is_packed_away_at_the_bell_and_goes_on_a_week_later(window, qtbot, tmp_path):
    first = lesson()
    first.save_as(path := new_session_path("siep", first.details.started))
    first.do({"do": "roll", "dice": [3, 4]})
    window.show_session(first)
    let_time_pass(window.view, 22 * 60)
    press(window.view, "Continue next time")
    shown = visible_text(window.view.drawer)
    assert "They have rolled 7" in shown
    assert "Envelope 2, Foxes" in shown
    assert not window.view.notices.says("time-up")
    answer_file_dialog(tmp_path / "sheet.pdf")
    press(window.view, "Save the sheet to print…")
    qtbot.waitUntil((tmp_path / "sheet.pdf").exists, timeout=60_000)
    press(window.view, "Home")
    assert session_progress(read_cover(path)) == "To be continued"

    first.time.seconds += 7 * 24 * 3600
    window.show_session(Session.open(path, first.time))
    settle()
    view = window.view
    assert "The story so far" in visible_text(view.drawer)
    assert not view.notices.says("gap")
    press(view.drawer, "Close")
    press(view.notices, "Begin the next sitting")
    let_time_pass(view, 60)
    assert view.clock.digits.text() == "21:00"
    assert not view.notices.isVisible()
    assert "2 March 2026 and 9 March 2026 · 2 sittings" in subtitle(view.session, "")
    press(view, "Home")
    assert session_progress(read_cover(path)) == "In play, turn 1 · 2 sittings"


def test_a_hike_that_was_packed_away_by_a_slip_plays_on(playing):
    let_time_pass(playing, 60)
    click(playing.clock.agenda_button)
    press(playing, "Continue next time")
    assert "Envelope 3, Cy" in visible_text(playing.drawer)
    press(playing.drawer, "Play on after all")
    assert not playing.drawer.isVisible()
    assert (playing.clock.digits.text(), playing.session.clock.running) == ("44:00", True)


def test_the_sheet_is_the_same_whatever_was_dealt():
    swapped = {**HANDS, "friend": [*HANDS["coach"][1:], "support-plan"], "coach": HANDS["friend"]}
    assert packing_sheet(lesson()) == packing_sheet(lesson(swapped, ["head-teacher", "helpline", "classroom"]))


@pytest.mark.parametrize(("game", "setup"), [("siep", {"map": False}), (RIDGE, {"map": False})])
def test_a_board_that_the_console_does_not_see_gets_blanks(game, setup):
    sheet = packing_sheet(Session.new(game_class(game)(setup)))
    assert sheet.board is None
    assert sheet.lists[1].lines[1].endswith("____")


def test_the_bell_is_announced_even_when_added_time_runs_past_it(playing):
    end_at(playing, "9:04")
    let_time_pass(playing, 120)
    assert playing.notices.says("time-up") == "Time is up. 2 minutes are left until 09:04."
    press(playing.notices, "Add 5 min")
    let_time_pass(playing, 110)
    assert not playing.notices.says("bell")
    let_time_pass(playing, 20)
    assert playing.notices.says("bell") == "The session was to end at 09:04."
    press(playing.notices, "End the game")
    assert playing.session.game.summary(playing.session.state)["outcome"] == "stopped"
    assert not playing.notices.says("bell")


def test_the_next_sitting_begins_with_a_time_of_its_own_to_end_at(playing):
    click(playing.clock.agenda_button)
    press(playing, "Continue next time")
    playing.session.time.seconds += 24 * 3600
    playing.bridge.tick()
    settle()
    panel = playing.drawer.contents["packing"]
    panel.end_time.setText("8:00")
    click(panel.begin_button)
    assert "08:00 has passed" in visible_text(panel)
    assert playing.session.clock.state.packed
    panel.end_time.setText("10:00")
    click(panel.begin_button)
    assert (playing.clock.digits.text(), playing.session.clock.running) == ("30:00", True)


def test_a_double_lesson_that_ran_late_takes_the_short_debrief_and_keeps_its_order(window):
    window.show_session(session := lesson(lesson=90))
    view = window.view
    session.enter("play")
    view.show_page("debrief")
    rail = view.pages["debrief"].rail

    def third():
        settle()
        return sorted(rail.rows, key=lambda part: rail.rows[part].y())[2]

    assert third() == "happened"
    view.show_page("play")
    end_at(view, "9:14")
    view.bridge.do({"do": "stop", "sure": True})
    view.show_page("debrief")
    assert (third(), rail.rows["theme/signs"].figure.text()) == ("theme/signs", "3 min")
    click(view.pages["debrief"].next)
    click(rail.more)
    click(rail.more)
    assert third() == "theme/signs"


def test_a_game_that_was_only_closed_at_the_bell_can_still_go_on_as_a_next_sitting(playing):
    playing.bridge.do({"do": "roll", "die": 3})
    let_time_pass(playing, 600)
    playing.session.time.seconds += 7 * 24 * 3600
    playing.bridge.tick()
    press(playing.notices, "This is the next sitting")
    assert "The story so far" in visible_text(playing.drawer)
    press(playing.drawer, "Begin the next sitting")
    assert (playing.clock.digits.text(), playing.session.clock.state.played) == ("45:00", 600)
    assert not playing.notices.says("gap")
