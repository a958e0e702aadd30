"""A phone's whole page, in the current language. It is a pure function of a snapshot and of who is looking."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, NamedTuple

from console.debrief.feedback import replies, statements
from console.game import AUDIENCE, FACILITATOR, Viewer, seat
from console.game.blocks import (
    Block,
    Button,
    Card,
    Entry,
    Field,
    Fold,
    Form,
    Now,
    Pick,
    Text,
    buttons,
    in_rows,
    present,
    say,
    within,
)
from console.i18n import _, clock_text, current_language, language_name, pgettext
from console.i18n.catalogues import languages
from console.phones import layout, leading
from console.phones.blocks import Fixed, Invitation, PhonePage, Shown, Tab
from console.phones.qr import qr_svg_uri
from console.phones.snapshot import Snapshot
from console.phones.wire import Packed, Writer
from console.phones.words import page_words
from console.plugins import plugin_of
from console.session.deciding import warning_of
from console.session.position import Position
from console.session.scenes import scene_of

TABS_IN_THE_BAR = 5

_invitation_picture = lru_cache(maxsize=16)(qr_svg_uri)


class Reader(NamedTuple):
    """All that a page may depend on besides the snapshot. Phones that are alike in this get the same page."""

    language: str
    seat: int | None = None
    facilitator: bool = False
    chose_language: bool = False
    sharing: bool = False
    watching: bool = False
    answered: bool = False
    marks: tuple[tuple[str, str], ...] = ()
    invitation: str = ""
    taken: frozenset[int] = frozenset()
    seats_left: tuple[int, ...] = ()

    @property
    def viewer(self) -> Viewer:
        if self.facilitator:
            return AUDIENCE if self.sharing else FACILITATOR
        return AUDIENCE if self.seat is None else seat(self.seat)


def fixed_part(at: Position) -> dict[str, Any]:
    """What is public and does not change in play, and so is sent once."""
    game, data = at.game, Writer().data
    rules = (
        Fold(section.title, tuple(Text(one.text, lead=one.lead) for one in section.paragraphs))
        for section in scene_of(at, AUDIENCE).rules
    )
    return {
        "language": current_language(),
        "title": game.retold(game.pack.title),
        "words": page_words(),
        "board": plugin_of(game.id).board_pictures(game),
        "languages": data(Card(_("Language"), _languages(current_language()))) if len(languages()) > 1 else None,
        "rules": data(Card(_("Rules"), (*rules, Text(game.credit, "muted")))),
    }


def clock_part(snapshot: Snapshot) -> dict[str, Any]:
    """Every timer on the page counts from `played`."""
    at = snapshot.at
    seconds = math.ceil(max(0, at.left))
    if at.all_over:
        seconds, label = int(at.clock.played), pgettext("beside the clock’s digits", "played")
    elif at.clock.stage == "brief":
        label = _("not started")
    else:
        label = _("paused") if at.clock.paused else _("left to play")
    shown = {"time": clock_text(seconds), "label": label, "played": round(at.clock.played, 1)}
    return shown | ({"late": True} if snapshot.time_is_up else {})


def packed_page(snapshot: Snapshot, reader: Reader) -> Packed:
    warning = partial(warning_of, snapshot.at, by=FACILITATOR if reader.facilitator else reader.viewer)
    return Writer(warning, reader.marks).pack(page(snapshot, reader), snapshot.at.revision)


def page(snapshot: Snapshot, reader: Reader) -> PhonePage:
    at = snapshot.at
    if reader.facilitator:
        return _facilitators(snapshot, reader)
    if reader.seat is None and not reader.watching:
        return _alone(at, "seats", _seats(at, reader), Fixed("languages"))
    scene = scene_of(at, reader.viewer)
    now = Now("", _("The game has not started yet.")) if at.clock.stage == "brief" else scene.now
    tabs, focus = layout.tabs(scene, now), layout.focus_name(scene)
    if reader.seat is None:
        sit = buttons([Button(_("Take a seat"), {"ask": "watch", "on": False})])
        return PhonePage(at.game.retold(at.game.pack.title), _with_more(tabs, [], sit), focus=focus)
    check = _("Leave this seat? The facilitator will be told.")
    leave = buttons([Button(_("Leave this seat"), {"ask": "leave"}, double_check=check)])
    notices = present(*scene.urgent, _feedback(reader) if snapshot.asks_feedback else None)
    tabs = _with_more(tabs, [], _invitation(reader.invitation), leave)
    return PhonePage(at.game.seat_name(reader.seat), tabs, notices, focus=focus)


def markable(at: Position, number: int) -> set[str]:
    """The entries on that seat's checklists."""
    scene = scene_of(at, seat(number))
    return {one.id for one in within([scene.blocks_of(page) for page in scene.pages]) if isinstance(one, Entry)}


