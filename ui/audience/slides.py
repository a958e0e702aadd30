"""The slides around a game: the header, the curtain, the join code and the debrief."""

from itertools import chain
from math import ceil
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from console.debrief.feedback import replies, statements
from console.debrief.summary import Help, OnScreen, help_of
from console.game import Game
from console.i18n import _, clock_text
from console.plugins import FOLDERS
from console.session import Session
from console.session.clock import Clock
from console.session.debrief_record import record_of
from ui.audience.pieces import COVER_SHAPE, Code, Feature, Live, Panel, Slide, WidePicture, Words, centred, cut, grid
from ui.look.pictures import picture_named
from ui.panels.clock import LAST_MINUTES

HEADER = 50


def header(box: QRectF, title: str, part: str) -> Slide:
    words = f"{title} · {part}" if part else title
    return [(box.adjusted(0, 0, -440, 0), Panel((Words(words, 28, "muted", True),), fill=None, padding=2))]


def game_clock(box: QRectF, clock: Clock, pause_text: str) -> Slide:
    if clock.game_over:
        caption, seconds, ink = _("Time played"), int(clock.state.played), "muted"
    elif clock.left <= 0:
        caption, seconds, ink = _("Time is up"), 0, "danger"
    elif clock.state.paused:
        caption, seconds, ink = pause_text, ceil(clock.left), "warning"
    else:
        caption, seconds, ink = _("Time left"), ceil(clock.left), "text"
        ink = "warning" if clock.left <= LAST_MINUTES * 60 else ink
    digits, rest = cut(box, "right", 136)
    notable = clock.state.paused or ink == "danger"
    said = Words(caption, 26, ink if notable else "muted", notable)
    return [
        (cut(rest, "right", 286)[0], Panel((said,), align="right", fill=None, padding=0)),
        (digits, Panel((Words(clock_text(seconds), 40, ink, True),), align="right", fill=None, padding=0)),
    ]


def title_card(box: QRectF, game: Game[Any], words: str) -> Slide:
    picture, below = cut(centred(box, 840, 560), "top", 840 / COVER_SHAPE)
    texts = (Words(game.retold(game.pack.title), 60, "accent", True), Words(words, 32, "muted"))
    return [(picture, WidePicture(f"{FOLDERS[game.id]}/cover")), (below, Panel(texts, align="centre", fill=None))]


def join_code(box: QRectF, svg: str, caption: str) -> Slide:
    side = min(box.height(), box.width() / 2)
    left, words = cut(box, "left", side)
    first, *others = (caption or _("Scan to take a seat")).splitlines()
    by_hand = (Words(line, 32, bold=True) for line in others)
    texts = (Words(_("Join with your phone"), 48, "accent", True), Words(first, 32), *by_hand)
    return [(centred(left, side, side), Code(svg)), (words, Panel(texts, fill=None, padding=28))]


def packed_away(box: QRectF, session: Session, *, discreet: bool = False) -> Slide:
    """The group leaves with no debrief, so it is told here where to get help."""
    from console.printing.packing_away import packing_sheet

    sheet = packing_sheet(session, discreet=discreet)
    turn, *others = sheet.lists
    standing = [turn, *others[:-1]]
    columns = ([sheet.recap], standing) if session.clock.next_time_has_come else (standing, others[-1:])
    panels = []
    for lists in filter(None, columns):
        texts = (
            (Words(" ", 14), Words(title, 34, "accent", True), *(Words(line, 28) for line in lines))
            for title, lines in lists
        )
        panels.append(Panel(tuple(chain.from_iterable(texts))[1:], padding=28))
    contacts, box = ([], box) if session.clock.next_time_has_come else contacts_strip(box, session)
    return [*grid(box, panels, len(panels)), *contacts]


def contacts_strip(box: QRectF, session: Session) -> tuple[Slide, QRectF]:
    """Along the bottom of `box`, if any are known. What is left of it comes back too."""
    if not (contacts := " · ".join(filter(None, _contacts(help_of(session.game, record_of(session)))))):
        return [], box
    strip, box = cut(box, "bottom", 64)
    return [(strip, Feature((Words(contacts, 28, bold=True),), align="centre"))], box


def question(box: QRectF, shown: OnScreen) -> Slide:
    texts = (Words(shown.title, 32, "accent", True), Words(shown.question, 60, bold=True))
    return [(box, Feature(texts, align="centre", padding=72))]


def key_moment(box: QRectF, shown: OnScreen, table: QWidget) -> Slide:
    left, words = cut(box, "left", box.width() * 0.46)
    texts = (Words(shown.title, 30, "accent", True), Words(shown.saw, 30), Words(shown.question, 44, bold=True))
    return [(left, Live(table)), (words, Feature(texts, padding=36))]


def feedback(box: QRectF) -> Slide:
    top, rest = cut(box, "top", 110)
    answers = Words(" · ".join(replies().values()), 44, "accent", True)
    numbered = enumerate(statements().values(), 1)
    panels: list[Panel] = [Feature((Words(f"{n}. {text}", 46, bold=True),), padding=44) for n, text in numbered]
    return [(top, Panel((answers,), align="centre", fill=None)), *grid(rest, panels, 1)]


def farewell(box: QRectF, known: Help) -> Slide:
    texts = (
        Words(_("Thank you for taking part"), 52, "accent", True),
        Words(known.text, 32),
        *(Words(line, 36, bold=True) for line in _contacts(known)),
    )
    return [(box, Feature(texts, picture_named("icons/lifebuoy", "accent"), 96, "centre", padding=64))]


def _contacts(known: Help) -> tuple[str, str]:
    return (
        known.person and _("You can talk to: {person}").format(person=known.person),
        known.helpline and _("A helpline: {helpline}").format(helpline=known.helpline),
    )
