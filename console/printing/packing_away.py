"""The sheet that goes into the box with an unfinished game, and the recap that takes the game up again."""

from typing import NamedTuple

from console.game.packing import Packing
from console.i18n import _, current_language
from console.packs.retellings import told_as
from console.plugins import plugin_of
from console.report.document import Block, Bullets, Document, Heading, Paper, Part, Picture, Table, printable
from console.report.files import render
from console.report.words import date_text, dotted
from console.session import Session
from console.session.table import table_title


class Lines(NamedTuple):
    title: str
    lines: tuple[str, ...]


class PackingSheet(NamedTuple):
    """It holds no secret, so the room may see it."""

    game: str
    subtitle: str
    lists: tuple[Lines, ...]
    """Whose turn it is comes first."""
    recap: Lines
    board: str | None
    """As SVG, where pieces stand on a board that the console knows."""
    language: str
    table: str = ""
    """Its title, in a workshop."""


def packing_sheets(session: Session) -> list[PackingSheet]:
    """One for each table whose game goes on, since each has a box of its own."""
    going_on = [one.number for one in session.tables if not one.over] or [0]
    return [packing_sheet(session.at(number)) for number in going_on]


def packing_sheet(session: Session) -> PackingSheet:
    game, table = session.game, table_title(session.table) if session.is_workshop else ""
    with told_as(game.pack):
        packing, story = plugin_of(game.id).packing(game, session.state), game.story(session.history.steps)
        lists: tuple[Lines, ...] = (
            Lines(_("Whose turn it is"), packing.turn),
            Lines(_("Where things stand"), packing.table),
            Lines(_("What goes in which envelope"), packing.envelopes),
        )
        recap = (*story.paragraphs, *packing.lately)
        if session.tables[session.table].props.way == "paper":
            # The console does not know where a game on paper stands.
            advice = _("This table is kept on paper. Take a photo of it, and put each player’s cards in an envelope.")
            lists, recap = (Lines(_("Where things stand"), (advice,)),), (_("Read your log sheet aloud."),)
            packing = Packing(())
        return PackingSheet(
            game=game.retold(game.pack.title),
            subtitle=dotted(session.details.group, date_text(session.clock.state.packed or session.time.wall()), table),
            lists=tuple(one for one in lists if one.lines),
            recap=Lines(_("The story so far"), recap),
            board=story.picture if packing.table else None,
            language=current_language(),
            table=table,
        )


def _part(sheet: PackingSheet, title: str) -> Part:
    blocks = list[Block]()
    for one in sheet.lists:
        blocks += [Heading(one.title), Bullets(one.lines)]
    blocks.append(Heading(sheet.recap.title))
    blocks.append(
        Picture(sheet.board, "", _("The board"), sheet.recap.lines) if sheet.board else Bullets(sheet.recap.lines)
    )
    return Part(sheet.game, title, sheet.subtitle, tuple(blocks))


def packing_pdf(sheet: PackingSheet, paper: Paper, *others: PackingSheet) -> bytes:
    """To be called in the sheet's language. `others` are those of further tables."""
    title = _("Packed away until next time")
    document = Document(
        title=dotted(title, sheet.subtitle.removesuffix(f" · {sheet.table}")),
        notice=_("Keep this sheet with the game. It holds no secret."),
        page_label=_("Page {page} of {pages}"),
        language=sheet.language,
        paper=paper,
        organisation="",
        logo=None,
        logo_description="",
        parts=tuple(_part(one, title) for one in (sheet, *others)),
        sheet=Table((), ()),
    )
    return render(printable(document), "pdf")
