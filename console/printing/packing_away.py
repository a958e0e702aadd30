"""The sheet that goes into the box with an unfinished game, and the recap that takes the game up again."""

from typing import NamedTuple

from console.i18n import _, current_language
from console.packs.retellings import told_as
from console.plugins import plugin_of
from console.report.document import Block, Bullets, Document, Heading, Paper, Part, Picture, Table, printable
from console.report.files import render
from console.report.words import date_text, dotted
from console.session import Session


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


def packing_sheet(session: Session) -> PackingSheet:
    game = session.game
    with told_as(game.pack):
        packing, story = plugin_of(game.id).packing(game, session.state), game.story(session.history.steps)
        lists = (
            Lines(_("Whose turn it is"), packing.turn),
            Lines(_("Where things stand"), packing.table),
            Lines(_("What goes in which envelope"), packing.envelopes),
        )
        return PackingSheet(
            game=game.retold(game.pack.title),
            subtitle=dotted(session.details.group, date_text(session.clock.state.packed or session.time.wall())),
            lists=tuple(one for one in lists if one.lines),
            recap=Lines(_("The story so far"), (*story.paragraphs, *packing.lately)),
            board=story.picture if packing.table else None,
            language=current_language(),
        )


def packing_pdf(sheet: PackingSheet, paper: Paper) -> bytes:
    """To be called in the sheet's language."""
    title, blocks = _("Packed away until next time"), list[Block]()
    for one in sheet.lists:
        blocks += [Heading(one.title), Bullets(one.lines)]
    blocks.append(Heading(sheet.recap.title))
    blocks.append(
        Picture(sheet.board, "", _("The board"), sheet.recap.lines) if sheet.board else Bullets(sheet.recap.lines)
    )
    document = Document(
        title=dotted(title, sheet.subtitle),
        notice=_("Keep this sheet with the game. It holds no secret."),
        page_label=_("Page {page} of {pages}"),
        language=sheet.language,
        paper=paper,
        organisation="",
        logo=None,
        logo_description="",
        parts=(Part(sheet.game, title, sheet.subtitle, tuple(blocks)),),
        sheet=Table((), ()),
    )
    return render(printable(document), "pdf")
