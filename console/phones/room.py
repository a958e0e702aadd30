"""Who is here, and what each of them may do. All of it runs on the server's thread."""

import asyncio
import secrets
import time
from collections.abc import Callable, Collection, Mapping
from concurrent.futures import Future
from dataclasses import dataclass, field
from pathlib import Path

from console.errors import Refusal, Stale
from console.game import Viewer
from console.i18n import _, language
from console.i18n.catalogues import best_language, languages
from console.phones import messages, pages
from console.phones.feedback import CountFeedback
from console.phones.messages import Hello, Request
from console.phones.pages import Reader
from console.phones.roster import Phone, Roster, digest, new_code, same, write_roster
from console.phones.snapshot import Attendance, Presence, Snapshot
from console.phones.wire import Packed, packed
from console.plugins import plugin_of
from console.session.deciding import Given, judge

PHONES_PER_SEAT = 12
PHONES_REMEMBERED = 300
PAIRING_SECONDS = 300


@dataclass(frozen=True)
class Desk:
    """The way to the session's thread. Both are called on the server's, and must return at once."""

    perform: Callable[[Given, int | None, Viewer | None], "Future[bool]"]
    """With the revision that the phone saw, and its viewer. False when the session has moved on and refuses."""
    tell: Callable[[Presence], None]


@dataclass(eq=False)
class Visit:
    """One open connection. `fixed` and `page` are what it was last sent."""

    phone: Phone
    behind: asyncio.Event = field(default_factory=asyncio.Event)
    fixed: str = ""
    page: Packed | None = None
    last_number: int = -1


class Room:
    def __init__(self, snapshot: Snapshot, roster: Roster, path: Path, desk: Desk, code: str) -> None:
        """`code` is the console's language, for the facilitator's phone if we do not have its own."""
        self.snapshot, self.roster, self._language = snapshot, roster, code
        self.visits: set[Visit] = set()
        self._path, self._desk = path, desk
        self._seats = range(len(snapshot.at.game.names))
        self._pairing, self._pairing_ends, self._pairings = "", 0.0, 0
        self._pages: dict[Reader, Packed] = {}
        self._fixed: dict[str, str] = {}
        self._building = asyncio.Lock()

    # From the console

    def publish(self, snapshot: Snapshot) -> None:
        if snapshot.gist != self.snapshot.gist:
            self._pages.clear()
        if snapshot.at.game is not self.snapshot.at.game:
            self._fixed.clear()
        self.snapshot = snapshot

    def reseat(self, snapshot: Snapshot, seats: Mapping[int, int], redealt: Collection[int]) -> None:
        """In one step with the changed set-up, so that no phone is sent another's cards in between."""
        self.publish(snapshot)
        self._seats = range(len(snapshot.at.game.names))
        self.roster.reseat(seats, redealt)
        self._changed()

    def send_news(self) -> None:
        for visit in self.visits:
            visit.behind.set()

    def offer_pairing(self, code: str) -> None:
        self._pairing, self._pairing_ends = code, time.monotonic() + PAIRING_SECONDS

    def free(self, number: int | None) -> None:
        """A seat, or with None the facilitator's place."""
        for phone in self.roster.phones.values():
            if phone.facilitator if number is None else phone.seat == number:
                self.roster.unseat(phone)
                phone.facilitator = phone.sharing = False
        self._changed()

    def take_note(self) -> None:
        self.roster.seats_left.clear()
        self._changed()

    def tell_presence(self) -> None:
        here = {id(visit.phone) for visit in self.visits}
        phones = self.roster.phones.values()

        def attendance(some: list[Phone]) -> Attendance:
            return Attendance(len(some), sum(id(phone) in here for phone in some))

        seats = tuple(attendance(self.roster.phones_at(number)) for number in self._seats)
        facilitator = attendance([one for one in phones if one.facilitator])
        unseated = attendance([one for one in phones if not one.placed]).connected
        self._desk.tell(Presence(seats, facilitator, unseated, self._pairings, tuple(self.roster.seats_left)))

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
        return best_language([self.snapshot.at.group_language])

    def leave(self, visit: Visit) -> None:
        self.visits.discard(visit)
        self.tell_presence()

    def _redeem(self, phone: Phone, code: str) -> bool:
        if same(code, self._pairing) and time.monotonic() < self._pairing_ends:
            self._pairing, self._pairings = "", self._pairings + 1
            self.free(None)
            self.roster.unseat(phone)
            phone.facilitator, phone.chose_language = True, False
            return True
        for number, invitation in self.roster.invitations.items():
            # A phone that has seen one hand cannot move on to another.
            if same(code, invitation) and (phone.seat == number or not phone.placed):
                if not phone.placed and len(self.roster.phones_at(number)) < PHONES_PER_SEAT:
                    self.roster.sit(phone, number)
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
        fixed, page = self._fixed[reader.language], self._pages[reader]
        changed = [f'"fixed":{fixed}'] if fixed != visit.fixed else []
        if changed or page != visit.page:
            changed.append(f'"page":{page.after(visit.page)}')
        visit.fixed, visit.page = fixed, page
        return "{" + ",".join([*changed, f'"clock":{clock}']) + "}"

    def _build(self, reader: Reader) -> None:
        if len(self._pages) > PHONES_REMEMBERED:
            self._pages.clear()
        with language(reader.language):
            if reader.language not in self._fixed:
                self._fixed[reader.language] = packed(pages.fixed_part(self.snapshot.at))
            self._pages[reader] = pages.packed_page(self.snapshot, reader)

    def _reader(self, phone: Phone) -> Reader:
        if phone.facilitator:
            return Reader(
                phone.language,
                facilitator=True,
                chose_language=phone.chose_language,
                sharing=phone.sharing,
                seats_left=tuple(self.roster.seats_left),
            )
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
            case messages.Leave():
                self._leave_seat(phone)
            case messages.TakeNote():
                _require(phone.facilitator)
                self.roster.seats_left.clear()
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
                await self._pass_on(body.given, request.revision, phone.acts_as)
                return
        self._changed()

    def _sit(self, phone: Phone, number: int) -> None:
        _require(not phone.placed and number in self._seats)
        if number in self._taken():
            raise Refusal(_("Somebody has just taken that seat."))
        self.roster.sit(phone, number)
        if plugin_of(self.snapshot.at.game.id).seats_are_teams:
            self.roster.invitations[number] = new_code(16)

    def _leave_seat(self, phone: Phone) -> None:
        """The facilitator is told, since a phone could otherwise read one hand after another."""
        _require(phone.seat is not None)
        if phone.seat is not None and phone.seat not in self.roster.seats_left:
            self.roster.seats_left.append(phone.seat)
        self.roster.unseat(phone)

    def _mark(self, phone: Phone, body: messages.PutMark) -> None:
        _require(phone.seat is not None and body.card in pages.markable(self.snapshot.at, phone.seat))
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
        counting = CountFeedback(answers=body.answers)
        judge(self.snapshot.at, counting, None)
        phone.answered = True
        await self._pass_on(counting, None, None)

    async def _pass_on(self, given: Given, seen: int | None, by: Viewer | None) -> None:
        """Judging here gives a refusal in the phone's language, and keeps it from the window's thread."""
        judge(self.snapshot.at, given, by, seen)
        if not await asyncio.wrap_future(self._desk.perform(given, seen, by)):
            raise Stale(_("The game has moved on. Look again, then try once more."))


def _require(allowed: bool) -> None:
    if not allowed:
        raise Refusal(_("This phone may not do that."))
