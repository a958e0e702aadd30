"""What is noted of a simulated hike."""

from collections.abc import Mapping
from random import Random
from typing import Any

from console.games.ridge.bots.hikers import reserve
from console.games.ridge.game import Ridge
from console.games.ridge.rules.board import CAMP, PATH, ROCK, SIGN, START, SUMMIT
from console.games.ridge.rules.state import BARS, Hike
from console.i18n import _
from console.simulation.group import Played
from console.simulation.trial import Bench, Tile, Trial


class HikeBench(Bench[Hike]):
    enough_games = 2000

    def __init__(self, pack: Mapping[str, Any]) -> None:
        self.game = Ridge({"board": Ridge({}, pack).pack.board}, pack)
        self.box = self.game.box

    def settings(self) -> dict[str, str]:
        return {"table": _("Five players at the table")}

    def new_game(self, setting: str, random: Random) -> Ridge:
        return self.game

    def watch(self, trial: Trial, before: Hike, played: Played[Hike]) -> None:
        hike = played.state
        gap = min(hike.energy, hike.motivation, before.energy, before.motivation) - self.box.bars.red_up_to
        if trial.closest_to_red is None or gap < trial.closest_to_red:
            trial.closest_to_red = gap
        for kind, data, _seen_by in played.facts:
            if kind == "drew":
                trial.cards.append(data["card"])
            elif kind == "moved" and len(data["leg"]) > 1:
                trial.walked.update(data["leg"][1:])
            elif kind == "moved" and data["kind"] == "turn":
                trial.stuck[before.pawn] += 1

    def why_lost(self, state: Hike) -> str:
        """A bar that nothing could lift out of red is the cause, whatever ended the waiting."""
        lowest = min(BARS, key=lambda bar: reserve(self.box, state, bar))
        if state.ending is None:
            return lowest if reserve(self.box, state, lowest) <= self.box.bars.red_up_to else "time"
        return state.ending

    def losses(self) -> dict[str, str]:
        return {"time": _("Out of time"), "energy": _("Out of Energy"), "motivation": _("Out of Motivation")}

    def card_title(self, card: str) -> str:
        return self.box.title(card)

    def swing_note(self) -> str:
        return _("Wins in 100 games, gained or lost by drawing this card:")

    def tiles(self) -> list[Tile]:
        board = self.box.board
        marks = {PATH: ("", ""), SIGN: ("?", _("Road sign")), CAMP: ("△", _("Camp"))}
        marks |= {START: ("○", _("Start")), SUMMIT: ("★", _("Summit"))}
        marks |= {str(number): (str(number), self.box.title(number)) for number in self.box.landmarks}
        squares = ((r, c) for r, row in enumerate(board.rows) for c, mark in enumerate(row) if mark != ROCK)
        return [Tile(square, *marks[board[square]]) for square in squares]
