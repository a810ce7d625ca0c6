"""The saved games, as text or as JSON."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime

from ship_tui.i18n import _, date_and_time
from ship_tui.summary import Entry
from ship_tui.text.logbook import game_line

_JSON_FIELDS = ("name", "scores", "total", "winner", "left", "head_start")


def report(entries: Sequence[Entry], as_json: bool) -> str:
    if not as_json:
        lines = [f"{date_and_time(entry.started)}  {game_line(entry)}" for entry in entries]
        return "\n".join(lines) or _("No games yet.")
    return json.dumps(
        [
            {
                "id": str(entry.id),
                "played": datetime.fromtimestamp(entry.played, UTC).isoformat(timespec="seconds"),
                "finished": entry.finished,
                "players": [
                    {name: getattr(line, name) for name in _JSON_FIELDS}
                    for line in entry.summary.lines
                ],
            }
            for entry in entries
            if entry.summary
        ]
    )
