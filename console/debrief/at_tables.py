"""What the tables of a workshop talk about by themselves, in the current language."""

from typing import Any

from console.game import Game
from console.i18n import _
from console.packs import Question, Theme, Wording
from console.session.position import Position

_THEMES = 2
"""How many of the pack's themes are opened at the tables. The plenary has the others."""


def waiting_questions(at: Position) -> tuple[str, ...]:
    """For a table that has ended before the debrief begins, and otherwise none. The round does not repeat them."""
    if at.tables == 1 or not at.over or at.face_down or at.clock.stage != "play":
        return ()
    spare = [one for theme in round_themes(at.game)[-1:] for one in theme.questions if one != opener(theme)]
    return (
        _("Who can tell the story of our game in a few sentences?"),
        _("What surprised you?"),
        *(at.game.retold(one.worded(at.wording)) for one in spare[:1]),
    )


def round_questions(game: Game[Any], wording: Wording = "school") -> tuple[str, ...]:
    """The last of them leads into the plenary."""
    return (
        *(game.retold(opener(theme).worded(wording)) for theme in round_themes(game)),
        _("Which one moment of your game will you tell the room about?"),
    )


def round_is_on(at: Position) -> bool:
    """It changes with the page that is presented, and with the session's `debrief` record."""
    return at.round_at_tables


def round_title() -> str:
    return _("At the tables")


def round_themes(game: Game[Any]) -> list[Theme]:
    return [theme for theme in game.pack.themes if theme.purpose == "theme" and theme.questions][:_THEMES]


def opener(theme: Theme) -> Question:
    return next((question for question in theme.questions if question.starter), theme.questions[0])
