from datetime import UTC, datetime, timedelta

import pytest

from console.game import TIME_UP
from console.games.ridge.game import Ridge
from console.session import Session
from console.session.clock import Time
from console.session.timeline import timeline


class Laptop(Time):
    def __init__(self):
        self.seconds = 0.0
        self.shown = datetime(2026, 3, 28, 23, 50, tzinfo=UTC)

    def steady(self):
        return self.seconds

    def wall(self):
        return self.shown

    def sleep(self, minutes):
        self.seconds += minutes * 60
        self.shown += timedelta(minutes=minutes)


def run(session, minutes):
    """Lets time pass with the laptop awake, and counts the reminders."""
    reminders = 0
    for _ in range(minutes * 2):
        session.time.sleep(0.5)
        reminders += session.tick()
    return reminders


def reopened(session, after_minutes=0):
    session.close()
    session.time.sleep(after_minutes)
    return Session.open(session.journal.path, session.time)


@pytest.fixture
def session():
    session = Session.new(Ridge({}), Laptop())
    session.enter("play")
    return session


def test_the_game_clock_runs_only_in_play_and_the_agenda_always():
    session = Session.new(Ridge({}), Laptop())
    run(session, 10)
    session.enter("play")
    run(session, 5)
    session.pause(True)
    run(session, 3)
    assert (session.clock.left, session.clock.session_left) == (40 * 60, 102 * 60)


def test_the_clock_stops_with_the_game_and_undo_starts_it_again(session):
    session.act(TIME_UP)
    run(session, 5)
    session.undo()
    run(session, 1)
    assert session.clock.left == 44 * 60


@pytest.mark.parametrize(("counts", "left"), [(True, 35), (False, 45)])
def test_after_sleep_the_facilitator_says_whether_the_gap_counts(session, counts, left):
    session.time.sleep(10)
    session.tick()
    assert (session.clock.state.gap, session.clock.left) == (600, 45 * 60)
    session.settle_gap(counts=counts)
    assert (session.clock.state.gap, session.clock.left) == (0, left * 60)


def test_a_gap_counts_even_when_the_clock_was_paused_before_the_answer(session):
    session.time.sleep(10)
    session.pause(True)
    session.settle_gap(counts=True)
    assert session.clock.left == 35 * 60


def test_a_gap_that_is_answered_twice_is_logged_once(session):
    session.time.sleep(10)
    session.tick()
    session.settle_gap(counts=True)
    session.settle_gap(counts=True)
    assert [item.text for item in timeline(session)] == ["A break of 10:00 was counted"]


def test_sleep_in_a_pause_asks_nothing(session):
    session.pause(True)
    session.time.sleep(10)
    session.pause(False)
    assert (session.clock.state.gap, session.clock.left) == (0, 45 * 60)


def test_reminders_missed_in_sleep_come_as_one(session):
    session.time.sleep(32)
    assert not session.tick()
    session.settle_gap(counts=True)
    assert run(session, 2) == 1


@pytest.mark.parametrize("hours", [-1, 1])
def test_midnight_and_a_clock_change_alter_neither_time_left_nor_the_order_of_notes(session, hours):
    session.add_note(text="first")
    run(session, 12)
    session.add_note(text="second")
    session.time.shown += timedelta(hours=hours)
    run(session, 1)
    session.add_note(text="third")
    assert (session.clock.left, session.clock.state.gap) == (32 * 60, 0)
    assert [(item.text, item.at) for item in timeline(session)] == [("first", 0), ("second", 720), ("third", 780)]


def test_each_reminder_comes_once_across_undo_and_reopening_and_again_after_more_time(session, tmp_path):
    session.act({"do": "roll", "die": 1})
    assert run(session, 16) == 1
    session.save_as(tmp_path / "game.tableside")
    session.undo()
    session = reopened(session)
    assert run(session, 1) == 0
    session.extend(5)
    assert (run(session, 2), run(session, 1)) == (0, 1)
    assert run(session, 30) == 2
    assert session.clock.time_is_up
    session.close()


def test_a_reminder_set_for_a_time_already_past_stays_quiet(session):
    run(session, 10)
    session.set_reminders([40, 33])
    assert (run(session, 1), run(session, 1)) == (0, 1)


def test_time_spent_closed_is_a_gap_too(session, tmp_path):
    run(session, 2)
    session.save_as(tmp_path / "game.tableside")
    session = reopened(session, after_minutes=20)
    assert (session.clock.state.gap, session.clock.left) == (1200, 43 * 60)
    session.close()


def test_a_crash_takes_only_seconds_off_a_clock_that_merely_ran(session, tmp_path):
    session.save_as(tmp_path / "game.tableside")
    run(session, 2)
    assert Session.open(tmp_path / "game.tableside", read_only=True).clock.left == 43 * 60
    session.close()


def test_extra_minutes_count_from_when_they_are_given(session):
    run(session, 48)
    session.extend(5)
    assert session.clock.left == 300
