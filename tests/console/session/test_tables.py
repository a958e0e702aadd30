import json
from pathlib import Path
from random import Random

import pytest

from console.errors import Invalid, Refusal
from console.examples import example_session
from console.game import AUDIENCE, FACILITATOR, seat
from console.games import FOLDERS, game_class
from console.privacy import anonymise
from console.scripts import ScriptTime, play
from console.session import Session
from console.session.merging import AddTablesOf
from console.session.overview import Overview, walk_to
from console.session.timeline import timeline

SCENARIOS = Path(__file__).parents[2] / "scenarios"
RIDGE = "resilience-ridge"


def play_at_random(session, count, random):
    for _action in range(count):
        table = random.choice(session.tables)
        if not table.over:
            session.do(table.game.random_action(table.state, random), by=None, table=table.number)


def standing(session):
    return [
        ([step.state for step in one.history.steps], len(one.history.undone), one.game.setup, one.props)
        for one in session.tables
    ]


@pytest.mark.parametrize("game_id", FOLDERS)
def test_each_table_keeps_its_own_game_through_undo_and_reopening(game_id, tmp_path):
    kind = game_class(game_id)
    session = Session.new(kind({}))
    session.save_as(tmp_path / "room.tableside")
    for minutes in (30, 40):
        session.add_table(kind({"minutes": minutes}))
    assert session.untouched
    play_at_random(session, 45, Random(1))
    before = standing(session)
    session.do({"do": "undo"}, table=1)
    assert [one == other for one, other in zip(before, standing(session), strict=True)] == [True, False, True]
    session.do({"do": "note", "text": "At the third"}, table=2)
    session.add_note(text="About the room", table=None)
    session.close()
    again = Session.open(tmp_path / "room.tableside", read_only=True)
    assert standing(again) == standing(session)
    assert [note.table for note in again.notes.values()] == [2, None]
    for table in range(3):
        assert again.scene(FACILITATOR, table).as_data() == session.scene(FACILITATOR, table).as_data()


def test_the_clock_runs_until_the_last_table_has_ended():
    session = Session.new(game_class(RIDGE)({"players": ["A", "B", "C"]}))
    session.add_table(game_class(RIDGE)({"players": ["D", "E", "F", "G"]}))
    session.do({"do": "start"})
    session.do({"do": "stop"}, by=None)
    assert (session.clock.running, session.head_count) == (True, 7)
    assert session.scene(AUDIENCE, 1).now.question == "Roll the die."
    with pytest.raises(Refusal, match="nothing to undo"):
        session.do({"do": "undo"}, table=1)
    session.do({"do": "stop"}, by=None, table=1)
    assert not session.clock.running


def test_a_table_of_another_game_is_refused():
    with pytest.raises(Invalid, match="same pack"):
        Session.new(game_class(RIDGE)({})).add_table(game_class("siep")({}))


def test_anonymising_reaches_every_table(tmp_path):
    session = Session.new(game_class(RIDGE)({"players": ["Quirin", "Bo", "Cy"]}))
    session.add_table(game_class(RIDGE)({"players": ["Xanthe", "Dee", "Eli"]}))
    play_at_random(session, 10, Random(0))
    session.save_as(path := tmp_path / "room.tableside")
    session.close()
    anonymise(path)
    assert not any(name in path.read_bytes() for name in (b"Quirin", b"Xanthe"))
    assert [one.state for one in Session.open(path, read_only=True).tables] == [one.state for one in session.tables]


def workshop(game_id=RIDGE, tables=3, time=None):
    session = Session.new(game_class(game_id)({}), time)
    for _table in range(tables - 1):
        session.add_table(game_class(game_id)({}))
    session.do({"do": "start"})
    return session


def test_a_table_is_told_without_what_happened_at_the_others():
    session = workshop()
    second = session.at(1)
    second.do({"do": "roll", "die": 3})
    second.do({"do": "note", "text": "Here"})
    second.do({"do": "note", "text": "Everywhere", "room": True})
    session.at(2).do({"do": "note", "text": "There"})
    session.at(2).do({"do": "keep-table", "way": "device"})
    session.do({"do": "pause"})
    assert [item.text for item in timeline(second)][-3:] == ["Here", "Everywhere", "Clock paused"]
    assert [len(session.at(number).history.steps) for number in range(3)] == [1, 2, 1]
    assert (len(session.notes), second.whole, second.snapshot().state) == (3, session, second.state)


