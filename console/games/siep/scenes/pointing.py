"""What the facilitator means by pointing at a spot on the map."""

from console.game import Answer
from console.games.siep.rules.board import Spot
from console.games.siep.view import SearchView
from console.i18n import _


def move_to(view: SearchView, spot: Spot, *, is_there: bool) -> Answer | None:
    """None where the team in turn cannot move now. The rules judge the rest."""
    if view.awaiting == "move" or (view.awaiting == "start" and not view.dealt):
        return {"do": "move", "to": spot if isinstance(spot, str) else list(spot)}
    if view.awaiting == "start" and is_there:
        return {"do": "stay"}
    if view.awaiting == "start" and spot == view.passage_to:
        return {"do": "passage"}
    return None


def why_no_move(view: SearchView, spot_name: str) -> str:
    if view.awaiting == "start":
        return _("{spot}: the team must roll before it moves there.").format(spot=spot_name)
    return _("{spot}: the team cannot move there at this point in the turn.").format(spot=spot_name)
