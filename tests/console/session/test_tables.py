from random import Random

import pytest

from console.errors import Invalid, Refusal
from console.game import AUDIENCE, FACILITATOR
from console.games import FOLDERS, game_class
from console.privacy import anonymise
from console.session import Session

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
