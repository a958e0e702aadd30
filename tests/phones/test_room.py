"""What a seat may know and do, over a real link on loopback."""

import json
from random import Random

import pytest

from console.game import AUDIENCE, FACILITATOR, seat
from console.games import game_class
from console.phones import pages, room
from console.phones.pages import Reader
from console.phones.snapshot import snapshot_of
from console.session import Session
from console.session.commands import AddNote
from console.session.debrief_record import record_of
from tests.phones.rig import hike, search, until
from tests.ui.driving import TestTime

pytestmark = pytest.mark.slow


FORBIDDEN = "This phone may not do that."
MOVED_ON = "The game has moved on. Look again, then try once more."


def skill_of(console, player):
    return next(one.skills[0].id for one in console.bridge.scene.view.characters if one.player == player)


def ask_the_foxes(console):
    """In a quick game, with the first card of each kind that they hold."""
    box = console.session.game.box
    character, tool, place = (next(card for card in box.hands[1] if card in kind) for kind in box.kinds)
    assert console.bridge.do({"do": "suggest", "character": character, "tool": tool, "place": place})
    return character


def test_a_seat_plays_its_own_skill_and_nothing_else(serve, dial):
    console = serve(hike())
    ada, watcher = dial(console.link.join_url).sit(0), dial(console.link.join_url)
    own, other = skill_of(console, 0), skill_of(console, 1)
    for action in (
        {"do": "skill", "card": other},
        {"do": "skill", "card": own, "force": True},
        {"do": "roll", "die": 6},
        {"do": "chance"},
        {"do": "override", "energy": 12},
        {"do": "time-up"},
    ):
        assert ada.act(**action) == FORBIDDEN
    for command in ("undo", "pause", "extend", "start", "restore", "debrief"):
        assert ada.ask(command) == FORBIDDEN
    assert ada.ask("note", note={"text": "Hello"}) == FORBIDDEN
    assert ada.ask("share", on=False) == FORBIDDEN
    assert ada.ask("sit", seat=1) == FORBIDDEN
    assert watcher.act(do="skill", card=own) == FORBIDDEN
    assert watcher.ask("sit", seat=0) == "Somebody has just taken that seat."
    assert console.session.prompt_id == 0
    assert ada.act(do="skill", card=own) is None
    assert console.session.state.skills_used == (own,)


def test_a_skill_cannot_start_the_game(serve, dial):
    console = serve(hike(), "brief")
    refusal = dial(console.link.join_url).sit(0).act(do="skill", card=skill_of(console, 0))
    assert refusal == "The game has not started yet."


def test_only_the_asked_team_chooses_the_card(serve, dial):
    console = serve(search(quick=True))
    owls, foxes = (dial(console.link.join_url).sit(number) for number in (0, 1))
    leader = dial(console.link.offer_pairing()).lead()
    card = ask_the_foxes(console)
    for phone in (owls, leader):
        phone.catch_up(console)
        assert phone.act(do="show", card=card) == phone.act(do="show", card="office") == FORBIDDEN
    foxes.catch_up(console)
    assert foxes.act(do="show", card=card) is None
    until(lambda: "Shown by: Foxes" in owls.page)


def test_a_stale_or_repeated_action_is_refused(serve, dial):
    console = serve(hike())
    leader = dial(console.link.offer_pairing()).lead()
    request = json.dumps({"number": 50, "revision": 0, "body": {"ask": "extend"}})
    assert "refused" not in leader.reply_to(request)
    assert leader.reply_to(request)["refused"] == "That has been sent already."
    assert console.session.clock.left == 50 * 60
    leader.number = 50
    for expected in (None, MOVED_ON):
        assert leader.ask("act", revision=0, action={"do": "end-turn"}) == expected
    assert leader.ask("undo", revision=0) == MOVED_ON
    assert console.session.prompt_id == 1


def test_a_refusal_offers_the_facilitator_its_override_and_leaves_the_console_alone(serve, dial):
    console, shown = serve(hike()), []
    console.bridge.refused.connect(shown.append)
    console.bridge.do({"do": "roll", "die": 1})
    leader = dial(console.link.offer_pairing()).lead()
    assert leader.act(do="move", path=["U", "U"]) == "Only 1 step is allowed."
    assert leader.ask(**leader.replies[-1]["override"]["send"]) is None
    assert (console.session.prompt_id, shown) == (2, [])


def test_a_pairing_code_works_once_and_not_when_covered_or_old(serve, dial, monkeypatch):
    console = serve(hike())
    url = console.link.offer_pairing()
    first = dial(url).lead()
    covered = console.link.offer_pairing()
    console.link.withdraw_pairing()
    late = [dial(url), dial(covered)]
    monkeypatch.setattr(room, "PAIRING_SECONDS", 0)
    for phone in (*late, dial(console.link.offer_pairing())):
        assert "used or too old" in phone.parts["welcome"]["trouble"]
        assert phone.ask("pause") == FORBIDDEN
    monkeypatch.setattr(room, "PAIRING_SECONDS", 300)
    second = dial(console.link.offer_pairing()).lead()
    assert (first.ask("pause"), second.ask("pause")) == (FORBIDDEN, None)


def test_a_team_mate_joins_by_invitation_until_the_seat_is_freed(serve, dial):
    console = serve(search())
    owls, foxes = (dial(console.link.join_url).sit(number) for number in (0, 1))
    invitation = owls.page.partition('"url": "')[2].partition('"')[0]
    mate = dial(invitation)
    assert mate.parts["page"]["who"] == "Owls"
    assert dial(invitation, token=foxes.token).parts["page"]["who"] == "Foxes"
    assert owls.ask("mark", card="office", mark="maybe") is None
    until(lambda: '"mark": "maybe"' in mate.page)
    assert '"mark": "maybe"' not in foxes.page
    console.link.free(0)
    until(lambda: "Take your seat" in mate.page)
    assert "Take your seat" in dial(invitation).page


