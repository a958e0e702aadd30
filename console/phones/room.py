"""Who is here, and what each of them may do. All of it runs on the server's thread."""

import asyncio
import json
import secrets
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any

from console.debrief.feedback import add_feedback
from console.errors import Refusal, Stale
from console.game import CHANCE, FACILITATOR, Answer, Game, seat
from console.i18n import _, language
from console.i18n.catalogues import best_language, languages
from console.phones import messages, pages
from console.phones.messages import Errand, Hello, Request
from console.phones.pages import Reader
from console.phones.roster import Phone, Roster, digest, new_code, same, write_roster
from console.phones.snapshot import Attendance, Presence, Snapshot
from console.plugins import FOLDERS
from console.session.debrief_record import Debrief

PHONES_PER_SEAT = 12
PHONES_REMEMBERED = 300
PAIRING_SECONDS = 300


@dataclass(frozen=True)
class Desk:
    """The way to the session's thread. Both are called on the server's, and must return at once."""

    run: Callable[[Errand, int], "Future[bool]"]
    """With the revision that the phone saw. False when the session has moved on since."""
    tell: Callable[[Presence], None]


@dataclass(eq=False)
class Visit:
    """One open connection. `sent` holds the parts of the page that it has."""

    phone: Phone
    behind: asyncio.Event = field(default_factory=asyncio.Event)
    sent: dict[str, str] = field(default_factory=dict)
    last_number: int = -1


