"""A phone is shown its viewer's scene and is judged as the window is, over a real link on loopback."""

import json
from random import Random

import pytest

from console.game.blocks import Button, Secret, Text, within
from console.games import game_class
from console.phones import pages
from console.phones.pages import Reader
from console.phones.snapshot import snapshot_of
from console.session import Session
from console.session.commands import RenameInStory
from console.session.debrief_record import record_of
from console.session.scenes import scene_of
from tests.phones.rig import hike, search, until
from tests.ui.driving import TestTime
from ui.phones.panel import PhonesPanel


def leader_of(console, dial):
    return dial(console.link.offer_pairing()).lead()


def watcher_of(console, dial):
    watcher = dial(console.link.join_url)
    watcher.ask("watch", on=True)
    until(lambda: len(watcher.parts["page"]["tabs"]) > 1)
    return watcher


def tab_text(phone, name=None):
    tab = next(one for one in phone.parts["page"]["tabs"] if name in (None, one["id"]))
    return json.dumps(tab["blocks"], ensure_ascii=False)


def reach(console):
    assert console.bridge.do({"do": "roll", "die": 1})
    assert console.bridge.do({"do": "move", "path": ["U"]})
    return console.bridge.scene.view.landmark_reached


def deduce_wrongly(console):
    box = console.session.game.box
    wrong = [next(card for card in kind if card not in box.envelope) for kind in box.kinds]
    assert console.bridge.do({"do": "deduce", **dict(zip(("character", "tool", "place"), wrong, strict=True))})


def test_every_phones_first_page_has_a_landmarks_steps_and_timer_and_only_its_leader_the_card(serve, dial):
    console = serve(hike(board=["T", "1", "S"]))
    landmark, shared = reach(console), leader_of(console, dial)
    shared.ask("share", on=True)
    until(lambda: "Shared view" in shared.page)
    leads, other = (dial(console.link.join_url).sit((landmark.player + n) % 5) for n in (0, 1))
    for phone in (leads, other, watcher_of(console, dial), shared):
        first = tab_text(phone)
        assert all(step in first for step, _seconds in landmark.card.guide)
        assert '"kind": "timer"' in first
        assert (landmark.card.secrets[0][0] in phone.page) == (phone is leads)


def test_the_rules_hold_no_landmarks_consequences(serve, dial):
    console = serve(hike())
    consequences = [one.card.result for one in console.bridge.scene.view.landmarks if one.card.role_play]
    assert consequences
    for phone in (dial(console.link.join_url).sit(0), watcher_of(console, dial), leader_of(console, dial)):
        rules = [one["text"] for fold in phone.parts["fixed"]["rules"]["body"] for one in fold.get("body", ())]
        assert rules
        assert not any(secret in rule for secret in consequences for rule in rules)


def test_secret_words_are_in_the_groups_language(serve, dial):
    console = serve(hike(board=["T", "1", "S"]), language="pl")
    phone = dial(console.link.join_url).sit(reach(console).player)
    phone.ask("language", code="en")
    until(lambda: "Show the secret words" in phone.page)
    assert "Parasol" in phone.page
    assert "Umbrella" not in phone.page


def test_a_face_down_envelope_changes_no_byte_of_any_page_until_its_card_is_turned(serve, dial, monkeypatch, tmp_path):
    shown = []
    for swap in (False, True):
        monkeypatch.setenv("TABLESIDE_HOME", str(tmp_path / str(swap)))
        console = serve(search(swap, quick=True))
        phones = [dial(console.link.join_url).sit(0), watcher_of(console, dial), leader_of(console, dial)]
        for action in ({"do": "time-up"}, {"do": "reveal"}, {"do": "reveal"}):
            assert console.bridge.do(action)
        box = console.session.game.box
        for phone in phones:
            until(lambda: tab_text(phone).count('"face_down"') == 1)  # noqa: B023
        shown.append([tab["blocks"] for phone in phones for tab in phone.parts["page"]["tabs"] if tab["id"] != "more"])
        assert phones[-1].act(do="reveal") is None
        until(lambda: all(box.title(box.envelope[2]) in tab_text(phone) for phone in phones))  # noqa: B023
        console.close()
    assert shown[0] == shown[1]


def test_an_out_team_has_the_envelope_only_under_a_cover_and_can_be_brought_back(serve, dial):
    console = serve(search(quick=True))
    owls, leader, box = dial(console.link.join_url).sit(0), leader_of(console, dial), console.session.game.box
    deduce_wrongly(console)
    until(lambda: "Your team is out" in owls.page and "Out, still shows" in tab_text(leader))
    hand, table = (next(tab for tab in owls.parts["page"]["tabs"] if tab["id"] == name) for name in ("hand", "table"))
    covered = json.dumps([one for one in hand["blocks"] if "uncovers" in json.dumps(one)], ensure_ascii=False)
    plain = json.dumps([one for one in hand["blocks"] + table["blocks"] if "uncovers" not in json.dumps(one)])
    assert all(box.title(card) in covered and box.title(card) not in plain for card in box.envelope)
    assert "In the envelope" not in tab_text(owls, "sheet")
    leader.catch_up(console)
    assert leader.act(do="bring-back", team=0) is None
    until(lambda: "Your team is out" not in owls.page)


