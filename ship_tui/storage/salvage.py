"""Builds a new database from whatever can still be read in a damaged one."""

import shutil
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from ship_tui.storage import format_4, format_5
from ship_tui.storage.files import SQLITE_ERRORS, connect, is_stub, log_of, size_of, write_safely
from ship_tui.storage.formats import STEPS, TABLES, create, insert, to_format_6, upgrade

_SIGNATURE = b"SQLite format 3\0"
_MOST_ROWS = 1_000_000


def rebuild(damaged: Path, scratch: Path, journal: str) -> Path:
    """Make the new database in the folder `scratch`, and return its path."""
    rescued, fresh = _readable_rows(damaged, scratch), scratch / damaged.name
    with closing(connect(fresh)) as connection:
        write_safely(connection)
        with connection:
            connection.execute("BEGIN")
            _restore(connection, rescued)
            store_loss(connection)
        connection.execute(f"PRAGMA journal_mode = {journal}")
    return fresh


def store_loss(connection: sqlite3.Connection) -> None:
    """Note that data may be missing, so that the tabs until now can say so."""
    connection.execute("INSERT OR REPLACE INTO settings VALUES ('last_loss', ?)", (time.time(),))


def _readable_rows(path: Path, scratch: Path) -> dict[str, list[Any]]:
    """Every row that can still be reached. The work is done on a patched copy in `scratch`."""
    copy = scratch / "copy.db"
    if is_stub(path):
        # A log can be read only beside a database, and an empty one will do.
        with closing(connect(copy)) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
    else:
        copy.write_bytes(_SIGNATURE + path.read_bytes()[len(_SIGNATURE) :])
    if size_of(log_of(path)):
        shutil.copyfile(log_of(path), log_of(copy))
    # A row takes more than 100 bytes, which bounds the ids when the last one is unreadable.
    most = (size_of(copy) + size_of(log_of(copy))) // 100
    rows: dict[str, list[Any]] = {table: [] for table in (*TABLES, "seats", "currencies")}
    with suppress(*SQLITE_ERRORS), closing(connect(copy)) as connection:
        # Lets a file that was cut short be opened at all.
        connection.execute("PRAGMA writable_schema = ON")
        for table, found in rows.items():
            last = most
            with suppress(*SQLITE_ERRORS):
                last = connection.execute(f"SELECT max(rowid) FROM {table}").fetchone()[0] or 0
            for rowid in range(1, min(last, _MOST_ROWS) + 1):
                with suppress(*SQLITE_ERRORS):
                    found += connection.execute(f"SELECT * FROM {table} WHERE rowid = ?", (rowid,))
    return rows


def _restore(connection: sqlite3.Connection, rescued: dict[str, list[Any]]) -> None:
    """Fill a new file with rows of any format. One that is too short to be whole is left out."""
    create(connection)
    # A game of format 7 is known by its columns, and needs no step.
    latest = [row for row in rescued["games"] if len(row) == 13]
    rescued["games"] = [row for row in rescued["games"] if len(row) != 13]
    insert(connection, "games", rescued, 8)
    insert(connection, "settings", rescued, 2)
    for step in STEPS[:2]:
        step(connection)
    _insert_payments(connection, rescued["payments"], 3)
    _restore_column(connection, rescued["games"], "tab", 9)
    format_4.upgrade(connection)
    _insert_payments(connection, rescued["payments"], 6)
    _restore_column(connection, rescued["games"], "night", 10)
    format_5.upgrade(connection)
    _insert_payments(connection, rescued["payments"], 11)
    to_format_6(connection)
    _insert_payments(connection, rescued["payments"], 14)
    insert(connection, "currencies", rescued, 2)
    insert(connection, "seats", rescued, 5)
    upgrade(connection, 6)
    insert(connection, "games", {"games": latest}, 13)
    _insert_payments(connection, rescued["payments"], 12)
    insert(connection, "combinings", rescued, 2)


def _insert_payments(connection: sqlite3.Connection, rows: list[Any], columns: int) -> None:
    """A payment's format is known by its number of columns."""
    own = [row for row in rows if len(row) == columns]
    insert(connection, "payments", {"payments": own}, columns)


def _restore_column(connection: sqlite3.Connection, games: list[Any], name: str, at: int) -> None:
    values = [(row[at], row[0]) for row in games if len(row) > at]
    connection.executemany(f"UPDATE games SET {name} = ? WHERE id = ?", values)
