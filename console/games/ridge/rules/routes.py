"""Ways over the board within a move's limits. The rules check paths with this, and the window plans them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Literal, NamedTuple

from console.errors import Refusal
from console.game.grid import Square, square_name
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
from console.i18n import _, ngettext

SEARCH_LIMIT = 4000
"""Keeps the search for other routes quick on a wide open board."""


@dataclass(frozen=True)
class Limits:
    steps: int
    stuck: bool
    """Motivation is in red."""
    no_climbing: bool
    only: str | None
    diagonals: int
    landmarks: tuple[int, ...]
    """Those that still stop the pawn."""
    summit: Literal["wins", "loses", "barred"]
    camps_used: tuple[Square, ...]

    def overruled(self) -> "Limits":
        """What is left when the facilitator overrules: rock, and the squares that stop a move."""
        summit = "wins" if self.summit == "barred" else self.summit
        return replace(self, steps=10_000, stuck=False, no_climbing=False, only=None, diagonals=10_000, summit=summit)


class Route(NamedTuple):
    end: Square
    path: tuple[str, ...] = ()
    squares: tuple[Square, ...] = ()
    signs: tuple[Square, ...] = ()
    camps: tuple[Square, ...] = ()
    landmark: int | None = None
    summit: bool = False
    diagonals: int = 0

    @property
    def stopped(self) -> bool:
        return self.summit or self.landmark is not None


def hindrance(board: MountainMap, limits: Limits, route: Route, direction: str) -> str | None:
    """What forbids one more step, if anything does."""
    if direction not in DIRECTIONS:
        return "direction"
    if route.stopped:
        return "stopped"
    if limits.stuck:
        return "stuck"
    if len(route.path) >= limits.steps:
        return "steps"
    mark = board[neighbour(route.end, direction)]
    if mark == ROCK:
        return "rock"
    if limits.only and direction != limits.only:
        return "only"
    if limits.no_climbing and direction[0] == "U":
        return "climbing"
    if direction in DIAGONAL and route.diagonals >= limits.diagonals:
        return "diagonal"
    if mark == SUMMIT and limits.summit == "barred":
        return "summit"
    return None


def extended(board: MountainMap, limits: Limits, route: Route, direction: str) -> Route:
    """A sign counts once in a move, and a camp once in a game."""
    square = neighbour(route.end, direction)
    mark, landmark = board[square], board.landmark(square)
    new_sign = mark == SIGN and square not in route.signs
    new_camp = mark == CAMP and square not in route.camps and square not in limits.camps_used
    return Route(
        square,
        (*route.path, direction),
        (*route.squares, square),
        (*route.signs, square) if new_sign else route.signs,
        (*route.camps, square) if new_camp else route.camps,
        landmark if landmark in limits.landmarks else None,
        mark == SUMMIT,
        route.diagonals + (direction in DIAGONAL),
    )


def walk(board: MountainMap, limits: Limits, start: Square, path: Sequence[str]) -> Route:
    route = Route(start)
    for direction in path:
        if why := hindrance(board, limits, route, direction):
            raise Refusal(hindrance_in_words(why, limits, route.end, direction))
        route = extended(board, limits, route, direction)
    return route


def shortest_routes(board: MountainMap, limits: Limits, so_far: Route) -> dict[Square, Route]:
    """To each square in reach, the shortest way on; of equals, the one with fewer signs and then more camps."""
    directions = DIRECTIONS if limits.diagonals else STRAIGHT
    best = {so_far.end: so_far}
    seen, frontier = {(so_far.end, so_far.diagonals)}, [so_far]
    while frontier:
        reached = [
            extended(board, limits, route, direction)
            for route in frontier
            if len(route.path) < limits.steps
            for direction in directions
            if (neighbour(route.end, direction), route.diagonals + (direction in DIAGONAL)) not in seen
            and not hindrance(board, limits, route, direction)
        ]
        frontier = []
        for route in sorted(reached, key=lambda route: (len(route.signs), -len(route.camps), route.diagonals)):
            if (route.end, route.diagonals) not in seen:
                seen.add((route.end, route.diagonals))
                best.setdefault(route.end, route)
                frontier.append(route)
    return best


def route_ignoring_limits(board: MountainMap, limits: Limits, start: Square, end: Square) -> Route | None:
    """The way to a square out of reach, so that its refusal can say why."""
    return shortest_routes(board, replace(limits.overruled(), diagonals=0), Route(start)).get(end)


def distinct_routes(board: MountainMap, limits: Limits, start: Square) -> Iterator[Route]:
    """Shortest first, one route for each end and set of findings."""
    directions = DIRECTIONS if limits.diagonals else STRAIGHT
    routes = [Route(start)]
    seen: set[tuple[Square, frozenset[Square], int]] = {(start, frozenset(), 0)}
    for route in islice(routes, SEARCH_LIMIT):
        yield route
        for direction in directions:
            if not hindrance(board, limits, route, direction):
                longer = extended(board, limits, route, direction)
                key = (longer.end, frozenset(longer.signs + longer.camps), longer.diagonals)
                if key not in seen:
                    seen.add(key)
                    routes.append(longer)


def only_in_words(direction: str) -> str:
    return {
        "L": _("The pawn may only go left."),
        "R": _("The pawn may only go right."),
        "U": _("The pawn may only go up."),
        "D": _("The pawn may only go down."),
    }[direction]


def hindrance_in_words(why: str, limits: Limits, square: Square = (0, 0), direction: str = "") -> str:
    match why:
        case "direction":
            return _("“{step}” is not one of {steps}.").format(step=direction, steps=", ".join(DIRECTIONS))
        case "stopped":
            return _("The move stops at {square}, and cannot go past it.").format(square=square_name(square))
        case "stuck":
            return _("Motivation is in red: no step until a skill lifts it.")
        case "steps" if limits.steps == 0:
            return _("No step is allowed this time.")
        case "steps":
            text = ngettext("Only {count} step is allowed.", "Only {count} steps are allowed.", limits.steps)
            return text.format(count=limits.steps)
        case "rock":
            return _("Trees or rock block that way from {square}.").format(square=square_name(square))
        case "only":
            return only_in_words(limits.only or "L")
        case "climbing":
            return _("Energy is in red: only sideways or down.")
        case "diagonal" if limits.diagonals == 0:
            return _("No diagonal step is allowed.")
        case "diagonal":
            count = limits.diagonals
            text = ngettext("Only {count} step may be diagonal.", "Only {count} steps may be diagonal.", count)
            return text.format(count=count)
    return _("The summit is closed until the group skips a landmark or visits one more.")
