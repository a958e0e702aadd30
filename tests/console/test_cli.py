"""`tableside play`, and how the command line answers what it cannot use."""

import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from console.cli import main
from console.games import FOLDERS
from console.scripts import ACTION_LIMIT, SIZE_LIMIT
from console.session import Session

ROOT = Path(__file__).parents[2]
SCENARIOS = [
    path for path in sorted(ROOT.glob("tests/scenarios/*.json")) if json.loads(path.read_bytes())["game"] in FOLDERS
]
SCRIPT = {
    "game": "resilience-ridge",
    "setup": {"board": ["#T#", "1E2", "3C4", "#S5"], "mode": "table", "energy": 7, "players": ["Zoë", "Bo", "Cy"]},
    "actions": [
        {"do": "roll", "die": 2},
        {"do": "move", "path": ["U", "U"], "at": 40},
        {"do": "note", "text": "Long silence", "player": 1},
        {"do": "draw", "card": "fog"},
        {"do": "undo"},
    ],
}
TEXT = json.dumps(SCRIPT, indent=1, ensure_ascii=False)


def with_(**changes):
    return json.dumps(SCRIPT | changes)


@pytest.fixture
def script(tmp_path):
    path = tmp_path / "script.json"
    path.write_text(TEXT, encoding="utf-8")
    return path


@pytest.fixture
def tableside(capsys):
    def run(*words):
        status = main([str(word) for word in words])
        printed = capsys.readouterr()
        return status, [json.loads(line) for line in printed.out.splitlines()], printed.err.splitlines()

    return run


def test_every_scenario_gives_what_it_expects_and_no_qt_is_loaded():
    command = [sys.executable, "-X", "importtime", "-m", "console", "play", *SCENARIOS]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert "console.session" in done.stderr
    assert "PySide6" not in done.stderr
    for path, line in zip(SCENARIOS, done.stdout.splitlines(), strict=True):
        expected, result = json.loads(path.read_bytes())["expect"], json.loads(line)
        assert result["refused"] == expected["refused"], path.name
        assert result["state"] | expected["state"] == result["state"], path.name
        assert bool(result.get("reason")) == (expected["refused"] is not None)


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace('"die": 2', '"Die": "2"').replace('"fog"', '" Fog"').replace('"U"', '"u"').encode(),
    ],
    ids=["mark", "utf-16", "little", "big", "crlf", "typed"],
)
def test_a_script_reads_the_same_however_it_was_saved(tableside, script, data):
    clean = tableside("play", script, "--view", "seat:0")
    script.write_bytes(data)
    assert tableside("play", script, "--view", "seat:0") == clean
    assert clean[1][0]["view"]["table"]["players"][0] == "Zoë"


BAD_SCRIPTS = {
    "empty": " \n",
    "line 1, column 10": '{"game": ',
    "names no “game”": "[1]",
    "not a game that Tableside knows": with_(game="chess"),
    "unknown mark “X”": with_(setup={"board": ["SX"]}),
    "At setup.board: The board has no start": with_(setup={"board": []}),
    "limit of 100 by 100": with_(setup={"board": ["S" + "." * 100]}),
    "Did you mean “energy”": with_(setup={"enrgy": 5}),
    "3 to 5 players": with_(setup={"players": ["Ada"]}),
    "actions[0]: “die” is missing": with_(actions=[{"do": "roll"}]),
    "actions[1]: There is no seat 9": with_(actions=[{"do": "roll", "die": 1}, {"do": "note", "player": 9}]),
    "At actions[0].die: A whole number": with_(actions=[{"do": "roll", "die": True}]),
    "given twice": '{"game": "a", "Game": "b"}',
    "limit of 32 levels": "[" * 100_000,
    "far too long": "1" * 5000,
    f"limit of {ACTION_LIMIT}": with_(actions=[{}] * (ACTION_LIMIT + 1)),
    "limit of 10 MB": " " * (SIZE_LIMIT + 1),
}


@pytest.mark.parametrize("cause", BAD_SCRIPTS)
def test_what_is_no_script_gets_one_line_and_the_others_are_still_played(tableside, script, cause):
    bad = script.with_name("bad.json")
    bad.write_text(BAD_SCRIPTS[cause])
    status, results, (complaint,) = tableside("play", bad, script)
    assert (status, len(results)) == (2, 1)
    assert complaint.startswith(f"tableside: {bad}: ")
    assert cause in complaint


def test_any_value_in_any_place_gets_an_answer_or_one_line(tableside, script):
    odd = [None, True, -1, 0, 10**30, 1.5, float("nan"), "", "a\nb", "\ud800", "\0", "{x}", [], [[]], {}, {"\ud800": 1}]
    random, statuses = Random(0), set()
    for _ in range(300):
        data = place = json.loads(TEXT)
        while True:
            key = random.choice(list(place) if isinstance(place, dict) else range(len(place)))
            if not isinstance(place[key], dict | list) or random.random() < 0.2:
                break
            place = place[key]
        place[key] = random.choice(odd)
        script.write_text(json.dumps(data))
        status, results, complaints = tableside("play", script)
        assert (status, len(results), len(complaints)) in ((0, 1, 0), (2, 0, 1))
        statuses.add(status)
    assert statuses == {0, 2}


def test_a_saved_script_opens_with_its_clock_notes_and_redo(tableside, script, tmp_path):
    assert tableside("play", script, "--save", tmp_path / "game.tableside")[0] == 0
    session = Session.open(tmp_path / "game.tableside", read_only=True)
    assert [(note.text, note.at) for note in session.notes.values()] == [("Long silence", 40)]
    assert session.redo_name == "draw Fog"


@pytest.mark.parametrize("name", ["script.json", ".", "missing/game.tableside", "long" * 100])
def test_saving_where_no_new_file_can_be_changes_nothing(tableside, script, name):
    status, results, complaints = tableside("play", script, "--save", script.parent / name)
    assert (status, results, len(complaints)) == (2, [], 1)
    assert list(script.parent.iterdir()) == [script]
    assert script.read_text(encoding="utf-8") == TEXT


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
def test_saving_never_replaces_a_pipe_or_a_device(tableside, script, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert tableside("play", script, "--save", tmp_path / "pipe")[0] == 2
    assert (tmp_path / "pipe").is_fifo()


def test_a_reader_that_stops_early_brings_no_traceback(script):
    command = [sys.executable, "-m", "console", "play", *[script] * 30, "--view", "audience"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        child.stdout.close()
        assert child.stderr.read() == b""


@pytest.mark.parametrize("viewer", ["facilitator", "seat:3", "seat:-1"])
def test_only_the_audience_and_real_seats_can_be_viewed(tableside, script, viewer):
    status, results, (complaint,) = tableside("play", script, "--view", viewer)
    assert (status, results) == (2, [])
    assert "audience, seat:0, seat:1, seat:2" in complaint


def test_opening_what_is_no_session_says_so_before_any_window(tableside, script):
    assert tableside(script) == (2, [], [f"tableside: {script}: This is not a Tableside session."])
