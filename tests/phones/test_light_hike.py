"""The light hike on the facilitator's phone, in real Chromium."""

import pytest

from tests.phones.browsing import look, see, tap
from tests.phones.rig import hike
from tests.phones.test_pages import lead, now, turn_to

pytestmark = pytest.mark.browser


def test_a_turn_is_one_tap_and_printed_cards_are_entered(serve, browser):
    console = serve(hike(light=True, box=True))

    def story():
        phone = lead(browser, console)
        look(phone, "light-turn")
        now(phone).get_by_role("button", name="Energy").first.tap()
        see(phone, "Turn 2")
        tap(phone, "Another card…")
        phone.get_by_label("Title").fill("Rockfall")
        phone.get_by_role("combobox", name="Motivation").select_option(label="−2")
        look(phone, "new-event")
        tap(phone, "Play this card")
        see(phone, "−2 Motivation")
        turn_to(phone, "Skills")
        tap(phone, "Play a skill from the box…")
        phone.get_by_role("combobox", name="Energy").select_option(label="+3")
        tap(phone, "Play this card")
        see(phone, "+3 Energy")

    browser.play(story)
    state = console.session.state
    assert (state.energy, state.motivation, state.learnt.events[0].title) == (9, 5, "Rockfall")
