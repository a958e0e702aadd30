"""Validators are built on first use, which would otherwise fall into a group's first actions."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Any

from console.errors import TablesideError
from console.game import FACILITATOR, Game

ACTIONS = 30


def dry_run(game: Game[Any]) -> Iterator[object]:
    """Plays a little, and keeps nothing."""
    state, random = game.start(), Random(0)
    with suppress(TablesideError):
        for _action in range(ACTIONS):
            if game.is_over(state):
                return
            action = game.read_action(game.random_action(state, random))
            state, _facts = game.apply(state, action)
            yield action.model_dump_json(), state.model_dump_json()
            yield game.view(state, FACILITATOR), game.prompt(state, FACILITATOR)
