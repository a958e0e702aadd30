"""A class in which only some teams have a phone."""

import pytest

from console.game import AUDIENCE
from console.session import Session
from tests.phones.rig import LOOPBACK, search, until
from tests.phones.test_scenes import deduce_wrongly
from tests.ui.audience.conftest import open_room  # noqa: F401
from tests.ui.conftest import open_window, window  # noqa: F401
from tests.ui.driving import TestTime, visible_text
from tests.ui.games.siep.lesson import keys

WAITS = "Play waits while this team looks at the laptop: Owls"


class Lesson:
    """The Owls have asked, and the Foxes must show."""

    def __init__(self, room, dial, seats):
        self.room, self.link, self.table = room, room.view.sharing.phones, room.view.pages["play"].table
        self.link.switch_on(LOOPBACK)
        self.leader = dial(self.link.offer_pairing()).lead()
        self.phones = {number: dial(self.link.join_url).sit(number) for number in seats}
        until(lambda: room.session.position().props.phones == set(seats))
        box = room.session.game.box
        self.card = next(one for one in box.hands[1] if one in box.kinds[2])
        room.act(do="suggest", character=box.envelope[0], tool=box.envelope[1], place=self.card)

    @property
    def now(self):
        return visible_text(self.table.now)

    def show_by_phone(self):
        self.phones[1].catch_up(self.room)
        assert self.phones[1].act(do="show", card=self.card) is None


@pytest.fixture
def lesson(open_room, dial):  # noqa: F811
    game = search(quick=True, turn_seconds=60)
    return lambda *seats: Lesson(open_room(session=Session.new(game, TestTime())), dial, seats)


@pytest.mark.parametrize("goes_on_by", ["laptop", "phone"])
def test_a_card_shown_by_phone_waits_on_the_laptop_for_an_asker_without_one(lesson, goes_on_by):
    class_ = lesson(1)
    room = class_.room
    assert "Foxes: the card is chosen on their phone." in class_.now
    assert "Hand the laptop over" not in class_.now
    class_.show_by_phone()
    assert WAITS in class_.now
    assert WAITS in room.words
    until(lambda: WAITS in class_.leader.page and WAITS in class_.phones[1].page)
    assert '"do": "suggest"' not in class_.leader.page
    assert room.session.scene(AUDIENCE).turn_timer.since is None
    room.session.time.seconds += 20
    if goes_on_by == "laptop":
        keys(class_.table, "l↑⏎↩")
    else:
        assert class_.leader.act(do="looked") is None
    until(lambda: '"do": "suggest"' in class_.leader.page)
    assert WAITS not in class_.now + room.words
    assert room.session.scene(AUDIENCE).turn_timer.since == room.session.clock.state.played


def test_an_asker_with_a_phone_needs_no_hand_over_even_if_it_then_falls_asleep(lesson):
    class_ = lesson(0)
    until(lambda: "Foxes: the card is chosen on the laptop." in class_.leader.page)
    keys(class_.table, "l↑1↩")
    until(lambda: '"name": "shown"' in class_.phones[0].page)
    class_.phones[0].hang_up()
    until(lambda: not class_.room.session.position().props.phones)
    assert "Hand the laptop over" not in class_.now


def test_phones_are_told_when_they_are_switched_off(lesson):
    class_ = lesson(0)
    class_.link.switch_off()
    until(lambda: class_.phones[0].parts.get("farewell") == "The facilitator has switched phones off.")
    assert not class_.room.session.position().props.phones


def test_once_the_cards_are_turned_the_projector_says_that_the_envelope_is_open(open_room):  # noqa: F811
    room = open_room(session=Session.new(search(quick=True), TestTime()))
    deduce_wrongly(room)
    assert "Out, still shows" in room.words
    room.act(do="time-up")
    assert "the class opens the envelope" in room.words
    for _card in range(3):
        room.act(do="reveal")
    assert "The envelope is open" in room.words
    assert not [words for words in ("opens the envelope", "still shows") if words in room.words]
