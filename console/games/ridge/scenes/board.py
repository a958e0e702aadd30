"""What lies on the mountain, and where the pawn can go."""

from collections.abc import Iterator
from itertools import islice, pairwise

from console.game.blocks import Area, Board, Button, Target
from console.game.grid import Square, square_name
from console.games.ridge.art.scenery import CELL, canvas_size, centre
from console.games.ridge.rules import routes
from console.games.ridge.rules.board import MountainMap as Mountain
from console.games.ridge.scenes import AnyScene
from console.games.ridge.scenes.pictures import art
from console.games.ridge.words.sentences import route_text
from console.i18n import _

WAYS_SEARCHED = 200
WAYS_TO_A_SQUARE = 4


def board(scene: AnyScene) -> Board | None:
    view = scene.view
    if view.board is None or view.pawn is None:
        return None
    mountain = Mountain(view.board)
    closed = {one.number: one.status for one in view.landmarks if one.status != "open"}
    stamps = [(centre(one), closed[n]) for one in mountain.squares("12345") if (n := mountain.landmark(one)) in closed]
    x, y = centre(view.pawn)
    return Board(
        canvas_size(view.board),
        _("The mountain. The group is at {square}.").format(square=square_name(view.pawn)),
        pieces=((art("pawn"), (x - 44, y - 56, 88, 88)),),
        trail=tuple((centre(a), centre(b)) for a, b in (*view.trail, *pairwise(view.last_leg))),
        stamps=(*stamps, *((centre(square), "used") for square in view.camps_used)),
        targets=tuple(_targets(scene, mountain, view.pawn)) if scene.sight.leads else (),
    )


def _area(square: Square) -> Area:
    x, y = centre(square)
    return x - CELL / 2, y - CELL / 2, CELL, CELL


def _targets(scene: AnyScene, mountain: Mountain, start: Square) -> Iterator[Target]:
    """To each square in reach: the shortest way, then those that find something else."""
    if (limits := scene.view.limits) is None:
        return
    shortest = routes.shortest_routes(mountain, limits, routes.Route(start))
    ways: dict[Square, dict[frozenset[Square], routes.Route]] = {}
    for way in (*shortest.values(), *islice(routes.distinct_routes(mountain, limits, start), WAYS_SEARCHED)):
        if way.end != start:
            ways.setdefault(way.end, {}).setdefault(frozenset(way.signs + way.camps), way)
    titles: dict[int | None, str] = {one.number: one.title for one in scene.view.landmarks}
    for end in sorted(ways):
        name = square_name(end)
        for way in islice(ways[end].values(), WAYS_TO_A_SQUARE):
            detail = route_text(way, titles.get(way.landmark, "")).removeprefix(f"{name} · ")
            go = Button(
                _("Move here: {place}").format(place=name), {"do": "move", "path": list(way.path)}, detail, "main"
            )
            line = tuple(centre(square) for square in (start, *way.squares))
            yield Target(name, _area(end), scene.warned(go) if way.summit else go, line)
