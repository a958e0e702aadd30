"""The participants' copy: the group's story, built from the game without names and from what is marked for sharing."""

from collections.abc import Sequence
from dataclasses import replace

from console.debrief.summary import DebriefSummary, Help, ThemeSummary, summarise
from console.i18n import _
from console.report import sections
from console.report.chart import chart
from console.report.document import Block, Bullets, Part
from console.report.names import NameGuard
from console.session import Session
from console.session.time_limit import story_of


def participants_part(session: Session, guard: NameGuard) -> Part:
    """Whatever was typed passes through `guard`."""
    game, steps = session.game.without_names(), session.history.steps
    story, debrief = story_of(session, game), summarise(session, game, guard.ordinary_words).shareable()
    moments = (sections.moment_entry(number, moment) for number, moment in enumerate(debrief.moments, 1))
    blocks = (
        *sections.opening(story, chart(game, steps, [moment.step for moment in debrief.moments])),
        *sections.titled(_("Key moments"), moments),
        *shared_talk(debrief, guard),
        *sections.story_tables(table for table in story.tables if not table.private),
        *sections.closing(game, story),
    )
    return Part(
        game.retold(game.pack.title), story.headline, sections.subtitle(session, guard(session.details.group)), blocks
    )


def shared_talk(debrief: DebriefSummary, guard: NameGuard) -> list[Block]:
    for question in debrief.own_questions:
        # One that holds a name is here by the facilitator's word, and is pointed out like any text that was kept.
        guard(question.text)
    offered = Help(
        debrief.help.text, *(guard(one, contact=True) for one in (debrief.help.person, debrief.help.helpline))
    )
    return [
        *_questions(debrief.themes),
        *sections.takeaways([replace(one, text=guard(one.text)) for one in debrief.takeaways]),
        *sections.where_to_get_help(offered),
    ]


def _questions(themes: Sequence[ThemeSummary]) -> list[Block]:
    """Those that were asked; where none was marked, one from each of the game's themes to take home."""
    asked = [
        (sections.theme_heading(theme), tuple(one.text for one in theme.questions if one.asked)) for theme in themes
    ]
    if any(questions for _title, questions in asked):
        blocks = (one for title, questions in asked if questions for one in (title, Bullets(questions)))
        return sections.titled(_("Questions we talked about"), blocks)
    # In a workshop, the themes go on from the questions of the round. Its last one is only for the day.
    firsts = tuple(one.text for theme in themes if theme.purpose == "tables" for one in theme.questions[:-1])
    firsts += tuple(
        one.text for theme in themes if theme.purpose in ("theme", "transfer") for one in theme.questions[:1]
    )
    return sections.titled(_("Questions to think about"), [Bullets(firsts)] if firsts else [])
