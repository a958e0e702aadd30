"""Session files, with real files and real processes."""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

from console.errors import BadFile
from console.game import FACILITATOR
from console.games.ridge.game import Ridge
from console.session import Session
from console.storage import library
from console.storage.journal import FORMAT, SIZE_LIMIT, in_use

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[3]
ROLL = {"do": "roll", "die": 3}
OPENING = """
import os, sys
from pathlib import Path
from console.session import Session
path = Path(sys.argv[1])
"""

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits, owners or unlinking")


def start_child(code, path):
    command = [sys.executable, "-c", OPENING + code, path]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)


def lines_of_child(code, path):
    with start_child(code, path) as child:
        lines = child.stdout.read().splitlines()
    assert child.returncode == 0
    return lines


def notes_in(path):
    return [note.text for note in Session.open(path, read_only=True).notes.values()]


@pytest.fixture
def path(tmp_path):
    (tmp_path / "Zoë's 100% #1").mkdir()
    return tmp_path / "Zoë's 100% #1" / "game.tableside"


@pytest.fixture
def session(path):
    session = Session.new(Ridge({}), group="Ward 4")
    session.save_as(path)
    session.act(ROLL)
    session.add_note(text="first")
    yield session
    session.close()


@pytest.fixture
def saved(session, path):
    session.close()
    return path


@pytest.fixture
def public():
    """Only its owner can pass through `tmp_path`."""
    with TemporaryDirectory() as folder:
        yield Path(folder)


@pytest.mark.parametrize("seed", range(3))
def test_every_action_shown_as_done_survives_a_kill(saved, seed):
    code = """
session = Session.open(path)
while True:
    session.act({"do": "shuffle"})
    print(session.state.shuffles, flush=True)
"""
    with start_child(code, saved) as child:
        shown = [child.stdout.readline()]
        time.sleep(Random(seed).uniform(0, 0.1))
        child.kill()
        shown += child.stdout.read().split()
    assert not library.read_cover(saved).closed
    session = Session.open(saved)
    assert session.state.shuffles - int(shown[-1]) in (0, 1)
    session.close()
    assert list(saved.parent.iterdir()) == [saved]


def test_a_second_writer_is_refused_here_and_in_another_process_while_readers_come_and_go(session, path):
    with pytest.raises(BadFile, match="already open"):
        Session.open(path)
    with pytest.raises(BadFile, match="already open"):
        Session.new(Ridge({})).save_as(path)
    assert notes_in(path) == ["first"]
    code = """
print(len(Session.open(path, read_only=True).notes))
try:
    Session.open(path)
except Exception as error:
    print(error.cause)
"""
    assert lines_of_child(code, path) == ["1", "This session is already open in another Tableside window."]
    session.add_note(text="second")
    assert notes_in(path) == ["first", "second"]
    session.close()
    assert not in_use(path)


def test_a_commit_aside_is_on_the_disk_when_its_block_ends_and_so_is_one_that_follows_it(session, path):
    with session.journal.committing_aside():
        session.add_note(text="second")
    assert notes_in(path) == ["first", "second"]
    with session.journal.committing_aside():
        session.add_note(text="third")
        session.add_note(text="fourth")
    assert notes_in(path) == ["first", "second", "third", "fourth"]
    assert in_use(path)


def test_a_commit_aside_ends_even_when_its_block_fails(session, path):
    def fail():
        with session.journal.committing_aside():
            session.add_note(text="second")
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        fail()
    assert notes_in(path) == ["first", "second"]
    assert in_use(path)