def test_a_room_on_paper_ends_is_held_and_keeps_its_results(tmp_path):
    session = workshop(tables=2)
    for table in range(2):
        session.do({"do": "keep-table", "way": "paper"}, table=table)
    with pytest.raises(Refusal, match="kept on paper"):
        session.do({"do": "roll", "die": 3})
    with pytest.raises(Refusal, match="do not fit"):
        session.do({"do": "result", "ending": "summit", "levels": [99, 1]})
    session.do({"do": "result", "ending": "summit", "turns": 14, "levels": [4, 6]})
    session.do({"do": "end-all", "sure": True})
    session.save_as(tmp_path / "room.tableside")
    session.close()
    again = Session.open(tmp_path / "room.tableside", read_only=True)
    assert [one.outcome and one.outcome.id for one in again.tables] == ["won", None]
    assert again.clock.game_over
    assert again.began is not None


def test_the_overview_says_where_to_walk():
    time = ScriptTime()
    session = workshop(time=time)
    overview = Overview(session)
    assert walk_to(overview.glances()) is None
    session.do({"do": "override", "energy": 1}, table=2)
    assert (walk_to(overview.glances()).table, walk_to(overview.glances()).need) == (2, "red")
    time.seconds = 200
    session.do({"do": "roll", "die": 1}, table=0)
    session.do({"do": "roll", "die": 1}, table=2)
    assert [one.need for one in overview.glances()] == [None, "stalled", "red"]
    session.do({"do": "call"}, seat(0), table=0)
    assert walk_to(overview.glances()).table == 0


@pytest.mark.parametrize("game_id", FOLDERS)
def test_a_colleagues_table_is_added_whole_and_only_once(game_id, tmp_path):
    session, theirs = workshop(game_id, 2), Session.from_journal(example_session(game_id).snapshot().journal)
    play_at_random(session, 10, Random(0))
    session.save_as(tmp_path / "room.tableside")
    session.do(AddTablesOf(other=theirs))
    with pytest.raises(Refusal, match="already"):
        session.do(AddTablesOf(other=theirs))
    session.close()
    added = Session.open(tmp_path / "room.tableside", read_only=True).at(2)
    assert [step.state for step in added.history.steps] == [step.state for step in theirs.history.steps]
    assert [(note.text, note.author) for note in added.notes.values()] == [
        (note.text, "A colleague") for note in theirs.notes.values()
    ]


@pytest.mark.parametrize("game_id", FOLDERS)
def test_each_table_of_a_script_gives_what_it_would_alone(game_id):
    scripts = [json.loads(path.read_text("utf-8")) for path in sorted(SCENARIOS.rglob("*.json"))]
    scripts = [one for one in scripts if one["game"] == game_id and "pack" not in one]
    assert len(scripts) >= 8
    for first in range(0, len(scripts), 8):
        some = [{"setup": one.get("setup"), "actions": one["actions"]} for one in scripts[first : first + 8]]
        played = play({"game": game_id, "tables": some, "actions": [{"do": "note", "text": "All"}]})
        assert played.result() == {"tables": [play({"game": game_id, **one}).result() for one in some]}
        assert [note.text for note in played.session.notes.values() if note.table is None] == ["All"]
        assert len(played.result("audience")["view"]["scene"]["tables"]) == len(some)
        alone = play({"game": game_id, **some[-1]}).result("seat:0")["view"]
        assert played.result(f"table:{len(some) - 1}/seat:0")["view"]["table"] == alone["table"]


def test_the_rooms_own_actions_end_every_table_and_play_at_none():
    tables = [{"actions": [{"do": "roll", "die": 2, "at": 60}]}, {}]
    played = play({"game": RIDGE, "tables": tables, "actions": [{"do": "extend", "minutes": 5}, {"do": "stop"}]})
    assert [(one["refused"], one["state"]["outcome"]) for one in played.result()["tables"]] == [(None, "stopped")] * 2
    assert play({"game": RIDGE, "tables": tables, "actions": [{"do": "undo"}]}).result()["refused"] == 0
    with pytest.raises(Invalid, match="table:1/seat:M"):
        played.result("seat:0")
