import json
from random import Random

import pytest

from console.game import AUDIENCE, seat
from console.games.ridge.game import Ridge
from console.session import Session

SETUP = {"players": ["Ada", "Bo", "Cy"], "board": ["S1E2.3E4.5T"], "seed": 1}


def twin_of(game, viewer):
    """Another order of the pile, other role-play cards, and other words and results on landmarks led by others."""
    start, pack = game.start(), game.pack.model_dump(mode="json")
    others = [number for number, holder in enumerate(start.holders) if holder != viewer.seat]
    roles = list(game.box.roles)
    for one, other in zip(others, [*others[1:], others[0]], strict=True):
        roles[one] = game.box.roles[other]
    for landmark in pack["landmarks"]:
        if game.box.characters[landmark["leader"]] in others:
            landmark["text"] = "Another story"
            landmark["secrets"] = [{**one, "word": "other"} for one in landmark["secrets"]]
    return Ridge({**SETUP, "seed": 2, "roles": roles}, pack)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("viewer", [AUDIENCE, seat(0), seat(1)], ids=str)
def test_hikes_that_differ_only_in_secrets_give_the_same_scene(viewer, seed):
    game, random = Ridge(SETUP), Random(seed)
    first, second, landmarks = Session.new(game), Session.new(twin_of(game, viewer)), set()
    while not first.clock.game_over and first.prompt_id < 60:
        action = game.random_action(first.state, random)
        if action["do"] == "move" and game.view(first.state, AUDIENCE).limits.steps and random.random() < 0.8:
            action = {"do": "move", "path": ["R"], "force": True}
        first.act(action)
        second.act(action)
        landmarks.update(first.state.visited)
        assert json.dumps(first.scene(viewer).as_data()) == json.dumps(second.scene(viewer).as_data())
    assert landmarks


def test_the_consequences_at_the_rocks_are_only_in_the_leaders_and_the_facilitators_scene():
    session = Session.new(game := Ridge({**SETUP, "board": ["S4..T"]}))
    session.act({"do": "roll", "die": 1})
    session.act({"do": "move", "path": ["R"]})
    leader = game.view(session.state, AUDIENCE).landmark_reached.player
    result = game.view(session.state, seat(leader)).landmark_reached.card.result
    viewers = [AUDIENCE, *map(seat, range(3))]
    knowing = [one for one in viewers if result in json.dumps(session.scene(one).as_data(), ensure_ascii=False)]
    assert knowing == [seat(leader)]
