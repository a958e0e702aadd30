"""Printing for stored sessions: whose sheets they are, and the cards of several in one file."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from pathlib import Path

from console.errors import BadFile, TablesideError
from console.game import FACILITATOR, Fact
from console.i18n import _, language
from console.packs.retellings import told_as
from console.printing.model import Bundle
from console.printing.outputs import handouts
from console.printing.parts import imprint, shortened
from console.progress import counted
from console.report.document import Paper
from console.report.words import date_text, dotted
from console.session import Session
from console.storage.files import write_whole

CARDS_SAVED = Fact("handouts-saved", {}, (str(FACILITATOR),))
_LONGEST_GROUP = 60


def group_line(session: Session) -> str:
    """The group and its day. One without a name goes by the time of day."""
    held = session.held
    with language(session.group_language):
        if group := shortened(session.details.group, _LONGEST_GROUP):
            return dotted(group, date_text(held.date()))
        return dotted(date_text(held.date()), f"{held:%H:%M}")


def save_cards_of(titles: Mapping[Path, str], target: Path, paper: Paper, *, both_sides: bool) -> list[Bundle]:
    """One PDF for all these sessions, or none. Each one whose secrets it holds has that put on its timeline."""
    from console.printing.pdf import write_bundles

    with ExitStack() as stack:
        sessions = [stack.enter_context(closing(_opened(path, titles[path]))) for path in counted(titles)]
        bundles = list(_bundles(sessions))
        write_whole(target, write_bundles(bundles, paper, both_sides=both_sides))
        for session, bundle in zip(sessions, bundles, strict=True):
            if any(handout.secrets for handout in bundle.handouts):
                session.log(CARDS_SAVED)
    return bundles


def _opened(path: Path, title: str) -> Session:
    try:
        return Session.open(path)
    except BadFile as error:
        text = _("“{session}” cannot be printed. {cause} Untick it to print the others.")
        raise TablesideError(text.format(session=title, cause=error.cause)) from error


def _bundles(sessions: Sequence[Session]) -> Iterator[Bundle]:
    """Sessions that would read alike are numbered."""
    lines = [group_line(session) for session in sessions]
    seen = Counter[str]()
    for session, line in zip(sessions, lines, strict=True):
        seen[line] += 1
        group = f"{line} ({seen[line]})" if lines.count(line) > 1 else line
        with language(session.group_language), told_as(session.game.pack):
            bundle = Bundle(tuple(handouts(session.game, session.state)), imprint(session.game, group))
        yield bundle