def test_feedback_is_counted_once_and_only_at_the_close(serve, dial):
    console = serve(hike())
    ada = dial(console.link.join_url).sit(0)
    assert ada.ask("feedback", answers={"heard": "no"}) == FORBIDDEN
    console.bridge.session.enter("debrief")
    console.bridge.tick()
    assert "is not one of" in ada.ask("feedback", answers={"heard": "perhaps"})
    assert ada.ask("feedback", answers={"heard": "no"}) is None
    assert dial(console.link.join_url, token=ada.token).ask("feedback", answers={"heard": "no"}) is not None
    assert record_of(console.session).feedback == {"heard": {"no": 1}}


def all_that_is_sent(console, dial, play):
    """To the first seat, less what is random by design: its token, and its address and invitation."""
    phone = dial(console.link.join_url).sit(0)
    for _step in play(console):
        phone.catch_up(console)
    sent = []
    for message in map(json.loads, phone.heard):
        message.pop("welcome", None)
        for block in message.get("page", {"blocks": [[]]})["blocks"][-1]:
            if isinstance(block, dict) and block["kind"] == "invitation":
                block.update(picture="", url="")
        # Whether the clock also comes by itself is a matter of timing.
        if message.keys() - {"clock"} and (text := json.dumps(message)) not in sent:
            sent.append(text)
    console.close()
    return sent


def test_other_players_secrets_change_no_byte_sent_to_a_hiker(serve, dial, monkeypatch, tmp_path):
    def play(console):
        console.bridge.do(AddNote(text=f"Seed {console.bridge.session.game.setup.seed}"))
        card = console.bridge.scene.view.deck.pile[-1]
        for action in ({"do": "put-on-top", "card": card}, {"do": "roll", "die": 1}, {"do": "move", "path": ["U"]}):
            assert console.bridge.do(action)
            yield

    heard = []
    for seed, roles in ((1, [0, 1, 2, 3, 4]), (2, [0, 4, 3, 2, 1])):
        monkeypatch.setenv("TABLESIDE_HOME", str(tmp_path / str(seed)))
        heard.append(all_that_is_sent(serve(hike(board=["T", "1", "S"], seed=seed, roles=roles)), dial, play))
    assert heard[0] == heard[1]
    assert "Flamingo" in "".join(heard[0])
    assert "Umbrella" not in "".join(heard[0])


def test_other_hands_and_the_envelope_change_no_byte_sent_to_a_team(serve, dial, monkeypatch, tmp_path):
    def play(console):
        box = console.session.game.box
        console.bridge.do({"do": "give-turn", "team": 1})
        yield
        character, tool = (next(card for card in box.hands[2] if card in kind) for kind in box.kinds[:2])
        console.bridge.do({"do": "suggest", "character": character, "tool": tool, "place": box.hands[0][-1]})
        yield
        assert console.bridge.do({"do": "show", "card": character if swap else tool}, by=None)
        yield

    heard = []
    for swap in (False, True):
        monkeypatch.setenv("TABLESIDE_HOME", str(tmp_path / str(swap)))
        heard.append(all_that_is_sent(serve(search(swap, quick=True)), dial, play))
    assert heard[0] == heard[1]
    assert "showed a card" in "".join(heard[0])


def test_the_shared_view_holds_no_note_role_or_secret_word(serve, dial):
    console = serve(hike(board=["T", "1", "S"]))
    console.bridge.do(AddNote(text="MARKER"))
    for action in ({"do": "roll", "die": 1}, {"do": "move", "path": ["U"]}):
        console.bridge.do(action)
    leader = dial(console.link.offer_pairing()).lead()
    assert all(secret in leader.page for secret in ("MARKER", "Umbrella"))
    leader.ask("share", on=True)
    again = dial(console.link.join_url, token=leader.token)
    roles = [one.role.attitude for one in console.bridge.scene.view.characters]
    assert not any(secret in "".join(again.heard) for secret in ("MARKER", "Umbrella", *roles))
    assert again.act(do="score", points=2) is None


@pytest.mark.parametrize(
    "make",
    [
        hike,
        lambda: hike(map=False, mode="mobile", cards="console"),
        search,
        lambda: search(quick=True),
        lambda: game_class("siep")({}),
        lambda: game_class("siep")({"map": False}),
    ],
)
def test_every_page_can_be_built_and_the_facilitator_always_has_a_way_on(make):
    leads = [Reader("en", facilitator=True, chose_language=True, sharing=sharing) for sharing in (False, True)]
    readers = [*leads, Reader("en", watching=True), Reader("en", 1)]
    assert [one.viewer for one in readers] == [FACILITATOR, AUDIENCE, AUDIENCE, seat(1)]
    for seed in range(3):
        session, random = Session.new(make(), TestTime()), Random(seed)
        session.enter("play")
        assert json.dumps(pages.fixed_part(session.position()))
        for _step in range(80):
            built = [pages.packed_page(snapshot_of(session), reader) for reader in readers]
            if session.clock.game_over:
                break
            for page in built[:2]:
                assert '"action":' in "".join(
                    one for one in page.blocks[0] if '"kind":"now"' in one or "targets" in one
                )
            session.act(session.game.random_action(session.state, random))
