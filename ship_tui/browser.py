"""The `ship-tui-browser` command: the game in a browser tab, for this computer alone."""

import shlex
import socket
import subprocess
import sys
from contextlib import suppress

from ship_tui.flags.grammar import BadFlag, language_flag, parse
from ship_tui.game.names import printable
from ship_tui.i18n import _, use_language

_HOST = "127.0.0.1"
_USUAL_PORT = 8000
_BAD_USE = 2


def main() -> int:
    """Each tab runs `ship-tui` with the flags that were given here."""
    arguments = sys.argv[1:]
    use_language(language_flag(arguments))
    try:
        if parse(arguments)["command"]:
            raise BadFlag(_("A browser shows only the game. For a report, use ship-tui."))
        _serve([sys.executable, "-m", "ship_tui", *arguments])
    except BadFlag as error:
        print(f"ship-tui: {printable(str(error))}", file=sys.stderr)
        return _BAD_USE
    return 0


def _serve(command: list[str]) -> None:
    try:
        from aiohttp import web
        from textual_serve.server import Server
    except ImportError:
        raise BadFlag(_("To play in a browser, install the extra: ship-tui[browser]")) from None

    class OwnPageServer(Server):
        async def handle_websocket(self, request: web.Request) -> web.WebSocketResponse:
            # A browser lets any site open a socket to this computer, but says which site asks.
            own_pages = (self.public_url, f"http://localhost:{self.port}")
            if request.headers.get("Origin") not in own_pages:
                raise web.HTTPForbidden
            return await super().handle_websocket(request)

    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    OwnPageServer(join(command), _HOST, _free_port(), title="ship-tui").serve()


def _free_port() -> int:
    with suppress(OSError), socket.create_server((_HOST, _USUAL_PORT)):
        return _USUAL_PORT
    with socket.create_server((_HOST, 0)) as spare:
        return int(spare.getsockname()[1])
