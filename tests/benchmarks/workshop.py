"""Eight tables with six devices each, beside one table with six. The devices play, from a process of their own.

A workshop's window shows the room, and the single table's its Play page. Each has the audience window open.
"""

import asyncio
import json
import multiprocessing
import time
from itertools import pairwise
from random import Random
from statistics import median

from PySide6.QtCore import QEvent, QObject

from console.games import FOLDERS
from tests.benchmarks import rig

TABLES, DEVICES, MOVES, ROUNDS = 8, 6, 40, 3
BETWEEN_MOVES = (0.5, 2.5)
"""Seconds, at each table: about ten times a group's pace. A table that is alone waits a quarter of that."""


class Device:
    def __init__(self):
        self.arrivals, self._number, self._replies = {}, 0, asyncio.Queue()

    async def join(self, http, url):
        origin, _mark, codes = url.partition("/#")
        key, _dash, code = codes.partition("-")
        self._link = await http.ws_connect(f"{origin}/link", origin=origin)
        await self._link.send_json({"key": key, "code": code})
        self._listener = asyncio.create_task(self._listen())
        return self

    async def _listen(self):
        async for message in self._link:
            now, parts = time.monotonic(), json.loads(message.data)
            if "reply" in parts:
                self._replies.put_nowait(parts["reply"])
            if "page" in parts:
                self.arrivals.setdefault(parts["page"]["revision"], now)

    async def ask(self, revision=0, **body):
        self._number += 1
        await self._link.send_json({"number": self._number, "revision": revision, "body": body})
        reply = await self._replies.get()
        assert "refused" not in reply, (body, reply)


async def sit_down(http, urls, seats, alone):
    """The first device leads, one takes each seat, and the rest watch. A table with six seats has a seventh device."""
    leading, joining = urls
    devices = [await Device().join(http, joining if number else leading) for number in range(max(DEVICES, seats + 1))]
    await (devices[0].ask(ask="language", code="en") if alone else devices[0].ask(ask="keep", on=True))
    for seat, device in enumerate(devices[1:]):
        await (device.ask(ask="sit", seat=seat) if seat < seats else device.ask(ask="watch", on=True))
    return devices


async def play(devices, moves, random, pace):
    """Gives the time at which each move was sent. Between two moves, each player in turn asks for something too."""
    sent = []
    for revision, (action, seat) in enumerate(moves):
        await asyncio.sleep(pause := random.uniform(*BETWEEN_MOVES) * pace / 2)
        await devices[1 + revision % (DEVICES - 1)].ask(ask="language", code="en")
        await asyncio.sleep(pause)
        sent.append(time.monotonic())
        await devices[0 if seat is None else seat + 1].ask(revision, ask="act", action={**action, "sure": True})
    return sent


async def attend(urls, seats, moves, pipe):
    import aiohttp

    alone = len(urls) == 1
    async with aiohttp.ClientSession() as http:
        tables = [await sit_down(http, one, seats, alone) for one in urls]
        await asyncio.sleep(1)
        sent = await asyncio.gather(
            *(play(one, moves, Random(n), 0.25 if alone else 1) for n, one in enumerate(tables))
        )
        await asyncio.sleep(1.5)
        pipe.send((sent, [[device.arrivals for device in table] for table in tables]))
        await asyncio.to_thread(pipe.recv)


def classroom(*arguments):
    asyncio.run(attend(*arguments))


class Painted(QObject):
    """When the window had first been painted with each revision of each table."""

    def __init__(self, window, session):
        super().__init__()
        self.times, self._tables = [{} for _table in session.tables], session.tables
        window.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() != QEvent.Type.UpdateRequest:
            return False
        watched.event(event)
        for times, table in zip(self.times, self._tables, strict=True):
            times.setdefault(table.history.revision, time.monotonic())
        return True


def first_with(times, revision):
    """Whatever is behind skips to the newest."""
    return min(when for number, when in times.items() if number >= revision)


def sitting(path, moves):
    """For each move, the milliseconds from its device to the repaint and to its table's last device. Then memory."""
    window = rig.home_window()
    window.open_session(path)
    view = window.view
    view.bridge.do({"do": "gap", "counts": False})
    rig.project(view)
    session, link = view.session.whole, view.sharing.phones
    link.switch_on("127.0.0.1")
    urls = [(link.table_url(one.number),) * 2 for one in session.tables]
    if not session.is_workshop:
        urls = [(link.offer_pairing(), link.join_url)]
    painted, spawn = Painted(window, session), multiprocessing.get_context("spawn")
    pipe, far_end = spawn.Pipe()
    process = spawn.Process(target=classroom, args=(urls, len(session.game.names), moves, far_end), daemon=True)
    process.start()
    while not pipe.poll():
        assert process.is_alive()
        rig.wait(0.5)
    (sent, arrivals), memory = pipe.recv(), rig.resident_megabytes()
    pipe.send("done")
    process.join()
    repainted, reached = [], []
    for times, devices, paints in zip(sent, arrivals, painted.times, strict=True):
        for revision, due in enumerate(times, 1):
            repainted.append((first_with(paints, revision) - due) * 1000)
            reached.append((max(first_with(one, revision) for one in devices) - due) * 1000)
    window.close()
    return repainted, reached, memory


def prepared(game_id, tables):
    """A file in which every table is to play the game's example, and each move with the seat that gives it, if any."""
    from console.examples import example_session
    from console.game import seat
    from tests.benchmarks.sessions import played, stored

    example = example_session(game_id)
    game, steps, moves = example.game, example.history.steps, []
    for before, step in pairwise(steps[: MOVES + 1]):
        action = game.read_action(step.action)
        allowed = (one for one in range(len(game.names)) if game.allows(before.state, seat(one), action))
        moves.append((step.action, next(allowed, None)))
    session = played(game, [])
    for _table in range(1, tables):
        session.add_table(game)
    for table in range(tables) if tables > 1 else ():
        session.do({"do": "keep-table", "way": "device"}, table=table)
    return stored(session), moves


def measure():
    for game_id in FOLDERS:
        rounds = [[rig.apart(sitting, *prepared(game_id, count)) for count in (1, TABLES)] for _round in range(ROUNDS)]
        single, whole = (list(zip(*runs, strict=True)) for runs in zip(*rounds, strict=True))
        for part, what in enumerate(("a device's move to the repaint", "a device's move to its table's last device")):
            yield from rig.spread(f"{game_id}, 1 table: {what}", single[part])
            yield from rig.spread(f"{game_id}, {TABLES} tables: {what}", whole[part])
            ratios = [rig.p95(many) / rig.p95(one) for one, many in zip(single[part], whole[part], strict=True)]
            yield f"{game_id}: {what}, p95", median(ratios), "times that of 1 table"
        yield f"{game_id}, 1 table: memory", max(single[2]), "MB"
        yield f"{game_id}, {TABLES} tables: memory", max(whole[2]), "MB"
        yield f"{game_id}: memory", max(whole[2]) / max(single[2]), "times that of 1 table"
