"""Phones that are connected while the facilitator changes the set-up in the real window."""

import pytest

from tests.phones.rig import LOOPBACK, until
from tests.ui.driving import RIDGE, click, press, settle
from ui.shell.main_window import MainWindow


@pytest.fixture
def window(qtbot, monkeypatch):
    monkeypatch.setattr("console.phones.host.USUAL_PORT", 0)
    made = MainWindow()
    qtbot.addWidget(made)
    made.show()
    yield made
    made.close()


def switched_on(window):
    settle()
    press(window, "Continue to the brief")
    window.view.sharing.phones.switch_on(LOOPBACK)
    return window.view.sharing.phones.join_url


def standings(window):
    return [one.standing for one in window.view.sharing.phones.presence.seats]


def test_phones_move_up_with_their_players_and_an_absentees_phone_loses_its_cards(window, dial):
    window.set_up(RIDGE)
    for field, name in zip(window.page.form.names, ("Ada", "Bo", "Cy", "Dee", "Eli"), strict=True):
        field.setText(name)
    url = switched_on(window)
    bo, eli = dial(url).sit(1), dial(url).sit(4)
    box = window.view.bridge.game.box
    his, hers = (box.pack.roles[box.roles[box.holders.index(seat)]].attitude for seat in (1, 4))
    assert his in bo.page
    press(window, "Set up")
    click(window.page.form.away_buttons[1])
    window.page.form.names[3].setText("Elli")
    press(window, "Keep the changes")
    until(lambda: "Elli" in eli.page and his not in bo.page)
    until(lambda: standings(window) == ["free", "free", "free", "here"])
    assert hers in eli.page
    assert window.view.sharing.phones.join_url == url
    window.view.bridge.act({"do": "roll", "die": 3})
    eli.catch_up(window.view)


def test_a_new_deal_reaches_the_phones_that_sit_and_a_new_team_can_join(window, dial):
    window.set_up("siep")
    url = switched_on(window)
    fox, leader = dial(url).sit(0), dial(window.view.sharing.phones.offer_pairing()).lead()
    before = fox.page
    press(window, "Set up")
    click(window.page.form.teams.count.buttons["5"])
    press(window, "Keep the changes")
    press(window, "Change it anyway")
    fox.catch_up(window.view)
    assert ("Team Owl" in before, "Team Owl" in fox.page) == (False, True)
    dial(url).sit(4)
    until(lambda: standings(window) == ["here", "free", "free", "free", "here"])
    assert "The group is here" in leader.page
    assert leader.act(do="begin") is None
    assert not window.view.session.clock.waiting
