from pathlib import Path

import pytest

from console.game import FACILITATOR
from console.scripts import play_file
from console.warming import dry_run

SCENARIOS = sorted((Path(__file__).parents[1] / "scenarios").glob("*.json"))


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_a_dry_run_plays_and_leaves_the_session_as_it_was(path):
    session = play_file(path).session
    before = session.view(FACILITATOR)
    assert list(dry_run(session.game))
    assert session.view(FACILITATOR) == before
