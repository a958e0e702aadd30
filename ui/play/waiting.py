"""A table of a workshop that has ended while others play has questions to talk about, and no way to the debrief."""

from dataclasses import replace

from console.debrief.at_tables import waiting_questions
from console.game import blocks
from console.game.blocks import Button, Buttons, Now
from console.i18n import _, language
from console.session import Session


def waiting_title() -> str:
    return _("While you wait")


def questions_for(session: Session) -> tuple[str, ...]:
    """In the group's language. There are none once every table has ended."""
    with language(session.group_language):
        return () if session.clock.game_over else waiting_questions(session.position())


def while_others_play(now: Now, session: Session) -> Now:
    inputs = (
        blocks.buttons(*([one for one in line if one.name != "debrief"] for line in each.rows))
        if isinstance(each, Buttons)
        else each
        for each in now.inputs
    )
    # Where the debrief is not the next step, something is still to be done, such as opening an envelope.
    is_next = any(isinstance(one, Button) and (one.name, one.role) == ("debrief", "main") for one in blocks.within(now))
    asked = [f"• {question}" for question in questions_for(session)] if is_next else []
    hints = (*now.hints, *(["", waiting_title(), *asked] if asked else []))
    return replace(now, inputs=blocks.present(*inputs), hints=hints)
