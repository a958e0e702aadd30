"""How a simulated group reads the board: what is left to walk from each square, and the best move in reach."""

import heapq
import math
from collections.abc import Callable
from functools import lru_cache

from console.game.grid import Square
from console.games.ridge.rules.board import (
    CAMP,
    DIAGONAL,
    DIRECTIONS,
    ROCK,
    SIGN,
    STRAIGHT,
    SUMMIT,
    MountainMap,
    neighbour,
)
from console.games.ridge.rules.routes import Limits

Distances = dict[Square, float]
Ways = dict[Square, list[tuple[str, Square, str]]]


class Map:
    """Every cost is in steps. `sign` is how far the group would walk to go round a road sign."""

    def __init__(self, rows: tuple[str, ...], sign: float, activities: tuple[tuple[int, float], ...]) -> None:
        self.board = board = MountainMap(rows)
        self.sign = sign
        self.activities = dict(activities)
        self.landmarks = {square: int(board[square]) for square in board.squares("12345")}
        self.summits = list(board.squares(SUMMIT))
        self._straight, self._any_way = self._ways(STRAIGHT), self._ways(DIRECTIONS)
        self._known: dict[tuple[tuple[int, ...], int], Distances] = {}

    def to_go(self, landmarks: tuple[int, ...], count: int) -> Distances:
        """From each square to the summit, by way of the best `count` of these landmarks. Lacks squares cut off."""
        key = (landmarks, count) if count > 0 else ((), 0)
        if key not in self._known:
            goals = dict.fromkeys(self.summits, 0.0) if count <= 0 else {}
            for square, number in self.landmarks.items() if count > 0 else ():
                if number in landmarks:
                    onward = self.to_go(without(landmarks, number), count - 1)
                    goals[square] = self.activities[number] + onward.get(square, math.inf)
            self._known[key] = self._spread({square: cost for square, cost in goals.items() if cost < math.inf})
        return self._known[key]

    def best_move(
        self, pawn: Square, limits: Limits, camp: float, sign: float, cost_at: Callable[[Square], float]
    ) -> tuple[tuple[str, ...], Square]:
        """The path and its end, for a group to which a new camp is worth `camp`, and a sign costs `sign`."""
        ways = self._any_way if limits.diagonals else self._straight
        only, level, used = limits.only, limits.no_climbing, limits.camps_used
        best: dict[Square, tuple[float, tuple[str, ...]]] = {pawn: (0.0, ())}
        frontier: list[tuple[Square, float, tuple[str, ...], tuple[Square, ...], int]] = [(pawn, 0.0, (), (), 0)]
        for _step in range(limits.steps):
            reached = []
            for square, gain, path, found, diagonals in frontier:
                for direction, onto, mark in ways[square]:
                    worth, finds = gain, found
                    if mark == SIGN and onto not in found:
                        worth, finds = gain - sign, (*found, onto)
                    elif mark == CAMP and onto not in found and onto not in used:
                        worth, finds = gain + camp, (*found, onto)
                    if onto in best and best[onto][0] >= worth:
                        continue
                    slanted = diagonals + (direction in DIAGONAL)
                    if (only and direction != only) or (level and direction[0] == "U") or slanted > limits.diagonals:
                        continue
                    if mark == SUMMIT and limits.summit != "wins":
                        continue
                    longer = (*path, direction)
                    best[onto] = worth, longer
                    if mark != SUMMIT and self.landmarks.get(onto) not in limits.landmarks:
                        reached.append((onto, worth, longer, finds, slanted))
            frontier = reached
        end = min(best, key=lambda square: cost_at(square) - best[square][0])
        return best[end][1], end

    def _ways(self, directions: dict[str, tuple[int, int]]) -> Ways:
        board = self.board
        squares = [(r, c) for r, row in enumerate(board.rows) for c, mark in enumerate(row) if mark != ROCK]
        return {
            square: [(way, onto, board[onto]) for way in directions if board[onto := neighbour(square, way)] != ROCK]
            for square in squares
        }

    def _spread(self, goals: Distances) -> Distances:
        costs: Distances = {}
        waiting = sorted((cost, square) for square, cost in goals.items())
        while waiting:
            cost, square = heapq.heappop(waiting)
            if square not in costs:
                costs[square] = cost
                entering = cost + 1 + (self.sign if self.board[square] == SIGN else 0)
                for _direction, beside, mark in self._straight[square]:
                    if mark != SUMMIT and beside not in costs:
                        heapq.heappush(waiting, (entering, beside))
        return costs


read_map = lru_cache(maxsize=6)(Map)
"""Groups of one skill share a map, since working it out takes longer than a hike."""


def without(landmarks: tuple[int, ...], number: int) -> tuple[int, ...]:
    return tuple(one for one in landmarks if one != number)
