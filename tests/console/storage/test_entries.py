"""States stored as deltas, and the way from format 1 to them."""

import json
import os
import shutil
from pathlib import Path
from random import Random

import pytest

from console.errors import BadFile
from console.examples import example_session
from console.game import FACILITATOR, history
from console.games import FOLDERS
from console.session import Session
from console.storage import session_file
from console.storage.entries import Entry, StateChain, with_deltas, with_whole_states
from console.storage.session_file import FORMAT
from tests.benchmarks.disk import stored_game
from tests.console.storage.test_journal import changed_by

FROZEN = sorted((Path(__file__).parents[2] / "saves" / "1").glob("*.tableside"))
EARLIER = sorted((Path(__file__).parents[2] / "saves").glob("[12]/*.tableside"))


def format_of(path):
    return int.from_bytes(path.read_bytes()[60:64])


def told(session):
    steps = [*session.history.steps, *session.history.undone, *session.logged]
    return [(step.number, step.turn, step.action, step.facts, step.state) for step in steps], session.notes


def random_entries(seed, tables):
    random, states = Random(seed), [{"text": "", "list": [], "flag": 1} for _table in range(tables)]
    for number in range(200):
        state = states[table := random.randrange(tables)]
        at = random.randint(0, len(state["text"]))
        state["text"] = state["text"][:at] + "".join(random.choices('aa"\\é😀', k=3)) + state["text"][at + 2 :]
        state["list"] = [*state["list"][random.randint(0, 1) :], [table, table]]
        state["flag"] = random.choice([1, True, None, 1.0])
        if random.random() < 0.02:
            state[f"new{number}"] = {}
        whole = json.dumps(state, ensure_ascii=False, separators=(",", ":"))
        yield Entry(number, "action", 0, "", state=whole, table=table)


@pytest.mark.parametrize("seed", range(3))
def test_each_tables_states_come_back_to_the_letter_in_any_order(seed):
    entries = list(random_entries(seed, tables=3))
    stored = list(with_deltas(entries))
    assert list(with_whole_states(stored)) == entries
    assert {stored[one.base].table == one.table for one in stored if one.base is not None} == {True}
    chain, wholes = StateChain(), [one.state for one in entries if one.table == 1]
    for entry in stored:
        if entry.table == 1:
            chain.add_stored(entry)
    for place in Random(seed).sample(range(len(wholes)), len(wholes)):
        assert chain.whole(place) == wholes[place]


@pytest.mark.parametrize("game_id", FOLDERS)
def test_ten_times_the_game_takes_at_most_twelve_times_the_room(game_id):
    """Counted in the entries alone, so that the pack's fixed share flatters nothing."""
    short, long = (session_file.read_contents(stored_game(game_id, length)).entries for length in (150, 1500))
    assert len(json.dumps(long)) <= 12 * len(json.dumps(short))


@pytest.mark.parametrize("game_id", FOLDERS)
def test_states_too_large_to_keep_are_read_again_and_no_rule_is_replayed(game_id, tmp_path, monkeypatch):
    session = example_session(game_id)
    for _step in range(9):
        session.undo()
    session.act(session.game.random_action(session.state, Random(1)))
    session.undo()
    session.save_as(tmp_path / "game.tableside")
    session.close()
    expected = told(session)
    monkeypatch.setattr(history, "SMALL_STATE", 0)
    monkeypatch.setattr(type(session.game), "apply", None)
    assert told(Session.open(tmp_path / "game.tableside", read_only=True)) == expected


def test_a_missing_entry_is_damage_and_never_another_game():
    path = stored_game("siep", 20)
    changed_by("DELETE FROM entries WHERE number = (SELECT max(base) FROM entries)")(path)
    with pytest.raises(BadFile, match="damaged"):
        Session.open(path, read_only=True)


@pytest.mark.parametrize("frozen", EARLIER, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_an_earlier_format_is_left_alone_by_a_reader_and_brought_up_to_date_by_a_writer(frozen, tmp_path):
    path = Path(shutil.copyfile(frozen, tmp_path / frozen.name))
    path.chmod(0o600)
    mode, before = path.stat().st_mode, Session.open(path, read_only=True)
    assert path.read_bytes() == frozen.read_bytes()
    Session.open(path).close()
    after = Session.open(path, read_only=True)
    assert (told(after), after.view(FACILITATOR)) == (told(before), before.view(FACILITATOR))
    assert (format_of(path), path.stat().st_mode, list(tmp_path.iterdir())) == (FORMAT, mode, [path])


def test_a_migration_that_fails_leaves_the_old_file_and_is_made_good_later(tmp_path, monkeypatch):
    def refuse(*_paths):
        raise PermissionError(13, "held")

    path = Path(shutil.copyfile(FROZEN[0], tmp_path / "old.tableside"))
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", refuse)
        session = Session.open(path)
    assert session.journal.trouble
    assert path.read_bytes() == FROZEN[0].read_bytes()
    session.add_note(text="kept")
    assert session.journal.trouble is None
    assert told(Session.open(path, read_only=True)) == told(session)
    session.close()
    assert list(tmp_path.iterdir()) == [path]


def test_a_format_1_file_that_outgrew_the_limit_opens(tmp_path, monkeypatch):
    path = Path(shutil.copyfile(FROZEN[0], tmp_path / "old.tableside"))
    monkeypatch.setattr(session_file, "SIZE_LIMIT", path.stat().st_size - 1)
    Session.open(path).close()
    assert format_of(path) == FORMAT
    assert Session.open(path, read_only=True).undo_name


def test_no_file_is_written_that_is_too_large_to_open(tmp_path, monkeypatch):
    session = Session.open(path := stored_game("siep", 5))
    monkeypatch.setattr(session_file, "SIZE_LIMIT", path.stat().st_size)
    session.add_note(text="x" * 19_000)
    assert "larger than the limit" in session.journal.trouble
    with pytest.raises(BadFile, match="larger than the limit"):
        session.save_as(tmp_path / "game.tableside")
    session.close()
    assert list(tmp_path.iterdir()) == []
    assert Session.open(path, read_only=True).undo_name
