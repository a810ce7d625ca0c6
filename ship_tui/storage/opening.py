"""Opens the user's database, and takes in the games that earlier versions kept elsewhere."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from ship_tui.storage import files
from ship_tui.storage.database import Database
from ship_tui.storage.errors import StorageFault
from ship_tui.storage.formats import TABLES, insert


def open_database() -> Database:
    database = Database()
    if stray := files.stray_path(database.path):
        # After a fault the games stay where they are, and the next run tries again.
        with suppress(StorageFault, OSError):
            _import_file(database, stray)
    return database


def _import_file(database: Database, stray: Path) -> None:
    """Add another file's games, and rename it, so that a deleted game does not come back."""
    with closing(Database(stray)) as other:
        rows = {table: other.read(f"SELECT * FROM {table}") for table in TABLES}
    database.write(lambda connection: _merge(connection, rows))
    files.move_aside(stray, "copied")


def _merge(connection: sqlite3.Connection, rows: dict[str, list[Any]]) -> None:
    """Add whole rows from another file of this format. Of two copies, the later game is kept."""
    played = [(game[0], game[2]) for game in rows["games"]]
    connection.executemany("DELETE FROM games WHERE id = ? AND played < ?", played)
    for table in filter(rows.get, TABLES):
        insert(connection, table, rows, len(rows[table][0]))
    # Only the clock can tell the order of saves in two files.
    order = connection.execute("SELECT id FROM games ORDER BY played, sequence").fetchall()
    numbered = [(sequence, game_id) for sequence, (game_id,) in enumerate(order, 1)]
    connection.executemany("UPDATE games SET sequence = ? WHERE id = ?", numbered)
