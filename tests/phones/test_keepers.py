"""What whoever keeps a table cannot take back."""

import pytest

from tests.phones.rig import hike, search, until
from tests.phones.test_workshop import colleague_of, host_of, moves, other_hike

ENDED = "Only the facilitator can take this game up again."
SECRET = "That showed a secret, so only the facilitator can undo it."


def play(console, phone, *actions):
    for action in actions:
        phone.catch_up(console)
        assert phone.act(**action) is None, action
    phone.catch_up(console)


@pytest.mark.parametrize("keeper_of", [host_of, colleague_of])
@pytest.mark.parametrize("ending", ["stop", "time-up", "end-all"])
def test_an_ending_from_the_facilitator_or_the_clock_stands(serve, dial, keeper_of, ending):
    console = serve(hike(), further=[other_hike()])
    keeper = keeper_of(console, dial, 0)
    assert console.bridge.do({"do": ending, "sure": True})
    keeper.shows("While you wait")
    assert not any(f'"do": "{do}"' in keeper.page for do in ("undo", "play-on"))
    assert keeper.act(do="undo") == ENDED
    assert keeper.act(do="play-on") is not None
    assert console.session.tables[0].over
    assert console.bridge.do({"do": "undo"})


def test_a_tables_own_stop_is_taken_back_until_the_room_is_over(serve, dial):
    console = serve(hike(), further=[other_hike()])
    mira = colleague_of(console, dial, 0)
    play(console, mira, {"do": "stop", "sure": True})
    play(console, mira.shows("Take up the game again"), {"do": "undo"}, {"do": "redo"})
    assert console.bridge.do({"do": "end-all", "sure": True})
    until(lambda: "Take up the game again" not in mira.page)
    assert mira.act(do="undo") == ENDED


def test_a_lost_game_is_played_on_until_the_room_is_over(serve, dial):
    console = serve(hike(board=["T", "S"]), further=[other_hike()])
    host = host_of(console, dial, 0)
    play(console, host, {"do": "roll", "die": 1}, {"do": "move", "path": ["U"], "force": True, "sure": True})
    play(console, host.shows("Play on"), {"do": "play-on"}, {"do": "undo"})
    assert console.bridge.do({"do": "end-all", "sure": True})
    until(lambda: "Play on" not in host.page)
    assert [host.act(do=do) for do in ("play-on", "undo", "redo")] == [ENDED] * 3


@pytest.mark.parametrize("secret", ["shown", "printed", "nobody", "deduced"])
def test_a_host_cannot_undo_what_showed_a_secret(serve, dial, secret):
    console = serve(search(quick=True), further=[search(quick=True)])
    host, box = host_of(console, dial, 0, 1), console.session.game.box
    card = next(one for one in box.hands[1] if one in box.kinds[2])
    asking = {"do": "suggest", "character": box.envelope[0], "tool": box.envelope[1], "place": card}
    play(console, host, asking, {"do": "undo"})
    telling = {
        "shown": [asking, {"do": "show", "card": card}],
        "printed": [asking, {"do": "answer", "team": 1}],
        "nobody": [{**asking, "place": box.envelope[2]}],
        "deduced": [{**asking, "do": "deduce"}],
    }[secret]
    play(console, host, *telling)
    assert host.parts["page"]["tools"][0]["action"] == {"do": "undo"}
    assert host.act(do="undo") == SECRET
    play(console, colleague_of(console, dial, 0), {"do": "undo"})
    assert moves(console) == [len(telling) - 1, 0]


def test_a_host_cannot_choose_again_at_monster_rocks(serve, dial):
    console = serve(hike(board=["T", "4", "S"]), further=[other_hike()])
    host = host_of(console, dial, 0)
    play(console, host, {"do": "roll", "die": 1}, {"do": "move", "path": ["U"]}, {"do": "undo"}, {"do": "redo"})
    play(console, host, {"do": "choose", "option": "stay"})
    assert host.act(do="undo") == SECRET