def _facilitators(snapshot: Snapshot, reader: Reader) -> PhonePage:
    at = snapshot.at
    if not reader.chose_language:
        return _alone(at, "language", Card(_("Choose the language"), _languages(None)))
    notices = list(leading.notices(snapshot, reader.seats_left))
    scene = scene_of(at, reader.viewer, leads=True)
    if at.clock.stage == "brief":
        start = _alone(at, "start", *leading.start_page(at, scene.brief), Fixed("languages"), Fixed("rules"))
        return replace(start, notices=notices)
    tabs = layout.tabs(scene, leading.once_debriefing(at, scene.now))
    if not reader.sharing:
        tabs = _with_more(tabs, [leading.notes_tab(at, scene.caution)], *leading.settings(snapshot))
    badge = _("Shared view: no secrets here") if reader.sharing else ""
    tools = leading.tools(at, sharing=reader.sharing)
    return PhonePage(at.game.retold(at.game.pack.title), tabs, notices, tools, badge, layout.focus_name(scene))


def _alone(at: Position, name: str, *blocks: Shown | None) -> PhonePage:
    return PhonePage(at.game.retold(at.game.pack.title), [Tab(name, "", "", blocks)])


def _with_more(tabs: Sequence[Tab], always: Sequence[Tab], *blocks: Shown | None) -> list[Tab]:
    """Ends the bar with `always` and then More, which leads to the tabs that the bar has no room for."""
    room = TABS_IN_THE_BAR - len(always) - 1
    tucked = [replace(tab, tucked=True) for tab in tabs[room:]]
    ways = buttons(*in_rows([Button(tab.label, picture=tab.picture, page=tab.id) for tab in tucked], 2))
    label = pgettext("a page of the phone", "More")
    more = Tab("more", label, "icons/more", [ways, *blocks, Fixed("languages"), Fixed("rules")])
    return [*tabs[:room], *always, *tucked, more]


def _seats(at: Position, reader: Reader) -> Card:
    teams = plugin_of(at.game.id).seats_are_teams
    check = _("Is this your team: {name}?") if teams else _("Are you {name}?")

    def sit(number: int) -> Button:
        name, members = at.game.seat_name(number), ", ".join(at.game.seat_members(number))
        if number in reader.taken:
            return Button(name, None, " · ".join(filter(None, (pgettext("a seat", "Taken"), members))))
        return Button(
            name, {"ask": "sit", "seat": number}, members, picture="icons/people", double_check=check.format(name=name)
        )

    advice = _("Is yours taken? Ask the facilitator to free it.")
    if teams:
        advice = _("Has your team a phone already? Scan the code on its More page, or ask the facilitator.")
    seats = buttons(*([sit(number)] for number in range(len(at.game.names))))
    watch = buttons([Button(_("Just watch"), {"ask": "watch", "on": True}, picture="icons/eye")])
    return Card(_("Take your seat"), present(seats, say(advice if reader.taken else "", "muted"), watch))


def _languages(chosen: str | None) -> tuple[Block, ...]:
    each = [
        Button(language_name(code), {"ask": "language", "code": code}, role="chosen" if code == chosen else "plain")
        for code in languages()
    ]
    return present(buttons(*in_rows(each, 2)))


def _invitation(url: str) -> Invitation | None:
    if not url:
        return None
    return Invitation(
        title=_("Add a team-mate’s phone"),
        warning=_("Whoever scans it sees your cards."),
        label=_("Show the code"),
        picture=_invitation_picture(url),
        description=_("QR code for your team’s seat"),
        url=url,
    )


def _feedback(reader: Reader) -> Card:
    if reader.answered:
        return Card(_("Thank you. Your answers were counted, with no name."), tone="success")

    def question(key: str, words: str) -> Field:
        picks = (Pick(label, {"answers": {key: reply}}) for reply, label in replies().items())
        return Field(key, words, (Pick(""), *picks), "toggles", 0)

    questions = tuple(question(key, words) for key, words in statements().items())
    send = Button(_("Send my answers"), {"ask": "feedback", "answers": {}}, role="main")
    promise = Text(_("Only the totals are kept, with no names. You may leave any out."), "muted")
    return Card(_("Before we finish"), (promise, Form("feedback", questions, (send,))), name="feedback")
