"""The sheet that goes into the box with an unfinished game, and the recap that takes the game up again."""

from itertools import starmap
from typing import NamedTuple

from console.game.packing import BLANK, labelled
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


def packing_sheet(session: Session, *, discreet: bool = False) -> PackingSheet:
    """A discreet one is for the other tables' eyes too, and names nothing that they may have yet to meet."""
    game, table = session.game, table_title(session.table) if session.is_workshop else ""
    plugin, board = plugin_of(game.id), None
    with told_as(game.pack):
        if session.tables[session.table].props.way == "paper":
            advice = _("This table is kept on paper. Write down whose turn it is.")
            turn = (advice, _("Turn {turn} · {team}").format(turn=BLANK[:4], team=BLANK))
            packing = plugin.packing_on_paper(game)._replace(turn=turn)
            recap: tuple[str, ...] = (_("Read your log sheet aloud."),)
        else:
            packing, story = plugin.packing(game, session.state), game.story(session.history.steps)
            recap = tuple(starmap(labelled, story.figures)) if discreet else (*story.paragraphs, *packing.lately)
            board = story.picture if packing.table else None
        left_out = packing.spoilers if discreet else ()
        envelopes = (dotted(table, line) for line in packing.envelopes)
        lists = (
            Lines(_("Whose turn it is"), tuple(line for line in packing.turn if line not in left_out)),
            Lines(_("Where things stand"), tuple(line for line in packing.table if line not in left_out)),
            Lines(_("What goes in which envelope"), (*envelopes, *packing.keeping)),
        )
        return PackingSheet(
            game=game.retold(game.pack.title),
            subtitle=dotted(session.details.group, date_text(session.clock.state.packed or session.time.wall()), table),
            lists=tuple(one for one in lists if one.lines),
            recap=Lines(_("The story so far"), recap),
            board=board,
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
