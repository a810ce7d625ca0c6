"""Renames a person in every stored game."""

import sqlite3
from functools import cache

from ship_tui.game import Rename
from ship_tui.game.names import check_name, name_key
from ship_tui.storage import codec, seats
from ship_tui.storage.errors import SatTogether
from ship_tui.storage.logbook import Logbook
from ship_tui.summary import Entry

_UPDATE = "UPDATE games SET moves = moves || ?, summary = ?, revision = revision + 1 WHERE id = ?"


def check_rename(entries: list[Entry], old: str, new: str) -> None:
    """Raise `BadName`, or `SatTogether` if one game has both names."""
    check_name(new)
    key = cache(name_key)
    for entry in entries:
        lines = entry.summary.lines if entry.summary else ()
        if sum(key(line.name) in (key(old), key(new)) for line in lines) > 1:
            raise SatTogether(entry.started)


def rename(logbook: Logbook, old: str, new: str) -> None:
    """Rename in one transaction. If `new` is taken, the two people are merged."""
    key = cache(name_key)

    def rewrite(connection: sqlite3.Connection) -> None:
        # Read inside the transaction, so that no other app's move comes between.
        entries = logbook.entries()
        check_rename(entries, old, new)
        seats.rename(connection, old, new)
        nights = set()
        for game_id, _, _, summary, tab, night, _ in entries:
            for index, line in enumerate(summary.lines if summary else ()):
                if summary and key(line.name) in (key(old), key(new)) and line.name != new:
                    summary.lines[index] = line._replace(name=new)
                    move = codec.encode_move(Rename(line.player, new, for_good=True))
                    connection.execute(_UPDATE, (f" {move}", codec.encode(summary), game_id))
                    nights.add(night if tab else None)
        for night in filter(None, nights):
            logbook.tabs.update(connection, night)

    logbook.database.write(rewrite)
