"""What a workshop's table asks differently. One that has ended while others play has questions to talk about."""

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


def among_tables(now: Now, session: Session) -> Now:
    """Esc leads back to the room, so it must never play."""
    waits = session.tables[session.table].over and not session.clock.game_over

    def offered(line: tuple[Button, ...]) -> list[Button]:
        kept = (one for one in line if not (waits and one.name == "debrief"))
        return [replace(one, key="") if one.key == "Esc" and one.action else one for one in kept]

    inputs = (blocks.buttons(*map(offered, one.rows)) if isinstance(one, Buttons) else one for one in now.inputs)
    hints = now.hints
    if waits and _leads_to_the_debrief(now) and (questions := questions_for(session)):
        hints = (*hints, "", waiting_title(), *(f"• {one}" for one in questions))
    return replace(now, inputs=blocks.present(*inputs), hints=hints)


def _leads_to_the_debrief(now: Now) -> bool:
    """Otherwise something is still to be done, such as opening an envelope."""
    return any(isinstance(one, Button) and (one.name, one.role) == ("debrief", "main") for one in blocks.within(now))
