"""A phone's whole page, in the current language. It is a pure function of a snapshot and of who is looking."""

import math
from dataclasses import replace
from functools import lru_cache
from importlib import import_module
from typing import Any, NamedTuple

from console.debrief.feedback import replies, statements
from console.game import AUDIENCE, FACILITATOR, Game, Viewer, seat
from console.i18n import _, clock_text, current_language, language_name, pgettext, told
from console.i18n.catalogues import languages
from console.phones import leading
from console.phones.blocks import Block, Scene, block, card, choice, choices, cover, field, form, tab, text
from console.phones.qr import qr_svg_uri
from console.phones.snapshot import Snapshot
from console.phones.words import page_words
from console.plugins import FOLDERS
from console.session.timeline import step_items

LATEST_LINES = 4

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

    @property
    def viewer(self) -> Viewer:
        if self.facilitator:
            return AUDIENCE if self.sharing else FACILITATOR
        return AUDIENCE if self.seat is None else seat(self.seat)


def fixed_part(game: Game[Any]) -> dict[str, Any]:
    """What is public and never changes, and so is sent once."""
    rules = [
        cover(section.title, *(text(one.text, lead=one.lead) for one in section.paragraphs))
        for section in game.rulebook()
    ]
    credit = " ".join(map(told, (game.pack.credit, game.pack.licence, game.pack.unofficial)))
    return {
        "language": current_language(),
        "module": FOLDERS[game.id],
        "title": told(game.pack.title),
        "words": page_words(),
        "board": import_module(f"console.games.{FOLDERS[game.id]}.phones").board_pictures(game),
        "language_card": card(_("Language"), _languages(current_language())) if len(languages()) > 1 else None,
        "rules": card(_("Rules"), *rules, text(credit, "muted")),
    }


def clock_part(snapshot: Snapshot) -> dict[str, Any]:
    if snapshot.over:
        label = _("game over")
    elif snapshot.clock.stage == "brief":
        label = _("not started")
    else:
        label = _("paused") if snapshot.clock.paused else _("left to play")
    return {"time": clock_text(math.ceil(max(0, snapshot.left))), "label": label, "late": snapshot.time_is_up}


def page(game: Game[Any], snapshot: Snapshot, reader: Reader) -> dict[str, Any]:
    whole = {"revision": snapshot.revision, "who": told(game.pack.title), "tools": [], "notices": []}
    if reader.facilitator:
        return whole | _facilitators(game, snapshot, reader)
    if reader.seat is None and not reader.watching:
        return whole | _alone("seats", _seats(game, reader), block("language"))
    part, scene = import_module(f"console.games.{FOLDERS[game.id]}.phones"), _scene(game, snapshot, reader)
    if reader.seat is None:
        sit = choices(choice(_("Take a seat"), {"ask": "watch", "on": False}))
        return whole | {"tabs": [*part.tabs(scene), _more(sit)]}
    notices = part.urgent(scene) + ([_feedback(reader)] if snapshot.asks_feedback else [])
    tabs = [*part.tabs(scene), _more(_invitation(reader.invitation))]
    return whole | {"who": game.seat_name(reader.seat), "notices": notices, "tabs": tabs}


def _facilitators(game: Game[Any], snapshot: Snapshot, reader: Reader) -> dict[str, Any]:
    if not reader.chose_language:
        return _alone("language", card(_("Choose the language"), _languages(None)))
    if snapshot.clock.stage == "brief":
        return _alone("start", *leading.start_page(game, snapshot), block("language"), block("rules"))
    tabs = import_module(f"console.games.{FOLDERS[game.id]}.phones").tabs(_scene(game, snapshot, reader))
    if not reader.sharing:
        tabs += [leading.notes_tab(game, snapshot), _more(*leading.settings(snapshot))]
    return {
        "badge": _("Shared view: no secrets here") if reader.sharing else "",
        "tools": leading.tools(game, snapshot, sharing=reader.sharing),
        "notices": leading.notices(snapshot),
        "tabs": tabs,
    }


def _scene(game: Game[Any], snapshot: Snapshot, reader: Reader) -> Scene[Any]:
    viewer, state = reader.viewer, snapshot.state
    prompt, outcome = game.prompt(state, viewer), game.outcome(state)
    if prompt and reader.sharing and not prompt.options and (own := game.prompt(state, FACILITATOR)):
        # The shared view still runs the game: it borrows the buttons, without their small print.
        prompt = replace(prompt, options=tuple(replace(one, detail="") for one in own.options))
    told_to = AUDIENCE if reader.facilitator else viewer
    lines = [item.text for step in snapshot.recent[-LATEST_LINES:] for item in step_items(game, step, told_to)]
    return Scene(
        viewer=viewer,
        view=game.view(state, viewer),
        prompt=prompt,
        leads=reader.facilitator,
        headline=outcome.headline if outcome else "",
        latest=lines[-LATEST_LINES:],
        facts=[fact for fact in snapshot.recent[-1].facts if fact.visible_to(viewer)],
        marks=dict(reader.marks),
    )


def _alone(name: str, *blocks: Block | None) -> dict[str, Any]:
    return {"tabs": [tab(name, "", "", *blocks)]}


def _more(*blocks: Block | None) -> Block:
    return tab("more", pgettext("a page of the phone", "More"), "more", *blocks, block("language"), block("rules"))


def _seats(game: Game[Any], reader: Reader) -> Block:
    seats = [
        choice(game.seat_name(number), None, pgettext("a seat", "Taken"))
        if number in reader.taken
        else choice(game.seat_name(number), {"ask": "sit", "seat": number}, icon="people")
        for number in range(len(game.names))
    ]
    advice = _("Is yours taken? Ask the facilitator to free it.") if reader.taken else ""
    if reader.taken and import_module(f"console.games.{FOLDERS[game.id]}.phones").SEATS_ARE_TEAMS:
        advice = _("Has your team a phone already? Scan the code on its More page, or ask the facilitator.")
    watch = choice(_("Just watch"), {"ask": "watch", "on": True}, icon="eye", look="quiet")
    return card(_("Take your seat"), choices(*seats), text(advice, "muted"), choices(watch))


def _languages(chosen: str | None) -> Block | None:
    each = [
        choice(language_name(code), {"ask": "language", "code": code}, language=code, pressed=chosen and code == chosen)
        for code in languages()
    ]
    return choices(*each, columns=min(2, len(each)))


def _invitation(url: str) -> Block | None:
    if not url:
        return None
    code = block("code", picture=_invitation_picture(url), label=_("QR code for your team’s seat"), url=url)
    warning = text(_("Whoever scans it sees your cards."), "muted")
    return card(_("Add a team-mate’s phone"), warning, cover(_("Show the code"), code))


def _feedback(reader: Reader) -> Block:
    if reader.answered:
        return card(_("Thank you. Your answers were counted, with no name."), tone="success")
    questions = [field(key, words, replies().items(), chips=True) for key, words in statements().items()]
    send = choice(_("Send my answers"), {"ask": "feedback", "answers": {}}, look="leading")
    promise = text(_("Only the totals are kept, with no names. You may leave any out."), "muted")
    return card(_("Before we finish"), promise, form(questions, send, into="answers"), name="feedback")
