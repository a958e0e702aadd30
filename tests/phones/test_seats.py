"""What a seat's phone shows in a workshop, and what it leaves out."""

import json

import pytest

from console.games import game_class
from console.session.room_brief import room_brief
from tests.phones.rig import hike, search, until
from tests.phones.test_keepers import play
from tests.phones.test_workshop import host_of, other_hike
from tests.ui.driving import visible_text
from ui.phones.panel import PhonesPanel


def tabs(phone):
    return [tab["id"] for tab in phone.parts["page"]["tabs"]]


def test_a_card_that_the_host_was_shown_is_only_on_their_own_tab(serve, dial):
    console = serve(search(quick=True), further=[search(quick=True)])
    host, foxes = host_of(console, dial, 0, 0), dial(console.link.table_url(0)).sit(1)
    box = console.session.game.box
    card = next(one for one in box.hands[1] if one in box.kinds[2])
    play(console, host, {"do": "suggest", "character": box.envelope[0], "tool": box.envelope[1], "place": card})
    play(console, foxes, {"do": "show", "card": card})
    page = host.shows("Shown by: Foxes").parts["page"]
    board, own = page["tabs"][:2]
    assert "Shown by" not in json.dumps([page["notices"], board])
    assert "For Owls only" in json.dumps(board["blocks"][0])
    assert own["blocks"][0]["title"] == box.title(card)


@pytest.mark.parametrize(("game", "own"), [(hike, "cards"), (search, "hand")])
def test_a_table_on_paper_has_the_consoles_deal_only_if_it_began_with_it(serve, dial, game, own):
    console = serve(game(), further=[game(), game()])
    panel, seats = PhonesPanel(console.link), len(console.session.game.names)
    panel.show()
    assert console.bridge.do({"do": "roll", **({"die": 1} if game is hike else {"dice": [1, 2]})}, table=2)
    for table in (1, 2):
        assert console.bridge.do({"do": "keep-table", "way": "paper"}, table=table)
    assert console.link.status() == f"0 of {seats} phones"
    assert "Table 2 · On paper" in visible_text(panel)
    fresh, begun = (dial(console.link.table_url(table)).sit(0) for table in (1, 2))
    assert tabs(fresh.shows("Play with the printed cards")) == ["table", "more"]
    assert own in tabs(begun)
    until(lambda: console.link.status() == f"2 of {seats + 2} phones")
    assert fresh.act(do="call") is fresh.ask("leave") is None
    until(lambda: console.link.status() == f"1 of {seats + 1} phones")
    panel.close()


def test_pupils_find_their_table_by_their_own_names(serve, dial):
    setup = search().setup.model_dump()
    members = (["Ann", "Ben"], ["Cat"], [])
    teams = [{**team, "members": names} for team, names in zip(setup["teams"], members, strict=True)]
    console = serve(game_class("siep")({**setup, "teams": teams}), further=[search()])
    dial(console.link.join_url).shows("Ann, Ben, Cat, <b>Bears</b>").shows("Owls, Foxes")
    slide = next(one for one in room_brief(console.session) if one.about_players)
    assert [one.text for one in slide.cards[0].body] == ["Owls · Ann, Ben", "Foxes · Cat", "<b>Bears</b>"]


def test_the_message_goes_when_the_debrief_begins(serve, dial):
    console = serve(hike(), further=[other_hike()])
    phone, leader = dial(console.link.table_url(0)).sit(0), dial(console.link.offer_pairing()).lead()
    assert console.bridge.do({"do": "message", "text": "Coffee"})
    assert console.bridge.do({"do": "end-all", "sure": True})
    assert "Coffee" in phone.shows("While you wait").page
    assert console.bridge.do({"do": "show-page", "page": "debrief"})
    until(lambda: "Coffee" not in phone.page + leader.page)
