"""Thirty phones on loopback, in a process of their own, while the real window plays each game's example."""

import asyncio
import multiprocessing
import re
import time
from statistics import median, quantiles

from console.examples import example_session
from console.games import FOLDERS
from console.library import new_session_path
from console.session import Session

PHONES = 30
PAUSE = 0.1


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


def turn(seconds):
    from PySide6.QtCore import QEventLoop, QTimer

    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def play(app, window, game_id, *, phones):
    """For each action: the window's milliseconds, the link's share of them, and the wait for the last phone."""
    example = example_session(game_id)
    session = Session.new(example.game)
    session.save_as(new_session_path(game_id, session.details.started))
    session.enter("play")
    window.go_home()
    window.show_session(session)
    bridge = window.view.bridge
    link = window.view.sharing.phones
    if phones:
        link.switch_on("127.0.0.1")
        spawn = multiprocessing.get_context("spawn")
        pipe, far_end = spawn.Pipe()
        arguments = (link.join_url, link.offer_pairing(), len(session.game.names), far_end)
        process = spawn.Process(target=classroom, args=arguments, daemon=True)
        process.start()
        while not pipe.poll():
            assert process.is_alive()
            turn(0.05)
        pipe.recv()
    began, painted, handed = [], [], []
    for step in example.history.steps[1:]:
        turn(PAUSE)
        started = time.perf_counter()
        link._publish()
        link._send_news()
        handed.append((time.perf_counter() - started) * 1000)
        turn(0.04)
        began.append(time.monotonic())
        started = time.perf_counter()
        assert bridge.act(step.action)
        for _layout_then_paint in range(3):
            app.processEvents()
        painted.append((time.perf_counter() - started) * 1000)
    turn(0.5)
    reached = []
    if phones:
        pipe.send("done")
        arrivals = pipe.recv()
        process.join()
        for revision, start in enumerate(began, 1):
            # A phone that is behind skips to the newest page.
            times = next(arrivals[n] for n in range(revision, len(began) + 1) if len(arrivals.get(n, ())) == PHONES)
            reached.append((max(times) - start) * 1000)
    return painted, handed, reached


def measure():
    from ui.app import application
    from ui.main_window import MainWindow

    app = application()
    window = MainWindow()
    window.show()
    rows = []
    for game_id in FOLDERS:
        _warming_up, alone = (play(app, window, game_id, phones=False)[0] for _round in range(2))
        painted, handed, reached = play(app, window, game_id, phones=True)
        for label, times in (
            (f"action to the last of {PHONES} phones", reached),
            (f"action to repaint, {PHONES} phones", painted),
            ("action to repaint, server off", alone),
            ("handing an action to the server", handed),
        ):
            rows.append((f"{game_id}: {label}, median", median(times), "ms"))
            rows.append((f"{game_id}: {label}, p95", quantiles(times, n=20)[-1], "ms"))
    window.close()
    return rows