def packed(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


class Room:
    def __init__(self, game: Game[Any], snapshot: Snapshot, roster: Roster, path: Path, desk: Desk, code: str) -> None:
        """`code` is the console's language, for the facilitator's phone if we do not have its own."""
        self.game, self.snapshot, self.roster, self._language = game, snapshot, roster, code
        self.visits: set[Visit] = set()
        self._path, self._desk = path, desk
        self._part = import_module(f"console.games.{FOLDERS[game.id]}.phones")
        self._pairing, self._pairing_ends, self._pairings = "", 0.0, 0
        self._pages: dict[Reader, str] = {}
        self._fixed: dict[str, str] = {}
        self._building = asyncio.Lock()

    # From the console

    def publish(self, snapshot: Snapshot) -> None:
        if snapshot.gist != self.snapshot.gist:
            self._pages.clear()
        if snapshot.setup is not self.snapshot.setup:
            self._fixed.clear()
        self.snapshot = snapshot

    def send_news(self) -> None:
        for visit in self.visits:
            visit.behind.set()

    def offer_pairing(self, code: str) -> None:
        self._pairing, self._pairing_ends = code, time.monotonic() + PAIRING_SECONDS

    def free(self, number: int | None) -> None:
        """A seat, or with None the facilitator's place. A team's marks stay for its next phone."""
        for phone in self.roster.phones.values():
            if phone.facilitator if number is None else phone.seat == number:
                phone.seat, phone.facilitator, phone.sharing = None, False, False
        if number is not None:
            self.roster.invitations.pop(number, None)
        self._changed()

    def tell_presence(self) -> None:
        here = {id(visit.phone) for visit in self.visits}
        phones = self.roster.phones.values()

        def attendance(some: list[Phone]) -> Attendance:
            return Attendance(len(some), sum(id(phone) in here for phone in some))

        seats = tuple(attendance([one for one in phones if one.seat == n]) for n in range(len(self.game.names)))
        facilitator = attendance([one for one in phones if one.facilitator])
        unseated = attendance([one for one in phones if not one.placed]).connected
        self._desk.tell(Presence(seats, facilitator, unseated, self._pairings))

    # Coming and going

    def admit(self, hello: Hello) -> tuple[Visit, str, bool] | None:
        """The visit, its token, and whether a code that came with it was good. None without the room's key."""
        if not same(hello.key, self.roster.key):
            return None
        token, phone = hello.token, self.roster.phones.get(digest(hello.token))
        if phone is None:
            self._make_space()
            token, phone = secrets.token_urlsafe(24), Phone(language=self.group_language)
            self.roster.phones[digest(token)] = phone
        visit = Visit(phone)
        self.visits.add(visit)
        good = not hello.code or self._redeem(phone, hello.code)
        if phone.facilitator and not phone.chose_language:
            phone.language = best_language([*hello.languages, self._language])
        self._changed(keep=bool(hello.code) and good)
        return visit, token, good

    @property
    def group_language(self) -> str:
        return best_language([self.snapshot.language])

    def leave(self, visit: Visit) -> None:
        self.visits.discard(visit)
        self.tell_presence()

    def _redeem(self, phone: Phone, code: str) -> bool:
        if same(code, self._pairing) and time.monotonic() < self._pairing_ends:
            self._pairing, self._pairings = "", self._pairings + 1
            self.free(None)
            phone.seat, phone.facilitator, phone.chose_language = None, True, False
            return True
        for number, invitation in self.roster.invitations.items():
            # A phone that has seen one hand cannot move on to another.
            if same(code, invitation) and (phone.seat == number or not phone.placed):
                if sum(other.seat == number for other in self.roster.phones.values()) < PHONES_PER_SEAT:
                    phone.seat = number
                return phone.seat == number
        return False

    def _make_space(self) -> None:
        phones, here = self.roster.phones, {id(visit.phone) for visit in self.visits}
        if len(phones) >= PHONES_REMEMBERED:
            for name in [name for name, phone in phones.items() if not phone.placed and id(phone) not in here]:
                del phones[name]

    # What a phone is sent

    async def news(self, visit: Visit) -> str:
        """The parts of its page that have changed. The clock is always one, so that silence means a drop."""
        if self._reader(visit.phone) not in self._pages:
            async with self._building:
                if self._reader(visit.phone) not in self._pages:
                    # A breath between pages lets the window's thread in.
                    await asyncio.sleep(0.001)
                    self._build(self._reader(visit.phone))
        reader = self._reader(visit.phone)
        with language(reader.language):
            clock = packed(pages.clock_part(self.snapshot))
        parts = {"fixed": self._fixed[reader.language], "page": self._pages[reader]}
        changed = [f'"{name}":{part}' for name, part in parts.items() if visit.sent.get(name) != part]
        visit.sent = parts
        return "{" + ",".join([*changed, f'"clock":{clock}']) + "}"

    def _build(self, reader: Reader) -> None:
        if len(self._pages) > PHONES_REMEMBERED:
            self._pages.clear()
        with language(reader.language):
            if reader.language not in self._fixed:
                self._fixed[reader.language] = packed(pages.fixed_part(self.game))
            self._pages[reader] = packed(pages.page(self.game, self.snapshot, reader))

    def _reader(self, phone: Phone) -> Reader:
        if phone.facilitator:
            return Reader(phone.language, facilitator=True, chose_language=phone.chose_language, sharing=phone.sharing)
        if phone.seat is None:
            return Reader(phone.language, watching=phone.watching, taken=self._taken())
        invitation = self.roster.invitations.get(phone.seat)
        return Reader(
            phone.language,
            phone.seat,
            answered=phone.answered,
            marks=tuple(self.roster.marks.get(phone.seat, {}).items()),
            invitation=self.roster.url(invitation) if invitation else "",
        )

    def _taken(self) -> frozenset[int]:
        return frozenset(phone.seat for phone in self.roster.phones.values() if phone.seat is not None)

    def _changed(self, *, keep: bool = True) -> None:
        if keep:
            write_roster(self._path, self.roster)
        self.tell_presence()
        self.send_news()

    # What a phone asks

    async def handle(self, visit: Visit, request: Request) -> None:
        """Raises `Refusal` or `Invalid`, in the current language."""
        if request.number <= visit.last_number:
            raise Stale(_("That has been sent already."))
        visit.last_number = request.number
        phone = visit.phone
        match body := request.body:
            case messages.Sit():
                self._sit(phone, body.seat)
            case messages.Speak():
                _require(body.code in languages())
                phone.language, phone.chose_language = body.code, True
            case messages.Switch(ask="watch"):
                phone.watching = body.on
            case messages.Switch():
                _require(phone.facilitator)
                phone.sharing = body.on
            case messages.PutMark():
                self._mark(phone, body)
            case messages.Feedback():
                await self._feedback(phone, body)
            case _:
                await self._pass_on(phone, body, request.revision)
                return
        self._changed()

    def _sit(self, phone: Phone, number: int) -> None:
        _require(not phone.placed and 0 <= number < len(self.game.names))
        if number in self._taken():
            raise Refusal(_("Somebody has just taken that seat."))
        phone.seat, phone.watching = number, False
        if self._part.SEATS_ARE_TEAMS:
            self.roster.invitations[number] = new_code(16)

    def _mark(self, phone: Phone, body: messages.PutMark) -> None:
        _require(phone.seat is not None and body.card in self._part.markable(self.game))
        marks = self.roster.marks.setdefault(phone.seat or 0, {})
        if body.mark is None:
            marks.pop(body.card, None)
        else:
            marks[body.card] = body.mark

    async def _feedback(self, phone: Phone, body: messages.Feedback) -> None:
        _require(phone.seat is not None and self.snapshot.asks_feedback)
        if phone.answered:
            raise Stale(_("That has been sent already."))
        if not body.answers:
            raise Refusal(_("Choose at least one answer first."))
        add_feedback(Debrief(), body.answers)
        phone.answered = True
        await asyncio.wrap_future(self._desk.run(body, self.snapshot.revision))

    async def _pass_on(self, phone: Phone, body: Errand, revision: int) -> None:
        if isinstance(body, messages.Act):
            _require(phone.placed)
            _require_fresh(revision == self.snapshot.revision)
            self._rehearse(phone, body.action)
        else:
            _require(phone.facilitator)
        _require_fresh(await asyncio.wrap_future(self._desk.run(body, revision)))

    def _rehearse(self, phone: Phone, answer: Answer) -> None:
        """The rules are pure, so a refusal is found here: in the phone's language, and unseen by the console."""
        game, state = self.game, self.snapshot.state
        viewer = FACILITATOR if phone.seat is None else seat(phone.seat)
        if answer == CHANCE:
            _require(phone.facilitator)
            answer = game.chance(state, Random(0))
        action = game.read_action(answer)
        _require(self._part.allows(game.view(state, viewer), viewer, action))
        if not phone.facilitator and self.snapshot.clock.stage == "brief":
            raise Refusal(_("The game has not started yet."))
        game.apply(state, action)


def _require(allowed: bool) -> None:
    if not allowed:
        raise Refusal(_("This phone may not do that."))


def _require_fresh(fresh: bool) -> None:
    if not fresh:
        raise Stale(_("The game has moved on. Look again, then try once more."))
