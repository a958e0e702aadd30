import json
from random import Random

import pytest

from console.errors import Invalid, Refusal, Stale
from console.game import AUDIENCE, FACILITATOR, seat
from console.game.blocks import Tally, Timer, within
from console.games import game_class
from console.games.siep.rules.box import deal
from console.scripts import ScriptTime, play
from console.session import Session
from console.session.commands import RenameInStory
from console.session.deciding import Unconfirmed

RIDGE = "resilience-ridge"
DEALT = {"quick": True, **deal(game_class("siep")({}).pack, ["friend", "teacher", "parent"], Random(0))}
TO_THE_LAKE = [{"do": "roll", "die": 1}, {"do": "move", "path": ["R"]}]


def hike(*actions, **setup):
    session = Session.new(
        game_class(RIDGE)({"board": ["S1..T"], "players": ["Ada", "Bo", "Cy"], **setup}), ScriptTime()
    )
    for action in ({"do": "start"}, *actions):
        session.do(action)
    return session


def shown(session, kind, viewer=AUDIENCE):
    return next(one for one in within(session.scene(viewer).focus) if isinstance(one, kind))


def timer_command(session, how):
    step = next(place for place, seconds in enumerate(session.game.activity(session.state).timers) if seconds)
    return {"do": "timer", "step": step, "how": how}


def wait(session, seconds):
    session.time.seconds += seconds
    session.tick()


def test_an_activitys_timer_is_the_same_for_everybody_and_a_pause_holds_it():
    session = hike(*TO_THE_LAKE)
    session.do(timer_command(session, "start"))
    wait(session, 20)
    session.do({"do": "pause"})
    wait(session, 500)
    timers = [shown(session, Timer, viewer) for viewer in (AUDIENCE, FACILITATOR, seat(0), seat(2))]
    assert {one.whole - one.left_at(session.clock.state.played) for one in timers} == {20}
    session.do({"do": "resume"})
    wait(session, 1000)
    assert (shown(session, Timer).left, shown(session, Timer).since) == (0, None)


def test_starting_a_timer_in_a_pause_asks_first_and_then_starts_the_clock():
    session = hike(*TO_THE_LAKE, {"do": "pause"})
    with pytest.raises(Unconfirmed) as asked:
        session.do(timer_command(session, "start"))
    session.do(asked.value.override)
    assert session.clock.running


def test_the_timer_and_the_tally_outlive_a_crash_and_end_with_their_activity(tmp_path):
    session = hike(*TO_THE_LAKE)
    session.save_as(tmp_path / "hike.tableside")
    session.do(timer_command(session, "start"))
    wait(session, 15)
    for by in (1, 1, 1, -1):
        session.do({"do": "tally", "by": by})
    again = Session.open(tmp_path / "hike.tableside", ScriptTime(), read_only=True)
    timer = shown(again, Timer)
    assert (shown(again, Tally).count, timer.whole - timer.left_at(again.clock.state.played)) == (2, 15)
    session.do({"do": "score", "points": 2})
    session.do({"do": "undo"})
    assert (shown(session, Tally).count, shown(session, Timer).since) == (0, None)
    session.close()


def test_a_losing_drain_is_asked_about_but_a_script_is_not_asked():
    actions = [{"do": "roll", "die": 1}, {"do": "move", "path": []}]
    drain = {"do": "choose", "option": "energy"}
    session = hike(*actions, energy=1)
    with pytest.raises(Unconfirmed, match="would lose the game") as asked:
        session.do(drain)
    assert not session.clock.game_over
    session.do(asked.value.override)
    scripted = play({"game": RIDGE, "setup": {"board": ["S1..T"], "energy": 1}, "actions": [*actions, drain]})
    assert scripted.result()["state"]["outcome"] == session.game.summary(session.state)["outcome"] == "lost"


def test_a_skill_is_never_stale_and_is_only_its_owners_to_play():
    session = hike({"do": "roll", "die": 1})
    character = session.game.view(session.state, AUDIENCE).characters[0]
    skill = {"do": "skill", "card": character.skills[0].id}
    with pytest.raises(Refusal, match="may not"):
        session.do(skill, seat(character.player + 1))
    with pytest.raises(Stale):
        session.do({"do": "move", "path": []}, seen=0)
    session.do(skill, seat(character.player), seen=0)
    assert session.state.skills_used == (skill["card"],)


@pytest.mark.parametrize("command", [{"do": "undo"}, {"do": "pause"}, {"do": "note", "text": "x"}, {"do": "chance"}])
@pytest.mark.parametrize("viewer", [AUDIENCE, seat(0)], ids=str)
def test_only_the_facilitator_commands_the_session(command, viewer):
    with pytest.raises(Refusal, match="may not"):
        hike({"do": "roll", "die": 1}).do(command, viewer)


def test_the_debrief_does_not_reopen_the_game_until_play_is_shown_again():
    session = hike({"do": "stop", "sure": True}, {"do": "show-page", "page": "debrief"})
    with pytest.raises(Refusal, match="debrief has begun"):
        session.do({"do": "undo"})
    assert (session.clock.state.stage, session.clock.running) == ("debrief", False)
    session.do({"do": "show-page", "page": "play"})
    session.do({"do": "undo"})
    assert (session.clock.state.stage, session.clock.running) == ("play", True)


def test_the_first_action_starts_the_clock():
    session = Session.new(game_class(RIDGE)({}))
    assert {"game", "clock", "page"} <= session.do({"do": "roll", "die": 3})
    assert (session.clock.running, session.presented.page) == (True, "play")


@pytest.mark.parametrize("name", ["keep", "log", "set-details"])
def test_no_plain_data_writes_a_record(name):
    with pytest.raises(Invalid):
        hike().do({"do": name, "name": "setup", "record": {}})


def test_the_envelope_comes_into_a_scene_card_by_card_and_undo_turns_it_back():
    def scene(*actions):
        played = play({"game": "siep", "setup": DEALT, "actions": [{"do": "time-up"}, *actions]})
        return played, played.result("audience")["view"]["scene"]

    reveal = {"do": "reveal"}
    played, _scene = scene()
    titles = [played.session.game.box.title(card) for card in played.session.game.box.envelope]
    for turned in range(4):
        faces = scene(*[reveal] * turned)[1]["focus"]["faces"]
        assert [one["title"] for one in faces if not one.get("face_down")] == titles[:turned]
    assert "In the envelope" not in json.dumps(scene(reveal, reveal)[1]["lately"])
    assert scene(*[reveal] * 4)[0].refused == 4
    assert all(one["face_down"] for one in scene(reveal, {"do": "undo"}, {"do": "redo"})[1]["focus"]["faces"])


def test_renaming_the_storys_people_gives_a_new_game_and_is_stored(tmp_path):
    session = Session.new(before := game_class("siep")({}))
    session.save_as(tmp_path / "lesson.tableside")
    session.do(RenameInStory(names={"michela": "Nora"}))
    session.close()
    assert before.retold("Michela") == "Michela"
    assert Session.open(tmp_path / "lesson.tableside", read_only=True).game.retold("Michela") == "Nora"
