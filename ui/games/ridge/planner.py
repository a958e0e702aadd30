"""The route that the facilitator is thinking of, before it becomes a move."""

from PySide6.QtCore import QObject, Signal

from console.game.grid import Square
from console.games.ridge.rules import routes
from console.games.ridge.rules.board import DIRECTIONS, MountainMap, neighbour
from console.games.ridge.rules.routes import Limits, Route
from console.games.ridge.view import HikeView
from console.games.ridge.words.sentences import route_text

SUGGESTIONS = 6


class Planner(QObject):
    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.board = MountainMap(("S",))
        self.limits: Limits | None = None
        self.start: Square = (0, 0)
        self.reach: dict[Square, Route] = {}
        self.suggested: list[Route] = []
        self.drawn: Route | None = None
        """Walked with the keys, dragged, or picked among the other ways."""
        self.pointed: Route | None = None
        self._onward: dict[Square, Route] = {}
        self._ways: list[Route] | None = None
        self._titles: dict[int | None, str] = {}

    @property
    def route(self) -> Route | None:
        return self.pointed or self.drawn

    def begin(self, view: HikeView) -> None:
        if view.board is None or view.pawn is None:
            return
        if view.board != self.board.rows:
            self.board = MountainMap(view.board)
        self._titles = {landmark.number: landmark.title for landmark in view.landmarks}
        if (view.limits, view.pawn) == (self.limits, self.start) and not self.route:
            return
        self.limits, self.start = view.limits, view.pawn
        self.reach = routes.shortest_routes(self.board, self.limits, Route(self.start)) if self.limits else {}
        self.reach.pop(self.start, None)
        self.suggested = self._suggest()
        self._ways = None
        self._draw(None)

    def describe(self, route: Route) -> str:
        return route_text(route, self._titles.get(route.landmark, ""))

    def loses(self, route: Route) -> bool:
        return route.summit and self.limits is not None and self.limits.summit == "loses"

    def route_to(self, square: Square | None) -> Route | None:
        """On from the end of what is drawn where the steps allow it, and otherwise afresh."""
        return None if square is None else self._onward.get(square) or self.reach.get(square)

    def point_at(self, route: Route | None) -> None:
        if route != self.pointed:
            self.pointed = route
            self.changed.emit()

    def step(self, direction: str) -> str | None:
        """Gives the reason when the step is not allowed."""
        assert self.limits is not None
        so_far = self.drawn or Route(self.start)
        if why := routes.hindrance(self.board, self.limits, so_far, direction):
            return routes.hindrance_in_words(why, self.limits, so_far.end, direction)
        self._draw(routes.extended(self.board, self.limits, so_far, direction))
        return None

    def back(self) -> None:
        if self.drawn and self.limits:
            self._draw(routes.walk(self.board, self.limits, self.start, self.drawn.path[:-1]))

    def clear(self) -> None:
        self._draw(None)

    def drag_from(self, square: Square) -> None:
        self._draw(None if square == self.start else self.route_to(square))

    def drag_to(self, square: Square) -> None:
        """Dragging back along the route rubs it out."""
        walked = (self.start, *(self.drawn.squares if self.drawn else ()))
        if walked[-2:-1] == (square,):
            self.back()
        elif square not in walked and (onward := (self._onward if self.drawn else self.reach).get(square)):
            self._draw(onward)

    def other_ways(self) -> list[Route]:
        """To where the shown route ends, finding other things."""
        route = self.route
        if route is None or self.limits is None:
            return []
        if self._ways is None:
            self._ways = [way for way in routes.distinct_routes(self.board, self.limits, self.start) if way.path]
        ways: dict[frozenset[Square], Route] = {}
        for way in self._ways:
            if way.end == route.end:
                ways.setdefault(frozenset(way.signs + way.camps), way)
        order, shown = list(ways), frozenset(route.signs + route.camps)
        place = order.index(shown) if shown in ways else -1
        return [ways[found] for found in order[place + 1 :] + order[: max(place, 0)]]

    def next_way(self) -> None:
        if ways := self.other_ways():
            self._draw(ways[0])

    def _draw(self, route: Route | None) -> None:
        self.drawn, self.pointed = route if route and route.path else None, None
        self._onward = routes.shortest_routes(self.board, self.limits, self.drawn) if self.limits and self.drawn else {}
        self.changed.emit()

    def _suggest(self) -> list[Route]:
        """Landmarks, camps and the far end of each way, so that one key can make a move."""

        def is_far_end(route: Route) -> bool:
            beside = (self.reach.get(neighbour(route.end, direction)) for direction in DIRECTIONS)
            return not any(other and len(other.path) > len(route.path) for other in beside)

        worth = [
            route
            for route in self.reach.values()
            if not self.loses(route) and (route.stopped or route.end in route.camps or is_far_end(route))
        ]
        worth.sort(key=lambda route: (not route.stopped, -len(route.camps), -len(route.path), route.end))
        return worth[:SUGGESTIONS]
