"""The `ship-tui-browser` command: the game in a browser tab, on this computer or a phone."""

import sys
from importlib import metadata
from pathlib import Path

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
        raise BadFlag(
            _("To play in a browser, first run: {command}", command=_how_to_install())
        ) from None
    serve(sys.argv[1:], options)
    return 0


def _how_to_install() -> str:
    """Name the extra's packages, as the game itself is on no index to install it from."""
    extra = (each.partition(";") for each in metadata.requires("ship-tui") or ())
    packages = " ".join(
        f'"{name.strip()}"' for name, _semicolon, marker in extra if "browser" in marker
    )
    if Path(sys.prefix, "pipx_metadata.json").exists():
        return f"pipx inject ship-tui {packages}"
    return f'python3 -m pip --python "{sys.executable}" install {packages}'