def test_the_teachers_phone_has_the_turn_timer_and_the_safeguarding_line_and_no_hand(serve, dial):
    console = serve(search(turn_seconds=60))
    leader = leader_of(console, dial)
    assert '"name": "turn"' in tab_text(leader)
    writer = json.loads(tab_text(leader, "notes"))[0]
    assert writer["caution"] == console.session.game.pack.safeguarding
    assert [tab["id"] for tab in leader.parts["page"]["tabs"]] == ["table", "record", "override", "notes", "more"]
    assert "uncovers" not in leader.page
    assert leader.act(do="time-up") is None
    leader.catch_up(console)
    assert [tab["id"] for tab in leader.parts["page"]["tabs"]] == ["table", "record", "notes", "more"]


def test_the_debrief_cannot_be_undone_from_a_phone(serve, dial):
    console = serve(hike())
    leader = leader_of(console, dial)
    assert leader.act(do="stop", sure=True) is None
    assert leader.ask("debrief") is None
    until(lambda: "The debrief has begun" in leader.page)
    assert "action" not in leader.parts["page"]["tools"][1]
    assert leader.ask("undo").startswith("The debrief has begun")
    assert (console.session.clock.state.stage, console.session.clock.running) == ("debrief", False)


@pytest.mark.parametrize(
    ("setup", "before", "action"),
    [
        ({"board": ["T#", "S1"], "landmarks_needed": 1}, [{"do": "roll", "die": 1}], {"do": "move", "path": ["U"]}),
        (
            {"board": ["T", "1", ".", "S"]},
            [{"do": "override", "motivation": 1, "pawn": [2, 0]}],
            {"do": "skip", "landmark": 1},
        ),
        (
            {"board": ["T", "1", ".", "S"]},
            [{"do": "roll", "die": 1}, {"do": "move", "path": ["U"]}, {"do": "override", "energy": 1}],
            {"do": "choose", "option": "energy"},
        ),
    ],
)
def test_an_action_that_loses_the_game_is_asked_about_first(serve, dial, setup, before, action):
    console = serve(hike(**setup))
    assert all(console.bridge.do(one) for one in before)
    leader = leader_of(console, dial)
    assert "lose the game" in leader.act(**action)
    assert not console.session.clock.game_over
    assert leader.ask(**leader.replies[-1]["override"]["send"]) is None
    assert console.session.clock.game_over


def test_a_skill_is_never_stale(serve, dial):
    console = serve(hike())
    ada = dial(console.link.join_url).sit(0)
    skill = next(one.skills[0].id for one in console.bridge.scene.view.characters if one.player == 0)
    console.bridge.do({"do": "roll", "die": 3})
    assert ada.ask("act", revision=0, action={"do": "skill", "card": skill}) is None
    assert console.session.state.skills_used == (skill,)


def test_renaming_the_storys_people_reaches_the_phones(serve, dial):
    console = serve(search(), "brief")
    leader = leader_of(console, dial)
    assert leader.act(do="show-part", part=1) is None
    until(lambda: "Filippo" in leader.page)
    assert console.bridge.do(RenameInStory(names={"filippo": "Quentin", "michela": "Rosa"}))
    until(lambda: "Quentin" in leader.page)


def test_leaving_a_seat_frees_it_and_tells_the_facilitator(serve, dial, qtbot):
    console = serve(hike())
    leader, phone, panel = leader_of(console, dial), dial(console.link.join_url).sit(1), PhonesPanel(console.link)
    qtbot.addWidget(panel)
    panel.show()
    assert phone.ask("leave") is None
    assert phone.ask("noted") == phone.ask("leave") == "This phone may not do that."
    until(lambda: "has seen the cards of: Bo" in leader.page and panel.seats[0].left.isVisible())
    assert console.link.status() == "A phone left its seat"
    assert console.standings()[1] == "free"
    assert leader.ask("noted") is None
    until(lambda: not panel.seats[0].left.isVisible() and "has seen the cards" not in leader.page)


def test_a_seat_gives_feedback_once_however_often_it_changes_phones(serve, dial):
    console = serve(hike(), "debrief")
    assert dial(console.link.join_url).sit(0).ask("feedback", answers={"heard": "no"}) is None
    console.link.free(0)
    for _phone in range(2):
        again = dial(console.link.join_url).sit(0)
        assert again.ask("feedback", answers={"heard": "no"}) == "That has been sent already."
        again.ask("leave")
    assert record_of(console.session).feedback == {"heard": {"no": 1}}


@pytest.mark.parametrize("make", [hike, search, lambda: game_class("siep")({"map": False})])
def test_a_page_holds_every_text_and_command_of_its_viewers_scene(make):
    session, random = Session.new(make(), TestTime()), Random(1)
    session.enter("play")
    leads = [Reader("en", facilitator=True, chose_language=True, sharing=sharing) for sharing in (False, True)]
    for _step in range(30):
        for reader in (*leads, Reader("en", watching=True), Reader("en", 1)):
            scene = scene_of(session.position(), reader.viewer, leads=reader.facilitator)
            sent = pages.packed_page(snapshot_of(session), reader).after(None)
            own = [scene.blocks_of(page) for page in scene.pages] if reader.seat is not None else []
            assert json.dumps(scene.now.question) in sent
            for one in within([scene.now, scene.focus, scene.board, scene.meters, scene.urgent, own]):
                if isinstance(one, Text):
                    assert json.dumps(one.text) in sent
                elif isinstance(one, Button) and one.action:
                    assert json.dumps(one.action, separators=(",", ":")) in sent
                elif isinstance(one, Secret) and one.body is None:
                    assert json.dumps(one.title) not in sent
        if session.clock.game_over:
            break
        session.act(session.game.random_action(session.state, random))
