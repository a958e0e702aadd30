"""What is noted of a simulated lesson."""

from collections import defaultdict
from collections.abc import Mapping
from random import Random
from typing import Any

from console.game.grid import Square
from console.games.siep.game import Siep
from console.games.siep.rules.board import Spot
from console.games.siep.rules.box import deal
from console.games.siep.rules.state import Search
from console.games.siep.rules.transaction import standing
from console.i18n import _
from console.simulation.group import Played
from console.simulation.trial import Bench, Tile, Trial

SETTINGS = {"single-4": (45, 4), "single-6": (45, 6), "double-6": (90, 6)}
"""The lesson's minutes, and the teams. A single lesson is played in the quick variant, as set-up suggests."""


class SearchBench(Bench[Search]):
    enough_games = 400

    def __init__(self, pack: Mapping[str, Any]) -> None:
        self.pack = pack
        self.box = Siep({}, pack).box
        self._squares: dict[Spot, list[Square]] = defaultdict(list)
        for r, row in enumerate(self.box.board.rows):
            for c in range(len(row)):
                if (spot := self.box.board.room_at((r, c)) or (r, c)) in self.box.places or self.box.board.holds(spot):
                    self._squares[spot].append((r, c))

    def settings(self) -> dict[str, str]:
        return {
            "single-4": _("Quick, 4 teams"),
            "single-6": _("Quick, 6 teams"),
            "double-6": _("Double lesson, 6 teams"),
        }

    def new_game(self, setting: str, random: Random) -> Siep:
        """`watch` follows the game made last."""
        lesson, teams = SETTINGS[setting]
        dealt = deal(self.box.pack, self.box.characters[:teams], random)
        game = Siep({"board": self.box.board.rows, "lesson": lesson, "quick": lesson == 45, **dealt}, self.pack)
        self.box = game.box
        return game

    def watch(self, trial: Trial, before: Search, played: Played[Search]) -> None:
        """A team is stuck where its turn ends in a corridor, with no question asked."""
        trial.cards = list(self.box.envelope)
        do = played.action["do"]
        if do in ("suggest", "deduce"):
            trial.walked.update(self._squares[played.facts[0].data["cards"][2]])
        elif do == "end" and isinstance(spot := standing(self.box, before), tuple):
            trial.walked[spot] += 1
            trial.stuck[spot] += 1

    def why_lost(self, state: Search) -> str:
        return state.ending or "time"

    def losses(self) -> dict[str, str]:
        return {"time": _("Out of time"), "all-out": _("Every team was wrong")}

    def card_title(self, card: str) -> str:
        return self.box.title(card)

    def swing_note(self) -> str:
        return _("Wins in 100 games, gained or lost with this card in the envelope:")

    def tiles(self) -> list[Tile]:
        return [
            Tile(square, name=self.box.title(spot) if isinstance(spot, str) else "")
            for spot, squares in self._squares.items()
            for square in squares
        ]
