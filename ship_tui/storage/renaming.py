"""Renames a person in every stored game and payment."""

import sqlite3

from ship_tui.game import Rename
from ship_tui.game.names import check_name, name_key
from ship_tui.storage import books, codec
from ship_tui.storage.errors import SatTogether
from ship_tui.storage.logbook import Logbook
from ship_tui.summary import Entry

_UPDATE = "UPDATE games SET moves = moves || ?, summary = ?, revision = revision + 1 WHERE id = ?"


def check_rename(entries: list[Entry], old: str, new: str) -> None:
    """Raise `BadName`, or `SatTogether` if one game has both names."""
    check_name(new)
    keys = name_key(old), name_key(new)
    for entry in entries:
        lines = entry.summary.players if entry.summary else ()
        if sum(name_key(line.name) in keys for line in lines) > 1:
            raise SatTogether(entry.started)


def rename(logbook: Logbook, old: str, new: str) -> None:
    """Rename in one transaction. If `new` is taken, the two people are merged."""

    def rewrite(connection: sqlite3.Connection) -> None:
        # Read inside the transaction, so that no other app's move comes between.
        entries, before = logbook.entries(), logbook.books()
        check_rename(entries, old, new)
        books.write(connection, before, before.renamed(old, new))
        for entry in entries:
            was, now = entry.summary, entry.renamed(old, new).summary
            for line in (
                [line for line in now.players if line not in was.players] if was and now else ()
            ):
                move = codec.encode_move(Rename(line.player, new, for_good=True))
                connection.execute(_UPDATE, (f" {move}", codec.encode_summary(now), entry.id))

    logbook.database.write(rewrite)
