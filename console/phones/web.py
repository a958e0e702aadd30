"""The three routes: the page, its files, and the link that carries everything else."""

import asyncio
import logging
import socket
from contextlib import suppress
from functools import cache
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from aiohttp import WSMsgType, web
from aiohttp.typedefs import Handler

from console.errors import Refusal, TablesideError
from console.game import FACILITATOR
from console.i18n import _, language
from console.packs.retellings import retelling_of
from console.phones import limits
from console.phones.messages import HELLO, REQUEST, Hello
from console.phones.post import Visit
from console.phones.room import Room
from console.phones.words import page_words
from console.session.deciding import Unconfirmed
from resources import resource

PING_SECONDS = 4.0
FAREWELL_SECONDS = 0.3
QUIET_SECONDS = 2
"""The longest that a phone goes without news."""

_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".otf": "font/otf"}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' blob: data:; "
    "connect-src ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_log = logging.getLogger(__name__)
# aiohttp would quote a malformed request in the log, whatever it held.
_unheard = logging.Logger("unheard", logging.CRITICAL + 1)


@cache
def _files() -> dict[str, Path]:
    """A request picks from this list, and is never joined onto a path."""
    found = (path for folder in ("phones", "art", "fonts") for path in resource(folder).rglob("*"))
    return {path.relative_to(resource()).as_posix(): path for path in found if path.suffix in _TYPES}


