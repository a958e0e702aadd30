"""The coach in a lesson: whether a team is likely to solve it before the bell."""

from collections import deque
from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Any

from console.coach.forecast import LIKELY, UNLIKELY, Forecaster, Work
from console.game.history import Step
from console.games.siep.bots.imagining import Imaginer
from console.games.siep.bots.teams import SECONDS
from console.games.siep.rules.box import Box
from console.games.siep.rules.record import entries
from console.games.siep.rules.state import UNSEEN, Search
from console.i18n import _, ngettext
from console.simulation.group import Skill, new_group

DEALS = 4
"""Of the last few deals made up to fit the record, the one that best explains the teams' questions is played on."""


class SearchForecaster(Forecaster[Search]):
    counts_minutes = False

    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self._box: Box = game.box
        self._deals: deque[tuple[int, Any, Search]] = deque(maxlen=DEALS)
        self._dealt_for: Step | None = None
        self._imaginer: Imaginer | None = None

    @cached_property
    def obstacle(self) -> str:
        return _("No forecast in the light way") if self._box.setup.light else ""

    @property
    def caveat(self) -> str:
        if self._box.setup.map or self._box.setup.quick:
            return ""
        return _("With no map this is rougher: it cannot see how far the teams have to walk.")

    def reached(self, state: Search) -> bool:
        return state.ending == "solved"

    def range_text(self, low: int, high: int) -> str:
        text = ngettext("Solved in about {low} to {high} minute", "Solved in about {low} to {high} minutes", high)
        return text.format(low=low, high=high)

    def chance_text(self, chance: float) -> str:
        if chance >= LIKELY:
            return _("A solution is likely before the bell")
        return (
            _("A solution may come before the bell")
            if chance >= UNLIKELY
            else _("A solution is unlikely before the bell")
        )

    def awaited_seconds(self, state: Search) -> float:
        return SECONDS["suggest"]

    def set_out(self, steps: Sequence[Step], skill: Skill, pace: float, random: Random) -> Work[tuple[Any, Search]]:
        game: Any = self.game
        if self._imaginer is None or steps[-1] is not self._dealt_for:
            self._dealt_for, self._imaginer = steps[-1], Imaginer(game, steps[-1].state)
            self._deals.clear()
        game, state = yield from self._imaginer.imagine(random)
        yield
        oddness, shown = _explained(game.box, state, random)
        self._deals.append((oddness, game, state.model_copy(update={"shown": shown})))
        yield
        _oddness, game, state = min(self._deals, key=lambda one: one[0])
        return new_group(game, random, skill, pace), state


def _explained(box: Box, search: Search, random: Random) -> tuple[int, str]:
    """Teams seldom ask about a card that they know. Gives how often they would have, and what was shown."""
    known, oddness, shown = [set(hand) for hand in box.hands], 0, ""
    for entry in entries(box, search.record):
        oddness += len(known[entry.team].intersection(entry.cards[:2]))
        held = [] if entry.holder is None else [card for card in entry.cards if card in box.hands[entry.holder]]
        if held:
            card = random.choice([one for one in held if one not in known[entry.team]] or held)
            known[entry.team].add(card)
            shown += str(entry.cards.index(card))
        else:
            shown += UNSEEN
    return oddness, shown
