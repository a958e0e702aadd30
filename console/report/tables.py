"""What may be told of each table of a workshop, and of its room."""

from collections import Counter
from dataclasses import replace
from typing import Any

from console.debrief.room import is_recorded
from console.game import FACILITATOR, Game, Viewer
from console.i18n import _
from console.report.words import dotted
from console.session import Session
from console.session.table import Table
from console.session.time_limit import story_of
from console.session.timeline import ABOUT_THE_ROOM, Item, timeline
from console.storage.library import tables_text


def items_of(
    session: Session, table: int | None, viewer: Viewer = FACILITATOR, game: Game[Any] | None = None
) -> list[Item]:
    """Each line of a workshop belongs to one table, or with None to the room. A table on paper has no moves."""
    here = session.at(table or 0)
    items = timeline(here, viewer, game)
    if not session.is_workshop:
        return items
    logged = {step.number: step.facts[0].kind for step in here.logged}
    of_room = {number for number, kind in logged.items() if kind in ABOUT_THE_ROOM}
    of_room |= {number for number, note in here.notes.items() if note.table is None}
    items = [item for item in items if (item.number in of_room) == (table is None)]
    if table is None or is_recorded(session, table):
        return items
    results = [number for number, kind in logged.items() if kind == "paper-result"]
    standing = results[-1:] if session.tables[table].props.result else []
    return [
        replace(item, text=dotted(item.text, _result_text(here))) if item.number in standing else item
        for item in items
        if item.note or item.number in logged
    ]


def _result_text(here: Session) -> str:
    story = story_of(here)
    figures = (_("{label}: {text}").format(label=label, text=value) for label, value in story.figures)
    return dotted(story.headline, *figures)


def outcome_text(table: Table) -> str:
    """In the words for a result from paper where the game has them, since those name no team."""
    if (outcome := table.outcome) is None:
        return _("No result was entered") if table.props.way == "paper" else _("Not finished")
    if outcome.id == "stopped":
        return _("Stopped early")
    unnamed = table.game.paper_endings().get(outcome.id)
    if unnamed is None and table.props.way != "paper":
        unnamed = table.game.without_names().outcome(table.state)
    return table.game.in_hindsight(unnamed or outcome)


def outcomes_text(session: Session) -> str:
    """How many tables ended in each way, and not which. Each way has a line."""
    counts = Counter(map(outcome_text, session.tables))
    return "\n".join(f"{text} ({tables_text(count)})" for text, count in counts.most_common())


def house_rules_in(session: Session) -> tuple[str, ...]:
    """Those of any table, each once."""
    stories = (story_of(session.at(one.number), one.game.without_names()) for one in session.tables)
    return tuple(dict.fromkeys(rule for story in stories for rule in story.house_rules))
