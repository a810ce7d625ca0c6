"""One load of the page. A bookmark holds the tab's game, so that a reload goes on with it."""

import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from ship_tui import cli
from ship_tui.evening.evening import Evening
from ship_tui.i18n import _
from ship_tui.storage.logbook import Logbook

ARGUMENTS, BOOKMARKS = "SHIP_TUI_ARGUMENTS", "SHIP_TUI_BOOKMARKS"


def parting_file(tab: str) -> Path:
    """What the page says when the app has gone."""
    return Path(os.environ[BOOKMARKS], f"{tab}.txt")


def _play(flags: dict[str, Any], logbook: Logbook) -> int:
    bookmark = Path(os.environ[BOOKMARKS], sys.argv[1])
    if bookmark.exists():
        flags = {name: flags[name] for name in ("lang", "no_animation", "seed") if name in flags}
        if game_id := bookmark.read_text():
            flags |= {"resume": True, "game_id": game_id}
    evening = Evening(logbook, flags)

    def mark() -> None:
        with suppress(OSError):
            bookmark.write_text(evening.session.page.id if evening.session else "")

    evening.subscribe(mark)
    status = cli.play(flags, evening)
    with suppress(OSError):
        # The game has been left by now, so all that remains to be said is what went wrong.
        saved = [_("The game is saved.")] if bookmark.exists() and bookmark.read_text() else []
        lines = [*(evening.end() or saved), _("Press a key, or tap, to go on.")]
        parting_file(sys.argv[1]).write_text("\n".join(lines), "utf-8", "replace")
    return status


if __name__ == "__main__":
    sys.exit(cli.run(json.loads(os.environ[ARGUMENTS]), _play))