class Site:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._host = room.roster.origin.removeprefix("http://")
        self._door = limits.Door(self._protocol)
        self._links: dict[Visit, web.WebSocketResponse] = {}

        @web.middleware
        async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
            self._check(request)
            return await handler(request)

        app = web.Application(middlewares=[guard], client_max_size=1024)
        app.add_routes(
            [web.get("/", self._page), web.get("/files/{name:.+}", self._file), web.get("/link", self._link)]
        )
        app.on_response_prepare.append(self._add_headers)
        self._runner = web.AppRunner(app, access_log=None, logger=_unheard, keepalive_timeout=1, shutdown_timeout=0.2)

    async def serve(self, listener: socket.socket, stop: asyncio.Event) -> None:
        await self._runner.setup()
        server = await asyncio.get_running_loop().create_server(self._door, sock=listener)
        await stop.wait()
        server.close()
        with suppress(TimeoutError):
            async with asyncio.timeout(FAREWELL_SECONDS):
                await asyncio.gather(*map(self._say_farewell, self._links.items()), return_exceptions=True)
        self._door.shut()
        await self._runner.cleanup()

    async def _say_farewell(self, attending: tuple[Visit, web.WebSocketResponse]) -> None:
        """The page goes on trying, so it comes back if the session does."""
        visit, link = attending
        with language(visit.phone.language):
            closed = _("The facilitator has closed this session.")
            text = closed if self._room.roster.on else _("The facilitator has switched phones off.")
        await link.send_json({"farewell": text})

    def _protocol(self) -> asyncio.Protocol:
        assert self._runner.server is not None
        return self._runner.server()

    def _check(self, request: web.Request) -> None:
        if not self._door.caller(request.remote or "").requests.take():
            raise web.HTTPTooManyRequests
        origin = self._room.roster.origin
        stated = request.headers.get("Origin", None if request.path == "/link" else origin)
        if request.headers.get("Host") != self._host or stated != origin:
            raise web.HTTPForbidden
        if request.body_exists:
            raise web.HTTPBadRequest

    async def _add_headers(self, _request: web.Request, response: web.StreamResponse) -> None:
        response.headers.setdefault("Cache-Control", "no-store")
        response.headers["Content-Security-Policy"] = _POLICY.format(host=self._host)
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "no-referrer"
        response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
        response.headers["Server"] = "Tableside"

    async def _page(self, request: web.Request) -> web.Response:
        code = self._room.group_language
        with language(code):
            words = {
                "language": code.replace("_", "-"),
                "title": _("Tableside"),
                "connecting": _("Connecting…"),
                "no_script": _("This page needs JavaScript. Switch it on, or try another browser."),
            }
        page = Template(resource("phones", "index.html").read_text(encoding="utf-8"))
        filled = page.substitute({name: escape(text) for name, text in words.items()})
        return web.Response(text=filled, content_type="text/html")

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if name.startswith("art/own/") and name.endswith(".svg"):
            pictures = retelling_of(self._room.at().game.pack)
            if svg := pictures.svg_named(name.removeprefix("art/").removesuffix(".svg")):
                return web.Response(text=svg, content_type=_TYPES[".svg"], headers={"Cache-Control": "max-age=86400"})
        path = _files().get(name)
        if path is None:
            raise web.HTTPNotFound
        caching = {"Cache-Control": "no-cache" if path.parent.name == "phones" else "max-age=86400"}
        return web.Response(body=path.read_bytes(), content_type=_TYPES[path.suffix], headers=caching)

    async def _link(self, request: web.Request) -> web.StreamResponse:
        caller = self._door.caller(request.remote or "")
        if caller.guesses.spent or not caller.hellos.take():
            raise web.HTTPTooManyRequests
        link = web.WebSocketResponse(
            timeout=1, heartbeat=PING_SECONDS, max_msg_size=limits.MESSAGE_BYTES, compress=False, autoping=False
        )
        await link.prepare(request)
        with suppress(ConnectionError, TimeoutError):
            first = await link.receive(limits.HELLO_SECONDS)
            try:
                hello = HELLO.validate_json(first.data if first.type == WSMsgType.TEXT else "")
            except ValueError:
                await link.close()
                return link
            admitted = None if caller.guesses.spent else self._room.admit(hello)
            if admitted is None:
                caller.guesses.take()
                await link.send_json({"stranger": self._turn_away(hello)})
            else:
                self._door.let_stay(request.transport)
                await self._attend(link, caller, *admitted)
        await link.close()
        return link

    def _turn_away(self, hello: Hello) -> dict[str, Any]:
        with language(self._room.group_language):
            wrong = _("That code is not for the game that is open now. Scan the code again, or type it here.")
            ask = _("Scan the code that the facilitator shows, or type it here.")
            return {"text": wrong if hello.key else ask, "words": page_words()}

    async def _attend(
        self, link: web.WebSocketResponse, caller: limits.Caller, visit: Visit, token: str, trouble: str
    ) -> None:
        writer = asyncio.create_task(self._keep_posted(link, visit))
        self._links[visit] = link
        try:
            welcome = {"token": token}
            if trouble:
                caller.guesses.take()
                welcome["trouble"] = trouble
            await link.send_json({"welcome": welcome})
            pongs = limits.Allowance(10, 1)
            async for message in link:
                if message.type == WSMsgType.PONG and pongs.take():
                    continue
                if message.type != WSMsgType.TEXT or not caller.messages.take():
                    break
                with language(visit.phone.language):
                    reply = await self._answer(visit, message.data)
                await link.send_json({"reply": reply})
        finally:
            writer.cancel()
            del self._links[visit]
            self._room.leave(visit)

    async def _answer(self, visit: Visit, data: str) -> dict[str, Any]:
        try:
            request = REQUEST.validate_json(data)
        except ValueError:
            return {"refused": _("The console did not understand that. Reload the page.")}
        reply: dict[str, Any] = {"number": request.number}
        try:
            await self._room.handle(visit, request)
        except TablesideError as error:
            reply["refused"] = str(error)
            asks = isinstance(error, Unconfirmed)
            if isinstance(error, Refusal) and error.override and (asks or visit.phone.acts_as == FACILITATOR):
                send = {"ask": "act", "action": error.override}
                reply["override"] = {"label": _("Do it anyway"), "send": send, "asks": asks}
        except Exception:
            _log.exception("A phone's request failed")
            reply["refused"] = _("That did not work. Try it on the console.")
        return reply

    async def _keep_posted(self, link: web.WebSocketResponse, visit: Visit) -> None:
        """Each phone has its own, so a slow one holds up no other, and skips to the newest page."""
        try:
            while True:
                visit.behind.clear()
                await link.send_str(await self._room.post.news(visit))
                with suppress(TimeoutError):
                    async with asyncio.timeout(QUIET_SECONDS):
                        await visit.behind.wait()
        except ConnectionError:
            return
        except Exception:
            _log.exception("A phone's page could not be built")
            await link.close()
