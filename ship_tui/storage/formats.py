"""The tables, and the steps from each stored format to the next.

A new file is made as format 1 and taken through the steps, so that there is one way there.
"""

import json
import re
import sqlite3
from contextlib import suppress
from typing import Any

FORMAT = 2
TABLES = {
    "games": ("id", "started", "played", "revision", "finished", "setup", "summary", "moves"),
    "settings": ("name", "value"),
}
"""The columns that every format has."""

_FORMAT_1 = (
    """CREATE TABLE games (
        id TEXT PRIMARY KEY,
        started REAL NOT NULL,
        played REAL NOT NULL,
        revision INTEGER NOT NULL,
        finished INTEGER NOT NULL,
        setup TEXT NOT NULL,
        summary TEXT NOT NULL,
        moves TEXT NOT NULL
    )""",
    "CREATE INDEX unfinished ON games (played) WHERE NOT finished",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
)


def create(connection: sqlite3.Connection) -> None:
    for statement in _FORMAT_1:
        connection.execute(statement)


def upgrade(connection: sqlite3.Connection) -> None:
    """From format 1, inside the caller's transaction. No game is replayed."""
    connection.execute("DROP INDEX IF EXISTS unfinished")
    connection.execute("ALTER TABLE games ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0")
    query = "SELECT rowid, setup, summary, moves FROM games ORDER BY played, rowid"
    for sequence, (rowid, *texts) in enumerate(connection.execute(query).fetchall(), 1):
        connection.execute(
            "UPDATE games SET sequence = ?, summary = coalesce(?, summary) WHERE rowid = ?",
            (sequence, _summary_2(*texts), rowid),
        )
    connection.execute("CREATE INDEX latest ON games (sequence)")
    connection.execute("CREATE INDEX unfinished ON games (sequence) WHERE NOT finished")
    connection.execute(f"PRAGMA user_version = {FORMAT}")


def restore(connection: sqlite3.Connection, rescued: dict[str, list[Any]]) -> None:
    """Fill a new file with rows of any format. One that is too short to be whole is left out."""
    create(connection)
    for table, columns in TABLES.items():
        insert = f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * len(columns))})"
        rows = (row[: len(columns)] for row in rescued[table] if len(row) >= len(columns))
        connection.executemany(insert, rows)
    upgrade(connection)


def merge(connection: sqlite3.Connection, rows: dict[str, list[Any]]) -> None:
    """Add whole rows from another file of this format. Of two copies, the later game is kept."""
    connection.executemany("INSERT OR IGNORE INTO settings VALUES (?, ?)", rows["settings"])
    for game in rows["games"]:
        game_id, _, played, *_ = game
        connection.execute("DELETE FROM games WHERE id = ? AND played < ?", (game_id, played))
        connection.execute(
            f"INSERT OR IGNORE INTO games VALUES ({','.join('?' * len(game))})", game
        )
    # Only the clock can tell the order of saves in two files.
    order = connection.execute("SELECT id FROM games ORDER BY played, sequence").fetchall()
    numbered = [(sequence, game_id) for sequence, (game_id,) in enumerate(order, 1)]
    connection.executemany("UPDATE games SET sequence = ? WHERE id = ?", numbered)


def has_its_tables(connection: sqlite3.Connection, version: int) -> bool:
    for table, columns in TABLES.items():
        found = {row[1] for row in connection.execute(f"PRAGMA table_info({table})")}
        later = ["sequence"] if table == "games" and version > 1 else []
        if not found.issuperset([*columns, *later]):
            return False
    return True


def _summary_2(setup_text: str, summary: str, moves: str) -> str | None:
    """None for a summary that cannot be read. It stays as it is, and is rebuilt when listed."""
    with suppress(ValueError, TypeError, LookupError, RecursionError):
        setup, (lines, round_number, for_pot, tally) = json.loads(setup_text), json.loads(summary)
        seats = {p["name"]: [index, p["level"]] for index, p in enumerate(setup["players"])}
        lines = [[*line, False, 0, *seats[line[0]]] for line in lines]
        if setup["real_dice"]:
            faces = "".join(re.findall(r"[rc](\d+)", moves))
            tally = [faces.count(face) for face in "123456"]
        upgraded = [lines, round_number, for_pot, tally, setup["real_dice"]]
        return json.dumps(upgraded, separators=(",", ":"))
    return None
