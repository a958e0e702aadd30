"""Thirty phones on loopback, in a process of their own, while the real window plays each game's example."""

import asyncio
import multiprocessing
import re
import time

from console.games import FOLDERS
from tests.benchmarks import rig

PHONES = 30


async def attend(url, pairing, seats, pipe):
    """One phone leads, one takes each seat, and the rest join a team or watch. Reports when each page arrived."""
    import aiohttp

    origin, arrivals, listeners = url.partition("/#")[0], {}, []

    async def listen(link):
        seen = set()
        async for message in link:
            if (found := re.search(r'"page":\{"revision":(\d+)', message.data)) and found[1] not in seen:
                seen.add(found[1])
                arrivals.setdefault(int(found[1]), []).append(time.monotonic())

    async def join(address, body):
        key, _dash, code = address.partition("#")[2].partition("-")
        link = await http.ws_connect(f"{origin}/link", origin=origin)
        await link.send_json({"key": key, "code": code})
        while '"page"' not in (page := await link.receive_str()):
            pass
        if body:
            await link.send_json({"number": 1, "revision": 0, "body": body})
            while '"page"' not in (page := await link.receive_str()):
                pass
        listeners.append(asyncio.create_task(listen(link)))
        return re.findall(r'"url":"(.+?)"', page)

    async with aiohttp.ClientSession() as http:
        await join(pairing, {"ask": "language", "code": "en"})
        invitations = [one for seat in range(seats) for one in await join(url, {"ask": "sit", "seat": seat})]
        for number in range(PHONES - seats - 1):
            if invitations:
                await join(invitations[number % seats], None)
            else:
                await join(url, {"ask": "watch", "on": True})
        pipe.send("ready")
        await asyncio.to_thread(pipe.recv)
        pipe.send(arrivals)


def classroom(*arguments):
    asyncio.run(attend(*arguments))


def sitting(path, moves):
    """For each action, the milliseconds to the console's repaint and to the last phone."""
    window = rig.home_window()
    view = rig.resume(window, path)
    link = view.sharing.phones
    link.switch_on("127.0.0.1")
    spawn = multiprocessing.get_context("spawn")
    pipe, far_end = spawn.Pipe()
    arguments = (link.join_url, link.offer_pairing(), len(view.session.game.names), far_end)
    process = spawn.Process(target=classroom, args=arguments, daemon=True)
    process.start()
    while not pipe.poll():
        assert process.is_alive()
        rig.wait(0.05)
    pipe.recv()
    timings = rig.play(view, moves)
    rig.wait(0.5)
    pipe.send("done")
    arrivals = pipe.recv()
    process.join()
    reached = []
    for revision, one in enumerate(timings, 1):
        # A phone that is behind skips to the newest page.
        times = next(arrivals[n] for n in range(revision, len(moves) + 1) if len(arrivals.get(n, ())) == PHONES)
        reached.append((max(times) - one.due) * 1000)
    memory = rig.resident_megabytes()
    window.close()
    return [one.console for one in timings], reached, memory


def measure():
    from tests.benchmarks.sessions import usual

    for game_id in FOLDERS:
        runs = [rig.apart(sitting, *usual(game_id)) for _round in range(rig.ROUNDS)]
        console, reached, memory = zip(*runs, strict=True)
        yield from rig.spread(f"{game_id}: action to the last of {PHONES} phones", reached)
        yield from rig.spread(f"{game_id}: action to the whole repaint, with {PHONES} phones", console)
        yield f"{game_id}: memory in play with {PHONES} phones", max(memory), "MB"
