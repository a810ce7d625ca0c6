"""textual-serve, with a page of our own and one bookmark for each tab."""

import asyncio
import json
import os
import shlex
import socket
import sys
from contextlib import suppress
from copy import copy
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import web
from aiohttp_jinja2 import get_env
from textual_serve.server import Server

from ship_tui.browser.tab import ARGUMENTS, BOOKMARKS, parting_file
from ship_tui.i18n import _

_HOST = "127.0.0.1"
_USUAL_PORT = 8000


class _TabServer(Server):
    async def on_startup(self, app: web.Application) -> None:
        app.router.add_get("/ws/{tab:[0-9a-f]{32}}", self.handle_websocket)
        app.router.add_get("/parting/{tab:[0-9a-f]{32}}", self._handle_parting)
        get_env(app).globals["stopped"] = _(
            "The game has stopped. If ship-tui-browser is running, press a key, or tap, to go on."
        )
        self._ended: dict[str, asyncio.Event] = {}
        await super().on_startup(app)

    async def handle_websocket(self, request: web.Request) -> web.WebSocketResponse:
        # A browser lets any site open a socket to this computer, but says which site asks.
        if request.headers.get("Origin") not in (self.public_url, f"http://localhost:{self.port}"):
            raise web.HTTPForbidden
        tab, name = copy(self), request.match_info.get("tab", os.urandom(16).hex())
        tab.command += " " + name
        parting_file(name).unlink(missing_ok=True)
        ended = self._ended[name] = asyncio.Event()
        try:
            return await Server.handle_websocket(tab, request)
        finally:
            ended.set()

    async def _handle_parting(self, request: web.Request) -> web.Response:
        """The socket closes before the app has made its last try at saving."""
        name = request.match_info["tab"]
        with suppress(KeyError, OSError):
            await self._ended[name].wait()
            return web.Response(text=parting_file(name).read_text("utf-8"))
        return web.Response()


def serve(arguments: list[str]) -> None:
    """The command goes through a shell, so the players' names go in the environment."""
    python = f'"{sys.executable}"' if sys.platform == "win32" else shlex.quote(sys.executable)
    with TemporaryDirectory(prefix="ship-tui-") as bookmarks:
        os.environ.update({ARGUMENTS: json.dumps(arguments), BOOKMARKS: bookmarks})
        # Without -P, a file in the working folder could stand in for any module.
        command, page = f"{python} -P -m ship_tui.browser.tab", Path(__file__).parent
        _TabServer(command, _HOST, _free_port(), title="ship-tui", templates_path=page).serve()


def _free_port() -> int:
    with suppress(OSError), socket.create_server((_HOST, _USUAL_PORT)):
        return _USUAL_PORT
    with socket.create_server((_HOST, 0)) as spare:
        return int(spare.getsockname()[1])
