"""The tokens as blocks show them: ours, or pawns in the colours of the facilitator's box."""

from console.games.siep.art.drawing import token_name
from console.games.siep.view import SearchView


def token_art(view: SearchView, character: int) -> str:
    return f"siep/{token_name(character, view.colours[character])}"


def team_art(view: SearchView, team: int) -> str:
    return token_art(view, [one.id for one in view.characters].index(view.teams[team].character))
