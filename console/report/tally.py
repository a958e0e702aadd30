"""Which sessions a funder's report counts, and the little that it keeps of each. It holds no session itself."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from console.debrief.summary import FeedbackSummary, summarise
from console.i18n import _, ngettext, told
from console.packs.retellings import told_as
from console.report import sections
from console.report.document import Text
from console.report.letterhead import LETTERHEAD, Letterhead
from console.report.tables import house_rules_in, outcomes_text
from console.session import Session
from console.session.clock import STAGES
from console.session.time_limit import story_of


@dataclass(frozen=True, slots=True)
class Counted:
    """It has no room for typed text."""

    held: datetime
    began: bool
    title: str
    kind: str
    seconds: float
    played: float
    head_count: int | None
    outcome: str
    themes: tuple[str, ...]
    feedback: tuple[FeedbackSummary, ...]
    house_rules: tuple[str, ...]
    credit: Text
    reach: tuple[float, ...]
    """Of two copies of one session, the one that got further has the greater."""
    continued: tuple[datetime, ...] = ()
    """When each later sitting began."""


class Remarks(NamedTuple):
    """How many sessions the figures leave out, by the reason."""

    copies: int = 0
    never_began: int = 0
    rehearsals: int = 0
    examples: int = 0
    no_head_count: int = 0
    unreadable: int = 0

    def sentences(self) -> list[str]:
        """In the current language."""
        texts = (
            ngettext(
                "{count} copy of a session is left out: each session counts once, as far as it got.",
                "{count} copies of sessions are left out: each session counts once, as far as it got.",
                self.copies,
            ),
            ngettext(
                "{count} session is left out because it never began.",
                "{count} sessions are left out because they never began.",
                self.never_began,
            ),
            ngettext("{count} rehearsal is left out.", "{count} rehearsals are left out.", self.rehearsals),
            ngettext(
                "{count} example with invented players is left out.",
                "{count} examples with invented players are left out.",
                self.examples,
            ),
            ngettext(
                "The head count is not known for {count} session, and is missing from the total.",
                "The head count is not known for {count} sessions, and is missing from the total.",
                self.no_head_count,
            ),
            ngettext(
                "{count} file is left out because it could not be read.",
                "{count} files are left out because they could not be read.",
                self.unreadable,
            ),
        )
        return [text.format(count=count) for text, count in zip(texts, self, strict=True) if count]


class Totals:
    """Its words are in the language that is current when it is made."""

    def __init__(self, sessions: Iterable[Session]) -> None:
        self.letterhead = Letterhead()
        """That of the latest session which has one."""
        self._letterhead_from: datetime | None = None
        self._furthest: dict[tuple[str, datetime], Counted] = {}
        self._copies = 0
        self._taken_in: set[tuple[str, str]] = set()
        """The sessions whose tables were added to a workshop, each by its game and when it was set up."""
        self.unreadable = 0
        for session in sessions:
            self._add(session.whole)

    def _add(self, session: Session) -> None:
        # Nothing that is done to a copy changes these two, not even anonymising it.
        identity, record = (session.game.id, session.details.started), _record(session)
        self._taken_in |= {(session.game.id, one.props.source.rpartition("/")[0]) for one in session.tables}
        known = self._furthest.get(identity)
        self._copies += known is not None
        if known is None or record.reach > known.reach:
            self._furthest[identity] = record
        if self._letterhead_from is None or record.held > self._letterhead_from:
            letterhead = session.kept(LETTERHEAD, Letterhead)
            if letterhead and (letterhead.organisation or letterhead.logo):
                self.letterhead, self._letterhead_from = letterhead, record.held

    @property
    def records(self) -> list[Counted]:
        """One for each session, whether or not it counts, the earliest first."""
        own = (one for (game, at), one in self._furthest.items() if (game, at.isoformat()) not in self._taken_in)
        return sorted(own, key=lambda record: record.held)

    @property
    def counted(self) -> list[Counted]:
        """Examples make a sample report, but never add to real sessions."""
        records = self.records
        kind = "real" if any(one.kind == "real" for one in records) else "example"
        return [one for one in records if one.kind == kind and one.began]

    @property
    def remarks(self) -> Remarks:
        counted = self.counted
        rest = Counter(one.kind for one in self.records) - Counter(one.kind for one in counted)
        unknown = sum(one.head_count is None for one in counted)
        copies = self._copies + len(self._furthest) - len(self.records)
        return Remarks(copies, rest["real"], rest["rehearsal"], rest["example"], unknown, self.unreadable)


def _record(session: Session) -> Counted:
    with told_as(session.game.pack):
        return _counted(session)


def _counted(session: Session) -> Counted:
    game, clock, began = session.game.without_names(), session.clock.state, session.began is not None
    debrief, seconds = summarise(session, game), session.clock.time_together
    themes = tuple(one.title for one in debrief.themes if one.covered and one.purpose in ("theme", "transfer"))
    afterwards = len(themes) + sum(one.answered for one in debrief.feedback) + (session.details.people is not None)
    return Counted(
        held=session.held,
        began=began,
        title=told(game.pack.title),
        kind=session.details.kind,
        seconds=seconds,
        played=clock.played,
        head_count=session.head_count,
        outcome=outcomes_text(session) if session.is_workshop else _outcome(session),
        themes=themes,
        feedback=debrief.feedback,
        house_rules=house_rules_in(session) if session.is_workshop else story_of(session, game).house_rules,
        credit=sections.credit(game),
        reach=(
            *(began, len(session.tables), session.clock.game_over, STAGES.index(clock.stage)),
            sum(table.history.revision + bool(table.outcome) for table in session.tables),
            *(afterwards, seconds, clock.seen.timestamp() if clock.seen else 0),
        ),
        continued=tuple(one.began for one in clock.later_sittings),
    )


def _outcome(session: Session) -> str:
    if (outcome := session.game.without_names().outcome(session.state)) is None:
        return _("Not finished")
    return _("Stopped early") if outcome.id == "stopped" else session.game.in_hindsight(outcome)
