"""Validators are built on first use, which would otherwise fall into a group's first actions."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Any

from console.errors import TablesideError
from console.game import FACILITATOR, Game
from console.model import Frozen

ACTIONS = 30


def dry_run(game: Game[Any]) -> Iterator[object]:
    """Plays a little, and keeps nothing. Then it builds the game's models that this play did not meet."""
    yield from _play(game)
    package = type(game).__module__.rpartition(".")[0]
    for model in _heirs(Frozen):
        home, _dot, module = model.__module__.rpartition(".")
        if home == package and module != "pack" and not model.__pydantic_complete__:
            yield model.model_rebuild()


def _heirs(model: type[Frozen]) -> list[type[Frozen]]:
    return [one for child in model.__subclasses__() for one in (child, *_heirs(child))]


def _play(game: Game[Any]) -> Iterator[object]:
    state, random = game.start(), Random(0)
    with suppress(TablesideError):
        for _action in range(ACTIONS):
            if game.is_over(state):
                return
            action = game.read_action(game.random_action(state, random))
            state, _facts = game.apply(state, action)
            yield action.model_dump_json(), state.model_dump_json()
            yield game.view(state, FACILITATOR), game.prompt(state, FACILITATOR)
