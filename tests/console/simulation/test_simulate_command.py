import json
import sys

import pytest

from console import play_script
from console.cli import main
from console.errors import BadFile
from resources import resource

pytestmark = pytest.mark.slow


def simulate(capsys, *words):
    assert main(["simulate", *map(str, words)]) == 0
    out, err = capsys.readouterr()
    assert err == ""
    return json.loads(out) if "--json" in words else out


@pytest.mark.parametrize(("game", "won"), [("resilience-ridge", "won"), ("ridge-taster", "won"), ("SIEP", "solved")])
def test_the_scripts_replay_to_the_win_rate(capsys, tmp_path, game, won):
    result = simulate(capsys, game, "--games", 16, "--seed", 1, "--json", "--scripts", tmp_path / "games")
    paths = sorted((tmp_path / "games").iterdir())
    replays = [play_script(path) for path in paths]
    assert [one["refused"] for one in replays] == [None] * 16
    assert sum(one["state"]["outcome"] == won for one in replays) / 16 == result["win_rate"]
    assert sum(one["state"]["outcome"] is None for one in replays) >= result["lost"]["time"]
    script = json.loads(paths[0].read_text())
    assert script["setup"]["board"]
    assert ("pack" in script) == (game == "ridge-taster")


def test_a_pack_saved_from_notepad_gives_the_same_figures(capsys, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(resource("packs", "ridge-taster.toml").read_text(encoding="utf-8"), "utf-16", newline="\r\n")
    assert simulate(capsys, path, "--games", 8, "--json") == simulate(capsys, "ridge-taster", "--games", 8, "--json")


def test_the_table_says_that_the_model_is_an_assumption(capsys):
    text = simulate(capsys, "ridge-taster", "--games", 8)
    for words in ("within 20 minutes", "95 % interval", "Out of time", "A bar went red", "our assumption"):
        assert words in text


def test_a_terminal_gets_a_progress_bar(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(["simulate", "ridge-taster", "--games", "8", "--json"])
    out, err = capsys.readouterr()
    assert "#] 12/12" in err
    assert json.loads(out)["games"] == 8


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["chess"], "ridge-taster"),
        (["missing.toml"], "no such file"),
        (["taken"], "taken"),
        (["siep", "--games", "0"], "--games"),
        (["siep", "--jobs", "0"], "--jobs"),
        (["siep", "--scripts", "taken"], "not a folder"),
    ],
)
def test_bad_input_gets_one_line(capsys, tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "taken").write_text("not a pack")
    assert main(["simulate", *words]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_script_that_cannot_be_written_is_explained(capsys, tmp_path, jobs):
    (tmp_path / "game-0001.json").mkdir()
    assert main(["simulate", "ridge-taster", "--games", "4", "--jobs", jobs, "--scripts", str(tmp_path)]) == 2
    assert str(tmp_path) in capsys.readouterr().err


def test_a_fault_in_a_scripts_pack_is_placed_there(tmp_path):
    path = tmp_path / "script.json"
    path.write_text(json.dumps({"game": "resilience-ridge", "pack": {"format": 1, "bord": []}}))
    with pytest.raises(BadFile, match=r"At pack\.bord"):
        play_script(path)
