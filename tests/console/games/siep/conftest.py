import json
from pathlib import Path
from random import Random

import pytest

from console.games.siep.game import Siep
from console.games.siep.rules.box import deal
from console.games.siep.rules.pack import shipped
from console.session import Session


@pytest.fixture
def setup():
    """Three teams on a small board. The envelope holds the counsellor, listening and the courtyard."""
    return json.loads((Path(__file__).parents[3] / "scenarios" / "siep-solved.json").read_text())["setup"]


@pytest.fixture
def box_setup(setup):
    return {"board": setup["board"], "teams": [{"character": team["character"]} for team in setup["teams"]]}


@pytest.fixture
def played():
    def play(setup, *actions):
        session = Session.new(Siep(setup))
        for action in actions:
            session.act(action)
        return session

    return play


@pytest.fixture
def random_game():
    def play(seed, length=80, **choices):
        random = Random(seed)
        characters = random.sample([card.id for card in shipped().characters], random.randint(2, 6))
        session = Session.new(Siep({**deal(shipped(), characters, random), **choices}))
        while len(session.history.steps) <= length and not session.game.is_over(session.state):
            session.act(session.game.random_action(session.state, random))
        return session

    return play
