"""One session's link to the phones. It loads no server until it is switched on."""

import time
from collections.abc import Collection, Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from console.errors import Refusal, TablesideError
from console.game import Viewer
from console.i18n import _, ngettext
from console.phones.place import roster_path
from console.phones.snapshot import Attendance, Presence, Standing, snapshot_of
from console.session.deciding import Given
from console.session.room_commands import Looked, SetPhones
from ui.bridge import Bridge

if TYPE_CHECKING:
    from console.phones.host import Host

RESUME_HOURS = 24
"""A session that is opened later than this, for its report, starts no server."""
RETRY_MS = 3000
CATCH_UP_MS = 10_000
REPAINT_MS = 8
"""Long enough for a repaint to begin; the timer then waits for it to end."""


@dataclass(frozen=True)
class _Errand:
    """A phone's command, on its way to the window's thread."""

    given: Given
    seen: int | None
    by: Viewer | None
    done: Future[bool]


class PhoneLink(QObject):
    status_changed = Signal()
    """`status()`, `dropped`, `presence` or `trouble` is new."""
    join_changed = Signal()
    """`join_url` and each `table_url` are new."""
    keepers_changed = Signal()
    """`keeper` may be new for any table."""
    _asked = Signal(object)
    _told = Signal(object)

    def __init__(self, bridge: Bridge, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.bridge = bridge
        self.trouble = ""
        self.address = ""
        self.presence = self._nobody()
        self._host: Host | None = None
        self._reminded_at: float | None = None
        self._path = roster_path(bridge.game.id, bridge.session.details.started)
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self._resume)
        self._catching_up = QTimer(self, interval=CATCH_UP_MS)
        self._catching_up.timeout.connect(self._catch_up)
        self._repainted = QTimer(self, singleShot=True, interval=REPAINT_MS, timerType=Qt.TimerType.PreciseTimer)
        self._repainted.timeout.connect(self._send_news)
        self._asked.connect(self._perform, Qt.ConnectionType.QueuedConnection)
        self._told.connect(self._show_presence, Qt.ConnectionType.QueuedConnection)
        self._listen()
        self._resume()

    @property
    def on(self) -> bool:
        return self._host is not None

    @property
    def join_url(self) -> str:
        """Safe to project; empty while the server is off."""
        return self._host.join_url if self._host else ""

    def table_url(self, table: int) -> str:
        """For a table's sign: it joins the room at that table, from 0. Empty while the server is off."""
        return f"{self.join_url}-{table + 1}" if self._host else ""

    def keeper(self, table: int) -> Standing:
        """Whether a device keeps that table: "here", "dropped" while it is offline, or "free" if none does."""
        keepers = self.presence.keepers
        return keepers[table].standing if table < len(keepers) else "free"

    @property
    def dropped(self) -> int:
        """Seats, and the facilitator's place, whose phones have all gone quiet."""
        return sum(one.standing == "dropped" for one in (*self.presence.seats, self.presence.facilitator))

    def status(self) -> str:
        if not self.on:
            return _("Phones: no network") if self._retry.isActive() else _("Phones")
        seats = self.presence.seats
        if self.presence.seats_left:
            return _("A phone left its seat")
        if self.dropped:
            return ngettext("{count} phone offline", "{count} phones offline", self.dropped).format(count=self.dropped)
        text = ngettext("{here} of {count} phone", "{here} of {count} phones", len(seats))
        return text.format(here=sum(one.standing == "here" for one in seats), count=len(seats))

    def switch_on(self, address: str) -> None:
        """On one of this computer's own addresses. `trouble` says what went wrong, if anything did."""
        from console.phones.host import Host
        from console.phones.room import Desk
        from console.phones.roster import read_roster

        self._stop(for_good=True)
        roster = read_roster(self._path)
        before, roster.address = roster.origin, address
        snapshot = snapshot_of(self.bridge.session, self._reminded_at)
        try:
            self._host = Host(snapshot, roster, self._path, Desk(self._ask, self._told.emit))
        except TablesideError as error:
            self.trouble = str(error)
        else:
            self.address = address
            self._catching_up.start()
            if roster.origin != before and any(phone.placed for phone in roster.phones.values()):
                self.trouble = _("The address has changed. Free each seat, and let its phone scan the new code.")
        self._announce()

    def switch_off(self) -> None:
        self._stop(for_good=True)
        self._announce()

    def free(self, seat: int | None) -> None:
        """With None, the facilitator's phone is unpaired."""
        if self._host:
            self._host.free(seat)

    def take_note(self) -> None:
        """The facilitator has read which seats were left."""
        if self._host:
            self._host.take_note()

    def offer_pairing(self) -> str:
        """Never for the audience: whoever opens this address first runs the game."""
        return self._host.offer_pairing() if self._host else ""

    def withdraw_pairing(self) -> None:
        if self._host:
            self._host.withdraw_pairing()

    def close(self) -> None:
        """Call it before the bridge closes. A server that was on comes back when the session is reopened."""
        self._stop(for_good=False)
        if self._catching_up.isActive():
            self._catching_up.stop()
            self._catch_up()

    def follow(self, bridge: Bridge) -> None:
        """Goes on with another bridge to the same session, and no phone notices."""
        self.bridge = bridge
        self._listen()

    def reseat(self, seats: Mapping[int, int], redealt: Collection[int]) -> None:
        """After a change of set-up, and before anything else is published. Phones that are off keep their seats too."""
        self.presence = self._nobody()
        if self._host:
            self._host.reseat(snapshot_of(self.bridge.session, self._reminded_at), seats, redealt)
        elif self._path.exists():
            from console.phones.roster import read_roster, write_roster

            roster = read_roster(self._path)
            roster.reseat(seats, redealt)
            # Writing makes it look recent, which must not bring back a server from days ago.
            roster.on = self._retry.isActive()
            write_roster(self._path, roster)

    def _listen(self) -> None:
        # Every action, and every second, ends in clock_changed.
        self.bridge.clock_changed.connect(self._publish)
        self.bridge.timeline_changed.connect(self._publish)
        self.bridge.reminded.connect(self._remind)

    def _catch_up(self) -> None:
        from console.phones.roster import catch_up

        catch_up(self._path)

    def _resume(self) -> None:
        try:
            if time.time() - self._path.stat().st_mtime > RESUME_HOURS * 3600:
                return
        except OSError:
            return
        from console.phones.roster import read_roster
        from ui.phones.networks import networks

        roster = read_roster(self._path)
        if roster.on and any(one.address == roster.address for one in networks()):
            self.switch_on(roster.address)
        elif roster.on:
            # After a restart the Wi-Fi may take a while to come back.
            self._retry.start()
            self.trouble = _("The network that the phones were on is not here. Join it again, or choose another.")
            self.status_changed.emit()

    def _stop(self, *, for_good: bool) -> None:
        self._retry.stop()
        host, self._host = self._host, None
        if host:
            host.stop(for_good=for_good)
        self.trouble, self.presence = "", self._nobody()

    def _nobody(self) -> Presence:
        return Presence((Attendance(),) * len(self.bridge.game.names))

    def _tell_session(self) -> None:
        """A seat with a phone needs no hand-over, so scenes depend on who is connected."""
        seats = frozenset(number for number, one in enumerate(self.presence.seats) if one.connected)
        if seats != self.bridge.scene.sight.props.phones:
            held = self._turn_is_held
            self.bridge.do(SetPhones(seats=seats))
            if held and not self._turn_is_held:
                # The phone that play waited for has come, and the next turn's time begins only now.
                self.bridge.do(Looked())

    @property
    def _turn_is_held(self) -> bool:
        timer = self.bridge.scene.turn_timer
        return timer is not None and timer.since is None

    def _announce(self) -> None:
        self._tell_session()
        self.join_changed.emit()
        self.keepers_changed.emit()
        self.status_changed.emit()

    def _publish(self) -> None:
        if self._host:
            self._host.publish(snapshot_of(self.bridge.session, self._reminded_at))
            self._repainted.start()

    def _send_news(self) -> None:
        if self._host:
            self._host.send_news()

    def _remind(self) -> None:
        self._reminded_at = self.bridge.session.clock.state.played
        self._publish()

    def _ask(self, given: Given, seen: int | None, by: Viewer | None) -> Future[bool]:
        """Called on the server's thread."""
        errand = _Errand(given, seen, by, Future())
        self._asked.emit(errand)
        return errand.done

    def _perform(self, errand: _Errand) -> None:
        if not (self._host and errand.done.set_running_or_notify_cancel()):
            return
        try:
            self.bridge.perform(errand.given, errand.seen, errand.by)
        except Refusal:
            errand.done.set_result(False)
        except Exception as error:
            # The server's thread tells the phone, and logs it if it is a bug.
            errand.done.set_exception(error)
        else:
            self._publish()
            errand.done.set_result(True)

    def _show_presence(self, presence: Presence) -> None:
        if self._host and presence != self.presence and len(presence.seats) == len(self.presence.seats):
            self.presence = presence
            self._tell_session()
            self.status_changed.emit()
