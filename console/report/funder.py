"""The funder's copy, over one session or many. It is built from `_Record`, which has no room for typed text."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from console.debrief.feedback import FEWEST_SHOWN
from console.debrief.summary import FeedbackSummary, summarise
from console.i18n import _, listed, ngettext, told
from console.report import sections
from console.report.document import Block, Bullets, Figures, Heading, Part, Row, Table, Text
from console.report.sheet import small_print, small_print_columns
from console.report.words import date_text, dotted, kind_text, length_text
from console.session import Session


@dataclass(frozen=True)
class _Record:
    day: date
    title: str
    kind: str
    seconds: float
    played: float
    head_count: int
    outcome: str
    themes: tuple[str, ...]
    feedback: tuple[FeedbackSummary, ...]
    house_rules: tuple[str, ...]
    credit: Text


def funder_report(sessions: Sequence[Session]) -> tuple[Part, Table]:
    """The pages, and the sheet with a row for each session."""
    real = [session for session in sessions if session.details.kind != "rehearsal"]
    if not real:
        return _nothing_to_count(sessions), _sheet([])
    records = [_record(session) for session in sorted(real, key=lambda session: session.details.started)]
    count, first, last = len(records), records[0].day, records[-1].day
    days = date_text(first)
    if first != last:
        days = f"{date_text(first)} – {date_text(last)}"
    figures = (
        (ngettext("Session held", "Sessions held", count), str(count)),
        (_("Head count"), str(sum(one.head_count for one in records))),
        (_("Time together"), length_text(sum(one.seconds for one in records))),
        (_("Time in play"), length_text(sum(one.played for one in records))),
    )
    blocks = (
        Figures(figures),
        Text(_("This report counts what took place. It names nobody, and quotes nothing that was said in the room.")),
        *_left_out(len(sessions) - count),
        Heading(_("What took place")),
        _sessions(records),
        Heading(_("Themes covered")),
        _themes(records),
        Heading(_("Feedback")),
        *_feedback(records),
        Heading(_("House rules")),
        _house_rules(records),
        *dict.fromkeys(one.credit for one in records),
    )
    title = ngettext("Report on {count} session", "Report on {count} sessions", count).format(count=count)
    return Part(listed(list(dict.fromkeys(one.title for one in records))), title, days, blocks), _sheet(records)


def _left_out(count: int) -> Iterator[Text]:
    if count:
        text = ngettext("{count} rehearsal is left out.", "{count} rehearsals are left out.", count)
        yield Text(text.format(count=count), small=True)


def _nothing_to_count(rehearsals: Sequence[Session]) -> Part:
    games = listed(list(dict.fromkeys(told(session.game.pack.title) for session in rehearsals)))
    why = Text(_("A rehearsal is practice with a simulated group, so it counts for nothing in a funder’s figures."))
    return Part(games, _("No sessions to report"), kind_text("rehearsal"), (why,))


def _record(session: Session) -> _Record:
    game, clock = session.game.without_names(), session.clock.state
    debrief, outcome = summarise(session, game), game.outcome(session.state)
    return _Record(
        day=session.details.started.date(),
        title=told(game.pack.title),
        kind=kind_text(session.details.kind),
        seconds=sum(clock.spent.values()),
        played=clock.played,
        head_count=session.game.head_count,
        outcome=outcome.headline if outcome else _("Not finished"),
        themes=tuple(one.title for one in debrief.themes if one.covered and one.purpose in ("theme", "transfer")),
        feedback=debrief.feedback,
        house_rules=game.story(session.history.steps).house_rules,
        credit=sections.credit(game),
    )


def _sessions(records: Sequence[_Record]) -> Table:
    rows = (
        (date_text(one.day), dotted(one.title, one.kind), length_text(one.seconds), str(one.head_count), one.outcome)
        for one in records
    )
    return Table((_("Date"), _("Game"), _("Length"), _("Head count"), _("Outcome")), tuple(map(Row, rows)))


def _of_all(count: int, records: Sequence[_Record]) -> str:
    return _("{count} of {most}").format(count=count, most=len(records))


def _themes(records: Sequence[_Record]) -> Block:
    covered = Counter(theme for one in records for theme in one.themes)
    if not covered:
        return Text(_("No theme was marked as covered."))
    if len(records) == 1:
        return Bullets(tuple(covered))
    rows = (Row((theme, _of_all(count, records))) for theme, count in covered.most_common())
    return Table((_("Theme"), _("Sessions")), tuple(rows))


def _feedback(records: Sequence[_Record]) -> Iterator[Block]:
    """A small group's replies stay out of the sums too: two reports could otherwise be subtracted to find them."""
    sums: dict[str, FeedbackSummary] = {}
    for given in (one for record in records for one in record.feedback):
        before = dict(sums[given.id].counts) if given.id in sums else {}
        sums[given.id] = replace(given, counts=tuple((reply, n + before.get(reply, 0)) for reply, n in given.counts))
    yield from sections.feedback_table(list(sums.values())) or [Text(_("There is no feedback to show."))]
    text = _("Feedback is anonymous. It is shown only where {least} or more people in a session answered.")
    yield Text(text.format(least=FEWEST_SHOWN), small=True)


def _house_rules(records: Sequence[_Record]) -> Block:
    used = Counter(rule for one in records for rule in one.house_rules)
    if len(records) == 1 or not used:
        return sections.house_rules(list(used))
    rows = (Row((rule, _of_all(count, records))) for rule, count in used.most_common())
    return Table((_("House rule"), _("Sessions")), tuple(rows))


def _sheet(records: Sequence[_Record]) -> Table:
    replies = [
        {dotted(one.statement, reply): str(count) for one in record.feedback for reply, count in one.counts}
        for record in records
    ]
    asked = list(dict.fromkeys(column for given in replies for column in given))
    columns = (_("Date"), _("Game"), _("Minutes"), _("Head count"), _("Outcome"), _("Themes covered"))
    rows = (
        (
            *(one.day.isoformat(), dotted(one.title, one.kind), str(round(one.seconds / 60)), str(one.head_count)),
            *(one.outcome, dotted(*one.themes)),
            *(given.get(column, "") for column in asked),
            *small_print(one.house_rules, one.credit),
        )
        for one, given in zip(records, replies, strict=True)
    )
    return Table((*columns, *asked, *small_print_columns()), tuple(map(Row, rows)))
