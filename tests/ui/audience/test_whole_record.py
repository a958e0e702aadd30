from random import Random

import pytest

from console.game import FACILITATOR
from console.games import game_class
from console.games.siep.rules.box import deal
from console.games.siep.rules.pack import shipped
from console.packs import shipped_pack
from console.session import Session
from tests.ui.driving import TestTime
from ui.audience.pieces import Live
from ui.audience.record import Asked

LONG = "{} of the pastoral support team"


def quick_lesson(teams, hypotheses, title="{}", **setup):
    pack, random = shipped_pack("siep"), Random(3)
    for card in (*pack["characters"], *pack["tools"], *pack["places"]):
        card["title"] = title.format(card["title"])
    dealt = deal(shipped(), [one.id for one in shipped().characters[:teams]], random)
    session = Session.new(game_class("siep")({**dealt, "quick": True, "animal_teams": True, **setup}, pack), TestTime())
    session.enter("play")
    for _number in range(hypotheses):
        if session.state.awaiting != "act":
            session.act(session.game.prompt(session.state, FACILITATOR).options[0].action)
        named = zip(("character", "tool", "place"), map(random.choice, session.game.box.kinds), strict=True)
        session.act({"do": "suggest", **dict(named)})
    return session


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768)])
@pytest.mark.parametrize(
    ("teams", "hypotheses", "title", "smallest"), [(4, 17, "{}", 18), (6, 31, "{}", 13), (4, 17, LONG, 11)]
)
def test_the_quick_variant_shows_every_choice_and_row_and_no_board(open_room, size, teams, hypotheses, title, smallest):
    room = open_room(session=quick_lesson(teams, hypotheses, title))
    room.screen.resize(*size)
    words, box = room.words.replace("\xa0", " "), room.session.game.box
    pieces = [piece for _box, piece in room.screen.slide]
    rows = [one for one in pieces if isinstance(one, Asked)]
    assert [one.row.number for one in rows] == list(range(1, hypotheses + 1))
    assert rows[0].fit.size >= smallest
    assert all(box.title(card) in words for card in box.cards)
    assert not room.screen.is_clipped()
    assert not any(isinstance(one, Live) for one in pieces)


def test_a_class_that_packs_away_is_shown_where_to_get_help_and_no_card_of_a_hand(open_room):
    session = quick_lesson(4, 0, adult="Ms Kay", helpline="116 111")
    session.do({"do": "pack-away"})
    room = open_room(session=session)
    assert "You can talk to: Ms Kay · A helpline: 116 111" in room.words
    assert "Envelope 4" in room.words
    assert not any(session.game.box.title(card) in room.words for card in session.game.box.cards)
    assert not room.screen.is_clipped()
