"""The `ship-tui-browser` command: the game in a browser tab, for this computer alone."""

import sys
from typing import Any

from ship_tui.cli import commands
from ship_tui.cli.game_flags import setup_from
from ship_tui.cli.parser import BadFlag
from ship_tui.i18n import _


def main() -> int:
    """Each tab runs the game with the flags that were given here."""
    return commands.run(sys.argv[1:], lambda flags, _logbook: _serve(flags))


def _serve(flags: dict[str, Any]) -> int:
    if flags["command"]:
        raise BadFlag(_("A browser shows only the game. For a report, use ship-tui."))
    if "plain" in flags:
        raise BadFlag(_("A browser shows only the full screen. For --plain, use ship-tui."))
    setup_from(flags)
    try:
        from ship_tui.browser.server import serve
    except ImportError:
        raise BadFlag(_("To play in a browser, install the extra: ship-tui[browser]")) from None
    serve(sys.argv[1:])
    return 0
