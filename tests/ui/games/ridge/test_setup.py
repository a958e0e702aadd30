import pytest

from console.games.ridge.own_box import RidgeBox
from console.report.sections import house_rules
from tests.ui.driving import RIDGE, click, press


@pytest.fixture
def form(window):
    click(window.home.new_buttons[RIDGE])
    return window.page.form


def test_house_rules_are_folded_away_and_reach_the_report(window, form):
    assert not form.rules.isVisible()
    click(form.rules_button)
    for key, value in {"minutes": 30, "energy": 9, "motivation": 3, "landmarks_needed": 2}.items():
        form.rules.numbers[key].setValue(value)
    form.rules.waive_any.click()
    click(form.rules_button)
    assert form.rules_button.text() == "House rules: 5 changes"
    press(window, "Continue to the brief")
    session = window.view.session
    assert session.game.agenda.play == 30
    listed = repr(house_rules(session.game.story(session.history.steps).house_rules))
    for words in ("30 minutes", "Energy began at 9", "Motivation began at 3", "2 landmarks", "could be waived"):
        assert words in listed


def test_untouched_rules_follow_the_rest_of_the_form(form):
    click(form.rules_button)
    at_the_table = form.rules.numbers["minutes"].value()
    form.rules.numbers["energy"].setValue(11)
    click(form.mode.buttons["online"])
    form.use_box(RidgeBox(bars={"top": 10, "start": 4, "red_up_to": 2, "green_from": 8}))
    click(form.board.buttons["box"])
    assert form.rules.numbers["minutes"].value() != at_the_table
    assert form.rules.numbers["motivation"].value() == 4
    assert form.rules.differences() == {"energy": 10}
    press(form, "Back to the usual rules")
    assert form.rules.differences() == {}
