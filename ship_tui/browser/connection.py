"""A tab's process. The server hears which game it plays, so that the next one can go on with it."""

import json
import os
import sys
from contextlib import redirect_stdout
from dataclasses import replace
from io import StringIO

from ship_tui.application.options import Options
from ship_tui.application.service import GameService
from ship_tui.cli import commands
from ship_tui.i18n import _
from ship_tui.storage.logbook import Logbook
from ship_tui.text.device import use_touch

ARGUMENTS = "SHIP_TUI_ARGUMENTS"
TOUCH = "touch"


def argument_for(game_id: str) -> str:
    """Encode a game's id in hex, for the shell. An empty id means the setup screen."""
    return f"game={game_id.encode().hex()}"


def _play(options: Options, logbook: Logbook) -> int:
    # Textual reads this as it is imported.
    os.environ["TEXTUAL_DRIVER"] = "ship_tui.browser.driver:TabDriver"
    from ship_tui.browser.driver import tell_server

    use_touch(TOUCH in sys.argv)
    if sys.argv[-1].startswith("game="):
        game_id = bytes.fromhex(sys.argv[-1].removeprefix("game=")).decode()
        options = replace(options.without_a_game(), resume=bool(game_id), game_id=game_id)
    service = GameService(logbook, options)
    session = service.session

    def mark() -> None:
        # A reload would take a game that has never been saved for a deleted one.
        if not (session and session.fault):
            tell_server(game=session.saved.id if session else "")

    def follow() -> None:
        nonlocal session
        session = service.session
        mark()

    service.subscribe(follow)
    try:
        # What is printed for a terminal would be read as a packet.
        with redirect_stdout(StringIO()):
            return commands.play(service)
    finally:
        # The game has been left by now, so all that remains to be said is what went wrong.
        trouble = "\n".join(service.end())
        if session:
            mark()
        tell_server(
            trouble=trouble,
            saved=_("The game is saved.") if session else "",
            go_on=_("Press a key, or tap, to go on."),
        )


if __name__ == "__main__":
    sys.exit(commands.run(json.loads(os.environ[ARGUMENTS]), _play, browser=True))


def stopped() -> str:
    return _(
        "The game has stopped. If ship-tui-browser is still running, press a key, or tap, to go "
        "on. If not, start it again, and open the new address that it prints."
    )