def test_a_commit_aside_that_fails_is_told_and_made_good_by_the_next(session, path):
    with closing(sqlite3.connect(path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM entries").fetchone()
        with session.journal.committing_aside():
            session.add_note(text="second")
        assert session.journal.trouble == "Another program is using the file."
    session.undo()
    assert session.journal.trouble is None
    assert notes_in(path) == ["first", "second"]


def test_a_second_writer_that_comes_just_after_a_commit_aside_gives_way(session, path, monkeypatch):
    with ExitStack() as block:
        block.enter_context(session.journal.committing_aside())
        session.add_note(text="second")
        session.journal._flush.wait()
        # The first writer is now without its lock, and goes on while the second pauses.
        monkeypatch.setattr(time, "sleep", lambda _seconds: block.close())
        with pytest.raises(BadFile, match="already open"):
            Session.open(path)
    session.add_note(text="third")
    assert notes_in(path) == ["first", "second", "third"]


def test_a_slow_reader_delays_a_save_and_loses_nothing(session, path):
    with closing(sqlite3.connect(path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM entries").fetchone()
        session.add_note(text="second")
        assert session.journal.trouble == "Another program is using the file."
    session.add_note(text="third")
    assert session.journal.trouble is None
    assert notes_in(path) == ["first", "second", "third"]


@posix_only
def test_play_goes_on_through_a_full_disk_and_is_saved_once_there_is_room(saved):
    code = """
import resource
session = Session.open(path)
room = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (path.stat().st_size, room[1]))
for _ in range(3):
    session.add_note(text="x" * 19_000)
print(session.journal.trouble)
try:
    session.save_as(path.with_name("copy.tableside"))
except Exception as error:
    print(error.cause)
print(len(Session.open(path, read_only=True).notes))
resource.setrlimit(resource.RLIMIT_FSIZE, room)
session.undo()
print(session.journal.trouble)
session.close()
"""
    trouble, copying, notes_then, afterwards = lines_of_child(code, saved)
    assert "full" in trouble
    assert "full" in copying
    assert (notes_then, afterwards, len(notes_in(saved))) == ("1", "None", 4)
    assert list(saved.parent.iterdir()) == [saved]


@posix_only
@pytest.mark.parametrize(("folder_mode", "file_mode"), [(0o555, 0o666), (0o777, 0o444)])
def test_a_read_only_session_opens_says_so_and_can_be_saved_elsewhere(saved, public, folder_mode, file_mode):
    code = """
Session.open(path, read_only=True).snapshot().add_note(text="loads all the code while it can still be read")
if os.getuid() == 0:
    os.setuid(65534)  # Nothing is read-only to root.
session = Session.open(path)
session.add_note(text="second")
print(session.journal.trouble)
session.save_as(path.parents[1] / "elsewhere.tableside")
print(session.journal.trouble)
"""
    saved = shutil.copytree(saved.parent, public / "locked") / saved.name
    before = saved.read_bytes()
    for place, mode in ((public, 0o777), (saved, file_mode), (saved.parent, folder_mode)):
        place.chmod(mode)
    trouble, afterwards = lines_of_child(code, saved)
    assert ("read-only" in trouble, afterwards) == (True, "None")
    assert saved.read_bytes() == before
    assert notes_in(public / "elsewhere.tableside") == ["first", "second"]


@posix_only
def test_when_the_folder_vanishes_play_goes_on_and_all_is_saved_elsewhere(session, path, tmp_path):
    shutil.rmtree(path.parent)
    session.add_note(text="second")
    assert "no longer there" in session.journal.trouble
    session.save_as(tmp_path / "elsewhere.tableside")
    session.add_note(text="third")
    assert session.journal.trouble is None
    assert notes_in(tmp_path / "elsewhere.tableside") == ["first", "second", "third"]


@posix_only
def test_a_file_that_a_sync_program_has_replaced_is_not_taken_for_saved(session, path):
    shutil.copy(path, path.with_name("copy")).replace(path)
    session.add_note(text="second")
    assert "moved or replaced" in session.journal.trouble
    session.save_as(path)
    assert notes_in(path) == ["first", "second"]


def test_a_failed_save_elsewhere_leaves_the_session_where_it_was(session, path):
    with pytest.raises(BadFile, match="no such file or folder"):
        session.save_as(path.parent / "missing" / "game.tableside")
    session.add_note(text="second")
    assert notes_in(path) == ["first", "second"]


def test_a_note_deleted_by_a_slip_comes_back_in_its_place_and_undo_passes_notes_by(session, path):
    (first,) = session.notes
    session.add_note(text="second")
    session.delete_note(first)
    session.undo()
    assert notes_in(path) == ["second"]
    session.restore_note()
    assert notes_in(path) == [note.text for note in session.notes.values()] == ["first", "second"]


def test_a_deleted_note_leaves_no_trace_once_the_session_is_closed(session, path):
    session.delete_note(session.add_note(text="a confidence").number)
    session.close()
    assert not any(b"a confidence" in file.read_bytes() for file in path.parent.iterdir())


def changed_by(sql):
    def change(path):
        with closing(sqlite3.connect(path, isolation_level=None)) as database:
            database.execute(sql)

    return change


@pytest.mark.parametrize("read_only", [True, False])
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b""), "empty"),
        (lambda path: path.write_text("Dear diary\n" * 50), "not a Tableside session"),
        (changed_by("PRAGMA application_id = 7"), "not a Tableside session"),
        (changed_by(f"PRAGMA user_version = {FORMAT + 1}"), "newer Tableside"),
        (lambda path: os.truncate(path, path.stat().st_size // 2), "damaged"),
        (lambda path: os.truncate(path, SIZE_LIMIT + 1), "limit of 200 MB"),
        (lambda path: path.write_bytes(path.read_bytes().replace(b'"energy":7', b'"energy":2')), "damaged"),
        (changed_by("DROP TABLE entries"), "damaged"),
        (changed_by("DELETE FROM entries"), "damaged"),
        (changed_by("DELETE FROM records WHERE name = 'pack'"), "damaged"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_with_the_cause_and_left_as_it_was(saved, spoil, cause, read_only):
    def contents():
        with saved.open("rb") as file:
            return file.read(1_000_000), saved.stat().st_size, list(saved.parent.iterdir())

    spoil(saved)
    before = contents()
    with pytest.raises(BadFile, match=cause) as refused:
        Session.open(saved, read_only=read_only)
    assert (refused.value.path, contents()) == (saved, before)


def test_a_file_with_stray_bytes_opens_as_it_was_or_not_at_all(saved):
    whole, expected = saved.read_bytes(), Session.open(saved, read_only=True).view(FACILITATOR)
    random, refused = Random(1), 0
    for _ in range(150):
        data = bytearray(whole)
        data[random.randrange(random.choice([120, len(data), len(data)]))] = random.randrange(256)
        saved.write_bytes(data)
        try:
            assert Session.open(saved, read_only=True).view(FACILITATOR) == expected
        except BadFile:
            refused += 1
        assert saved.read_bytes() == data
    assert refused > 20


def test_the_home_screen_lists_sessions_latest_first_and_passes_over_lost_ones(saved):
    session = Session.new(Ridge({}))
    paths = []
    for age in (200, 100):
        paths.append(library.new_session_path("resilience-ridge", session.details.started))
        session.save_as(paths[-1])
        session.close()
        os.utime(paths[-1], (0, time.time() - age))
    assert library.session_paths([str(saved), str(saved.with_name("lost"))]) == [saved, *reversed(paths)]
    cover = library.read_cover(saved)
    assert (cover.group, cover.turn, cover.closed) == ("Ward 4", 1, True)
