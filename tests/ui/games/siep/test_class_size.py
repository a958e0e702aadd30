import pytest

from tests.ui.driving import click, visible_text


@pytest.fixture
def form(window):
    click(window.home.new_buttons["siep"])
    return window.page.form


def test_a_lesson_for_28_fits_45_minutes_with_its_seating(window, form):
    form.teams.seat([[f"Pupil {team}{letter}" for letter in "abcdefg"] for team in range(4)])
    assert "6 minutes for seating" in visible_text(form)
    assert "13 to brief, 18 to play, 14 to debrief." in visible_text(form)
    assert "past the bell" not in visible_text(form)
    click(window.page.continue_button)
    agenda = window.view.session.game.agenda
    assert (agenda.brief, agenda.play, agenda.debrief, agenda.total) == (13, 18, 14, 45)


def test_more_tables_are_advised_past_18_pupils(form):
    form.teams.heads.setValue(18)
    assert not form.split_button.isVisible()
    form.teams.heads.setValue(19)
    assert "Past 18 pupils at a table, some only watch." in visible_text(form)
    assert (form.split_button.isVisible(), form.split_button.text()) == (True, "Split into 2 tables")


def test_minutes_of_play_that_were_typed_stay_and_are_warned_of(form):
    form.minutes.setValue(21)
    form.teams.heads.setValue(28)
    assert "13 to brief, 21 to play, 14 to debrief. That runs past the bell." in visible_text(form)
