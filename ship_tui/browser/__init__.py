"""The `ship-tui-browser` command: the game in a browser tab, on this computer or a phone."""

import sys

from ship_tui.application.options import Options
from ship_tui.cli import commands
from ship_tui.cli.parser import BadFlag, setup_from
from ship_tui.i18n import _
from ship_tui.storage.logbook import Logbook


def main() -> int:
    """Serve the game. Each tab runs it with the flags given here."""
    return commands.run(sys.argv[1:], _serve, browser=True)


def _serve(options: Options, logbook: Logbook) -> int:
    commands.use_saved_language(options, logbook)
    if options.command:
        raise BadFlag(_("A browser shows only the game. For a report, use ship-tui."))
    if options.plain:
        raise BadFlag(_("A browser shows only the full screen. For --plain, use ship-tui."))
    setup_from(options)
    try:
        from ship_tui.browser.server import serve
    except ImportError:
        raise BadFlag(_("To play in a browser, install the extra: ship-tui[browser]")) from None
    serve(sys.argv[1:], options)
    return 0
