"""What a simulated group is, in any game. How it plays and how long it takes are our assumptions, not measurements."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator
from random import Random
from typing import Any, Generic, Literal, NamedTuple

from console.game import Answer, Fact, Game, State
from console.plugins import plugin_of

Skill = Literal["careless", "typical", "careful"]
SKILLS: tuple[Skill, ...] = ("careless", "typical", "careful")

PACE_SPREAD = 0.15
"""How much groups differ: the standard deviation of the logarithm of their pace."""

ACTION_SPREAD = 0.4
"""The same, from one action of a group to its next."""

ACTION_LIMIT = 3000
"""Ends the play on a board that can be neither won nor lost."""


class Timed(NamedTuple):
    action: Answer
    seconds: float
    """How long the group takes to come to it."""


class Played(NamedTuple, Generic[State]):
    action: Answer
    seconds: float
    state: State
    """After the action."""
    facts: list[Fact]


class Group(ABC, Generic[State]):
    """Decides from what its players can see. It rolls and draws too, so every action is ready to apply."""

    def __init__(self, game: Any, skill: Skill, pace: float, random: Random) -> None:
        """A `pace` of 1.2 takes a fifth longer than the time model over everything."""
        self.game: Game[State] = game
        self.skill = skill
        self.pace = pace
        self.random = random

    @classmethod
    @abstractmethod
    def imagine(cls, game: Any, state: State, random: Random) -> tuple[Game[State], State]:
        """A game that agrees with all that is public in this one, with what is hidden or on the table made up."""

    @abstractmethod
    def decide(self, state: State, left: float) -> Answer: ...

    @abstractmethod
    def usual_seconds(self, state: State, action: Answer) -> float:
        """The time model: the mean time to that action at a pace of 1. Nothing, for the facilitator's own actions."""

    def next_action(self, state: State, left: float = math.inf) -> Timed:
        """`left` is the seconds on the clock, which players can see too. The game must not be over."""
        action = self.decide(state, left)
        luck = self.random.lognormvariate(-(ACTION_SPREAD**2) / 2, ACTION_SPREAD)
        return Timed(action, self.usual_seconds(state, action) * self.pace * luck)

    def play_on(self, state: State, left: float = math.inf) -> Iterator[Played[State]]:
        """Up to the game's end. The clock sways the group but does not stop it: stop reading when you have enough."""
        game = self.game
        for _count in range(ACTION_LIMIT):
            if game.is_over(state):
                return
            action, seconds = self.next_action(state, left)
            state, facts = game.apply(state, game.read_action(action))
            left -= seconds
            yield Played(action, seconds, state, facts)


def group_class(game_id: str) -> type[Group[Any]]:
    return plugin_of(game_id).bots()


def new_group(game: Game[State], random: Random, skill: Skill = "typical", pace: float = 1.0) -> Group[State]:
    """For a hike with no map, or SIEP with the box, pass the game that `imagined` gives."""
    return group_class(game.id)(game, skill, pace, random)


def imagined(game: Game[State], state: State, random: Random) -> tuple[Game[State], State]:
    """What to play on from for a forecast: it tells nothing of a hand or of the envelope."""
    return group_class(game.id).imagine(game, state, random)


def random_pace(random: Random) -> float:
    return random.lognormvariate(0, PACE_SPREAD)
