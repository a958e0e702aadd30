"""What a game is to the rest of Tableside. Nothing outside a game's own folders knows more than this."""

from console.game.facts import AUDIENCE, FACILITATOR, Fact, Line, Viewer, seat
from console.game.prompt import CHANCE, STOP, TIME_UP, Answer, Gauge, Option, Outcome, Paragraph, Prompt, Section
from console.game.rules import Game, State

__all__ = [
    "AUDIENCE",
    "CHANCE",
    "FACILITATOR",
    "STOP",
    "TIME_UP",
    "Answer",
    "Fact",
    "Game",
    "Gauge",
    "Line",
    "Option",
    "Outcome",
    "Paragraph",
    "Prompt",
    "Section",
    "State",
    "Viewer",
    "seat",
]
