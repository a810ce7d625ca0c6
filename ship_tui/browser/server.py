"""The web server: our page, textual-serve's script, and a process for each tab."""

import asyncio
import json
import os
import secrets
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

import textual_serve
from aiohttp import WSCloseCode, web
from aiohttp.typedefs import Handler
from jinja2 import Template
from textual_serve.server import to_int

from ship_tui.application.options import Options
from ship_tui.browser.address import listen, local_interfaces, origin_of
from ship_tui.browser.connection import ARGUMENTS, stopped
from ship_tui.browser.invitation import invite
from ship_tui.browser.process import Process, tell_page
from ship_tui.i18n import _

_PAGE = Path(__file__).with_name("page")
# The seconds that a stopping server gives its games.
_LAST_SAVE = 3
# So many apps wait for a page that has gone, and may only be asleep.
_MOST_WAITING = 3
_REFUSAL = """<!DOCTYPE html><meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,"><p style="font: 1.2em sans-serif">{}"""
_HEADERS = {
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
}


class _Server:
    """Every path begins with the token. A cookie would be sent to the host's other ports too."""

    def __init__(self) -> None:
        self.token = secrets.token_hex(16)
        self._latest: dict[str, web.Request] = {}
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._news: defaultdict[str, dict[str, str]] = defaultdict(dict)
        """What each tab's processes have told, by the tab's name."""
        self._processes: dict[str, Process] = {}
        """The tab that was opened longest ago comes first."""
        self._stopping = False

    def app(self) -> web.Application:
        app, root = web.Application(middlewares=[self._check_token]), f"/{self.token}"
        app.middlewares.append(web.normalize_path_middleware())
        app.router.add_get(f"{root}/", self._page)
        app.router.add_get(root + "/ws/{tab:[0-9a-f]{32}}", self._connect)
        app.router.add_static(f"{root}/static", Path(textual_serve.__file__).with_name("static"))
        app.router.add_static(f"{root}/page", _PAGE)
        app.on_response_prepare.append(self._add_headers)
        app.on_shutdown.append(self._stop)
        return app

    @web.middleware
    async def _check_token(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        given = request.path.removeprefix("/").partition("/")[0]
        if not (given.isascii() and secrets.compare_digest(given, self.token)):
            words = _(
                "This is not the game's address. Scan the code, or open the whole address, that "
                "ship-tui-browser printed in its terminal. It is new at each start."
            )
            raise web.HTTPForbidden(text=_REFUSAL.format(words), content_type="text/html")
        response = await handler(request)
        # A phone would try each kept connection after a sleep, and wait for each in vain.
        response.force_close()
        return response

    async def _add_headers(self, _request: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(_HEADERS)

    async def _stop(self, _app: web.Application) -> None:
        self._stopping = True
        with suppress(TimeoutError):
            async with asyncio.timeout(_LAST_SAVE):
                ends = (each.stop() for each in self._processes.values())
                await asyncio.gather(*ends, return_exceptions=True)
                # Each page is then told how the save went.
                for lock in list(self._locks.values()):
                    await lock.acquire()
                    lock.release()

    async def _page(self, request: web.Request) -> web.Response:
        source = (_PAGE / "index.html").read_text("utf-8")
        font_size = to_int(request.query.get("fontsize", ""), 16)
        no_socket = _(
            "The page loads, but cannot connect to the game. Turn off any VPN or Private Relay, "
            "or try another browser. Then press a key, or tap, to try again."
        )
        html = Template(source).render(font_size=font_size, stopped=stopped(), no_socket=no_socket)
        return web.Response(text=html, content_type="text/html")

    async def _connect(self, request: web.Request) -> web.WebSocketResponse:
        # A browser lets any site open a socket to this computer, but says which site asks.
        if request.headers.get("Origin") != f"http://{request.host}":
            raise web.HTTPForbidden
        # A limit on size would let a large paste close the socket. Compression hangs some Safaris.
        page = web.WebSocketResponse(heartbeat=15, max_msg_size=0, compress=False)
        await page.prepare(request)
        await tell_page(page, "awake", True)
        tab = request.match_info["tab"]
        # A phone that has slept comes back while its earlier socket still looks open.
        if (earlier := self._latest.get(tab)) and earlier.transport:
            earlier.transport.abort()
        self._latest[tab] = request
        width = to_int(request.query.get("width", ""), 80)
        height = to_int(request.query.get("height", ""), 24)
        async with self._locks[tab]:
            news, process = self._news[tab], self._processes.pop(tab, None)
            is_running = process and not process.ended.is_set()
            # Trouble that no page has shown yet comes before any more play.
            if not (is_running or news.get("trouble") or self._stopping):
                news.update(saved="", go_on="")
                process = Process(news, by_touch="touch" in request.query)
                await process.start(width, height)
            if process:
                self._processes[tab] = process
                await process.serve(page, width, height)
            if not process or process.ended.is_set():
                await self._part(page, news)
        waiting = [p for p in self._processes.values() if not (p.page or p.ended.is_set())]
        await asyncio.gather(*(each.stop() for each in waiting[:-_MOST_WAITING]))
        return page

    async def _part(self, page: web.WebSocketResponse, news: dict[str, str]) -> None:
        go_on = news.get("stopped") if self._stopping else news["go_on"]
        if go_on:
            words = f"{news.get('trouble') or news['saved']}\n{go_on}"
            await tell_page(page, "parting", words.strip())
        with suppress(TimeoutError):
            # A server that is stopping reads no answer.
            async with asyncio.timeout(0.05 if self._stopping else None):
                # A page that is being left answers with another code, and has shown nothing.
                if await page.close() and page.close_code == WSCloseCode.OK:
                    news["trouble"] = ""


def serve(arguments: list[str], options: Options) -> None:
    """Run the server. The flags go in the environment, as tabs start through a shell."""
    os.environ[ARGUMENTS] = json.dumps(arguments)
    with listen(options.host, options.port, options.lan) as listener:
        server, shared = _Server(), options.lan or options.host is not None
        address = f"{origin_of(listener)}/{server.token}/"
        web.run_app(
            server.app(),
            sock=listener,
            print=lambda _banner: invite(
                address, shared, local_interfaces() if options.lan else ()
            ),
            shutdown_timeout=_LAST_SAVE,
        )
