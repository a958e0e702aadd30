"""A real session with its server on loopback, and a phone without a browser."""

import asyncio
import json
import threading
import time

import aiohttp
from PySide6.QtWidgets import QApplication

from console.games import game_class
from console.session import Session
from console.storage.library import new_session_path
from tests.ui.driving import RIDGE, TestTime
from ui.bridge import Bridge
from ui.phones import PhoneLink

LOOPBACK = "127.0.0.1"
PLAYERS = ["Ada", "Bo", "Cy", "Dee", "Eli"]


def hike(**setup):
    return game_class(RIDGE)({"players": PLAYERS, **setup})


def search(swap=False, **setup):
    """Three teams. With `swap`, the first holds the same, but the other hands and the envelope differ."""
    pack = game_class("siep")({}).pack
    kinds = [[card.id for card in kind] for kind in (pack.characters, pack.tools, pack.places)]
    envelope = [kind.pop() for kind in kinds]
    rest = [card for kind in kinds for card in kind]
    hands = [rest[number::3] for number in range(3)]
    if swap:
        hands[1][-1], envelope[2] = envelope[2], hands[1][-1]
        hands[1][-2], hands[2][-2] = hands[2][-2], hands[1][-2]
    names = ["Owls", "Foxes", "<b>Bears</b>"]
    teams = [{"character": kinds[0][n], "hand": hands[n], "name": names[n]} for n in range(3)]
    return game_class("siep")({"teams": teams, "envelope": envelope, **setup})


def until(done, seconds=10):
    """Keeps the console's thread turning while something else is awaited."""
    end = time.monotonic() + seconds
    while not (result := done()):
        assert time.monotonic() < end, "it never happened"
        QApplication.processEvents()
        time.sleep(0.002)
    return result


class Console:
    def __init__(self, game, stage="play", further=(), **details):
        """With `further` games it is a workshop, whose tables are all kept on devices."""
        session = Session.new(game, TestTime(), **details)
        for one in further:
            session.add_table(one)
        for table in session.tables if further else ():
            session.do({"do": "keep-table", "way": "device"}, table=table.number)
        session.save_as(new_session_path(game.id, session.details.started))
        session.enter(stage)
        self._hold(session)
        self.link.switch_on(LOOPBACK)

    def _hold(self, session):
        self.session, self.bridge = session, Bridge(session)
        self.link = PhoneLink(self.bridge)
        self.closed = False

    def close(self):
        if not self.closed:
            self.closed = True
            self.link.close()
            self.bridge.close()

    def reopen(self):
        self._hold(Session.open(self.session.journal.path, TestTime()))

    def standings(self):
        return [one.standing for one in self.link.presence.seats]


class Wire:
    """The clients' own thread, so that the test's stays the console's."""

    def __init__(self):
        self.loop = asyncio.new_event_loop()
        self.thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        self.thread.start()
        self.http = self.run(self._session())

    async def _session(self):
        return aiohttp.ClientSession()

    def run(self, work):
        future = asyncio.run_coroutine_threadsafe(work, self.loop)
        until(future.done)
        return future.result()

    def get(self, url, method="GET", **options):
        async def fetch():
            async with self.http.request(method, url, **options) as response:
                await response.read()
                return response

        return self.run(fetch())

    def close(self):
        self.run(self.http.close())
        self.run(asyncio.sleep(0.01))
        self.loop.call_soon_threadsafe(self.loop.stop)
        self.thread.join()
        self.loop.close()


class Handset:
    def __init__(self, wire, url, token="", languages=(), **options):
        self.wire, self.heard, self.replies, self.parts, self.number = wire, [], [], {}, 0
        origin, _mark, codes = url.partition("/#")
        key, _dash, code = codes.partition("-")
        wire.run(self._open(origin, {"origin": origin, **options}))
        self.say(json.dumps({"key": key, "code": code, "token": token, "languages": languages}))
        until(lambda: {"page", "welcome"} <= self.parts.keys() or "stranger" in self.parts)

    async def _open(self, origin, options):
        self.socket = await self.wire.http.ws_connect(f"{origin}/link", **options)
        self._listener = asyncio.create_task(self._listen())

    async def _listen(self):
        async for message in self.socket:
            if message.type != aiohttp.WSMsgType.TEXT:
                continue
            self.heard.append(message.data)
            parts = json.loads(message.data)
            self.replies += [parts["reply"]] if "reply" in parts else []
            if "page" in parts:
                self._fill_in(parts["page"])
            self.parts.update(parts)

    def _fill_in(self, page):
        """As the page's own script does, with the blocks that it was sent before."""
        before = [block for tab in self.parts.get("page", {"tabs": []})["tabs"] for block in tab["blocks"]]
        for tab, blocks in zip(page["tabs"], page.pop("blocks"), strict=True):
            tab["blocks"] = [before[block] if isinstance(block, int) else block for block in blocks]

    @property
    def token(self):
        return self.parts["welcome"]["token"]

    @property
    def page(self):
        return json.dumps(self.parts["page"], ensure_ascii=False)

    def say(self, text):
        self.wire.run(self.socket.send_str(text))

    def reply_to(self, text):
        before = len(self.replies)
        self.say(text)
        until(lambda: len(self.replies) > before)
        return self.replies[-1]

    def ask(self, ask, revision=None, **body):
        """The refusal, or None."""
        self.number += 1
        revision = self.parts["page"]["revision"] if revision is None else revision
        request = {"number": self.number, "revision": revision, "body": {"ask": ask, **body}}
        return self.reply_to(json.dumps(request)).get("refused")

    def act(self, **action):
        return self.ask("act", action=action)

    def sit(self, seat):
        assert self.ask("sit", seat=seat) is None
        until(lambda: len(self.parts["page"]["tabs"]) > 1)
        return self

    def lead(self):
        assert self.ask("language", code="en") is None
        until(lambda: self.parts["page"]["tabs"][0]["id"] != "language")
        return self

    def keep(self):
        assert self.ask("keep", on=True) is None
        return self.shows("Stop keeping this table")

    def shows(self, words):
        until(lambda: words in self.page)
        return self

    def catch_up(self, console, table=0):
        until(lambda: self.parts["page"]["revision"] == console.session.at(table).prompt_id)

    def hang_up(self):
        self.wire.run(self.socket.close())
