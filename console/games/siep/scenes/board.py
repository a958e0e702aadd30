"""The tokens in the school, and where the team in turn can go."""

from collections.abc import Iterator
from functools import lru_cache

from console.game.blocks import Area, Board, Button, Target
from console.game.grid import square_name
from console.games.siep.art.floorplan import CELL, Floorplan, canvas_size, centre
from console.games.siep.scenes import AnyScene
from console.games.siep.scenes.tokens import token_art
from console.games.siep.view import SearchView
from console.i18n import _

_floorplan = lru_cache(maxsize=2)(Floorplan)


def board(scene: AnyScene) -> Board | None:
    view = scene.view
    if view.board is None:
        return None
    plan = _floorplan(view.board, tuple(one.id for one in view.places))
    spots = [view.tokens.get(one.id) for one in view.characters]
    where = [
        _("{character}: {place}").format(
            character=one.title, place=view.cards[spot].title if isinstance(spot, str) else square_name(spot)
        )
        for one, spot in zip(view.characters, spots, strict=True)
        if spot is not None
    ]
    return Board(
        canvas_size(view.board),
        _("The school. {tokens}").format(tokens="; ".join(where)),
        pieces=tuple((token_art(view, number), area) for number, area in plan.token_areas(spots).items()),
        targets=tuple(_targets(view, plan)) if scene.sight.leads and view.awaiting == "move" else (),
    )


def _targets(view: SearchView, plan: Floorplan) -> Iterator[Target]:
    def target(name: str, area: Area, to: object) -> Target:
        return Target(
            name, area, Button(_("Move here: {place}").format(place=name), {"do": "move", "to": to}, role="main")
        )

    for room in view.reachable_rooms:
        yield target(view.cards[room].title, plan.floors[room], room)
    for square in sorted(view.reachable_squares):
        x, y = centre(square)
        yield target(square_name(square), (x - CELL / 2, y - CELL / 2, CELL, CELL), list(square))
