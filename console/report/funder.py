"""The funder's copy, over one session or many. It is built from `Record`, which has no room for typed text."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from console.debrief.feedback import FEWEST_SHOWN
from console.debrief.summary import FeedbackSummary
from console.i18n import _, listed, ngettext
from console.report import sections
from console.report.document import Block, Bullets, Figures, Heading, Part, Row, Table, Text
from console.report.sheet import small_print, small_print_columns
from console.report.tally import Counted, Totals
from console.report.words import date_text, dotted, kind_text, length_text, players_text
from console.session import Session

LONGEST_TYPESET_TABLE = 200
"""Typst needs 90 kB for a row of the table of sessions, and a third of that for a line of a list."""


def funder_report(sessions: Sequence[Session]) -> tuple[Part, Table]:
    """The pages, and the sheet with a row for each session."""
    return funder_pages(Totals(sessions))


def funder_pages(tally: Totals, *, typeset: bool = False) -> tuple[Part, Table]:
    """`typeset` says that they will become a PDF."""
    if not (records := tally.counted):
        return _nothing_to_count(tally), _sheet([])
    count, first = len(records), records[0].held.date()
    last = max(day.date() for one in records for day in (one.held, *one.continued))
    days = date_text(first)
    if first != last:
        days = f"{date_text(first)} – {date_text(last)}"
    figures = (
        (ngettext("Session held", "Sessions held", count), str(count)),
        (_("Head count"), _head_count(records)),
        (_("Time together"), length_text(sum(one.seconds for one in records))),
        (_("Time in play"), length_text(sum(one.played for one in records))),
    )
    blocks = (
        Figures(figures),
        Text(_("This report counts what took place. It names nobody, and quotes nothing that was said in the room.")),
        *(Text(text, small=True) for text in tally.remarks.sentences()),
        Heading(_("What took place")),
        _session_list(records) if typeset and count > LONGEST_TYPESET_TABLE else _session_table(records),
        Heading(_("Themes covered")),
        _themes(records),
        Heading(_("Feedback")),
        *_feedback(records),
        *_closing(records),
    )
    title = ngettext("Report on {count} session", "Report on {count} sessions", count).format(count=count)
    return Part(_games(records), title, days, blocks), _sheet(records)


def _games(records: Sequence[Counted]) -> str:
    return listed(list(dict.fromkeys(one.title for one in records)))


def _nothing_to_count(tally: Totals) -> Part:
    records, title = tally.records, _("No sessions to report")
    if all(one.kind == "rehearsal" for one in records):
        why = Text(_("A rehearsal is practice with a simulated group, so it counts for nothing in a funder’s figures."))
        return Part(_games(records), title, kind_text("rehearsal"), (why,))
    planned = [one for one in records if one.kind != "rehearsal"]
    return Part(_games(records), title, _("Not started"), (*map(Text, tally.remarks.sentences()), *_closing(planned)))


def _closing(records: Sequence[Counted]) -> list[Block]:
    return [Heading(_("House rules")), _house_rules(records), *dict.fromkeys(one.credit for one in records)]


def _head_count(records: Sequence[Counted]) -> str:
    if not (known := [one.head_count for one in records if one.head_count]):
        return _("Not known")
    return str(sum(known)) if len(known) == len(records) else _("At least {count}").format(count=sum(known))


def _game(record: Counted) -> str:
    return dotted(record.title, kind_text(record.kind))


def _session_table(records: Sequence[Counted]) -> Table:
    rows = (
        (sections.days(one.held, one.continued), _game(one), length_text(one.seconds), _head_count([one]), one.outcome)
        for one in records
    )
    return Table((_("Date"), _("Game"), _("Length"), _("Head count"), _("Outcome")), tuple(map(Row, rows)))


def _session_list(records: Sequence[Counted]) -> Bullets:
    def line(one: Counted) -> str:
        people = players_text(one.head_count) if one.head_count else _("Head count not known")
        days = sections.days(one.held, one.continued)
        return dotted(days, _game(one), length_text(one.seconds), people, *one.outcome.splitlines())

    return Bullets(tuple(map(line, records)))


def _of_all(count: int, records: Sequence[Counted]) -> str:
    return _("{count} of {most}").format(count=count, most=len(records))


def _themes(records: Sequence[Counted]) -> Block:
    covered = Counter(theme for one in records for theme in one.themes)
    if not covered:
        return Text(_("No theme was marked as covered."))
    if len(records) == 1:
        return Bullets(tuple(covered))
    rows = (Row((theme, _of_all(count, records))) for theme, count in covered.most_common())
    return Table((_("Theme"), _("Sessions")), tuple(rows))


def _feedback(records: Sequence[Counted]) -> Iterator[Block]:
    """A small group's replies stay out of the sums too: two reports could otherwise be subtracted to find them."""
    sums: dict[str, FeedbackSummary] = {}
    for given in (one for record in records for one in record.feedback):
        before = dict(sums[given.id].counts) if given.id in sums else {}
        sums[given.id] = replace(given, counts=tuple((reply, n + before.get(reply, 0)) for reply, n in given.counts))
    yield from sections.feedback_table(list(sums.values())) or [Text(_("There is no feedback to show."))]
    text = _("Feedback is anonymous. It is shown only where {least} or more people in a session answered.")
    yield Text(text.format(least=FEWEST_SHOWN), small=True)


def _house_rules(records: Sequence[Counted]) -> Block:
    used = Counter(rule for one in records for rule in one.house_rules)
    if len(records) == 1 or not used:
        return sections.house_rules(list(used))
    rows = (Row((rule, _of_all(count, records))) for rule, count in used.most_common())
    return Table((_("House rule"), _("Sessions")), tuple(rows))


def _sheet(records: Sequence[Counted]) -> Table:
    replies = [
        {dotted(one.statement, reply): str(count) for one in record.feedback for reply, count in one.counts}
        for record in records
    ]
    asked = list(dict.fromkeys(column for given in replies for column in given))
    columns = (_("Date"), _("Game"), _("Minutes"), _("Head count"), _("Outcome"), _("Themes covered"))
    rows = (
        (
            *(one.held.date().isoformat(), _game(one), str(round(one.seconds / 60)), str(one.head_count or "")),
            *(dotted(*one.outcome.splitlines()), dotted(*one.themes)),
            *(given.get(column, "") for column in asked),
            *small_print(one.house_rules, one.credit),
        )
        for one, given in zip(records, replies, strict=True)
    )
    return Table((*columns, *asked, *small_print_columns()), tuple(map(Row, rows)))
