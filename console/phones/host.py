"""The server's thread, as the session's thread sees it. No call here waits for a phone."""

import asyncio
import socket
import threading
from collections.abc import Callable, Collection, Mapping
from pathlib import Path

from console.errors import TablesideError, cause_of
from console.i18n import _, current_language
from console.phones.room import Desk, Room
from console.phones.roster import Roster, forget_old_rosters, new_code, write_roster
from console.phones.snapshot import Snapshot

USUAL_PORT = 8737
"""A steady port lets a school's firewall allow it once."""


class Host:
    def __init__(self, snapshot: Snapshot, roster: Roster, path: Path, desk: Desk) -> None:
        """Listens on the roster's address, and on its port if that is free. The roster is the room's until `stop`."""
        self._listener = _listen(roster.address, roster.port or USUAL_PORT)
        roster.on, roster.port = True, self._listener.getsockname()[1]
        write_roster(path, roster)
        forget_old_rosters(path.parent)
        self.join_url = roster.url()
        self._roster, self._path = roster, path
        self._room = Room(snapshot, roster, path, desk, current_language())
        self._loop = asyncio.SelectorEventLoop()
        self._stop = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._call(self._room.tell_presence)
        self._thread.start()

    def publish(self, snapshot: Snapshot) -> None:
        self._call(self._room.publish, snapshot)

    def reseat(self, snapshot: Snapshot, seats: Mapping[int, int], redealt: Collection[int]) -> None:
        self._call(self._room.reseat, snapshot, seats, redealt)

    def send_news(self) -> None:
        """Has the pages built and sent. Python runs one thread at a time, so call it once the window has repainted."""
        self._call(self._room.send_news)

    def free(self, seat: int | None) -> None:
        self._call(self._room.free, seat)

    def take_note(self) -> None:
        self._call(self._room.take_note)

    def offer_pairing(self) -> str:
        """An address that makes one phone the facilitator's. It replaces any that was offered before."""
        code = new_code(16)
        self._call(self._room.offer_pairing, code)
        return self._roster.url(code)

    def withdraw_pairing(self) -> None:
        self._call(self._room.offer_pairing, "")

    def stop(self, *, for_good: bool) -> None:
        """Unless it is for good, the roster says that the server was on."""
        self._roster.on = not for_good
        self._call(self._stop.set)
        self._thread.join(10)
        write_roster(self._path, self._roster)

    def _call(self, what: Callable[..., object], *arguments: object) -> None:
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(what, *arguments)

    def _run(self) -> None:
        with self._listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            # aiohttp is slow to load, and the window should not wait for it.
            from console.phones.web import Site

            runner.run(Site(self._room).serve(self._listener, self._stop))


def _listen(address: str, port: int) -> socket.socket:
    try:
        try:
            return socket.create_server((address, port))
        except OSError:
            return socket.create_server((address, 0))
    except OSError as error:
        raise TablesideError(_("Phones cannot use that network. {cause}").format(cause=cause_of(error))) from error
