import json
import subprocess
import sys
from pathlib import Path

import pytest

from console.examples import example_session
from console.game import FACILITATOR
from console.games import FOLDERS
from console.scripts import play_file
from console.warming import dry_run

SCENARIOS = sorted((Path(__file__).parents[1] / "scenarios").glob("*.json"))

BUILT_IN_PLAY = """
import json, pathlib, sys
from console.game import FACILITATOR
from console.games import game_class
from console.model import Frozen
from console.session import Session
from console.warming import dry_run

setup, moves = json.loads(pathlib.Path(sys.argv[2]).read_text())
session = Session.new(game_class(sys.argv[1])(setup))
list(dry_run(session.game))
unbuilt = [model for model in Frozen.__subclasses__() if not model.__pydantic_complete__]
for move in moves:
    session.act(move)
    session.view(FACILITATOR)
print(*(model.__name__ for model in unbuilt if model.__pydantic_complete__))
"""
"""In a process of its own, since this one has long since built them all."""


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_a_dry_run_plays_and_leaves_the_session_as_it_was(path):
    session = play_file(path).session
    before = session.view(FACILITATOR)
    assert list(dry_run(session.game))
    assert session.view(FACILITATOR) == before


@pytest.mark.parametrize("game_id", FOLDERS)
def test_after_a_dry_run_a_whole_game_builds_no_further_model(game_id, tmp_path):
    example, path = example_session(game_id), tmp_path / "example.json"
    moves = [step.action for step in example.history.steps[1:]]
    path.write_text(json.dumps([example.game.setup.model_dump(mode="json"), moves]))
    command = [sys.executable, "-c", BUILT_IN_PLAY, game_id, path]
    assert subprocess.run(command, capture_output=True, text=True, timeout=120, check=True).stdout.split() == []
