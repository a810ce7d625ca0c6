"""The tables, and the steps from each stored format to the next.

A new file is made as format 1 and taken through the steps, so that new and upgraded files match.
"""

import json
import re
import sqlite3
from contextlib import closing, suppress
from typing import Any

from ship_tui.storage import format_4, format_5, format_7

FORMAT = 7
TABLES = ("games", "settings", "payments", "combinings")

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


def upgrade(connection: sqlite3.Connection, version: int = 1) -> None:
    """Inside the caller's transaction. No game is replayed."""
    for step in STEPS[version - 1 :]:
        step(connection)
    connection.execute(f"PRAGMA user_version = {FORMAT}")


def _to_format_2(connection: sqlite3.Connection) -> None:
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


def _to_format_3(connection: sqlite3.Connection) -> None:
    connection.execute("ALTER TABLE games ADD COLUMN tab TEXT")
    connection.execute("CREATE INDEX clock ON games (played)")
    connection.execute(
        "CREATE TABLE payments (made REAL PRIMARY KEY, debts TEXT NOT NULL, shares TEXT NOT NULL)"
    )


def to_format_6(connection: sqlite3.Connection) -> None:
    connection.execute("ALTER TABLE payments ADD COLUMN hundredths INTEGER")
    connection.execute("ALTER TABLE payments ADD COLUMN bundle TEXT")
    connection.execute("ALTER TABLE payments ADD COLUMN set_off INTEGER NOT NULL DEFAULT 0")
    connection.execute("CREATE TABLE currencies (night REAL PRIMARY KEY, label TEXT NOT NULL)")


STEPS = (
    _to_format_2,
    _to_format_3,
    format_4.upgrade,
    format_5.upgrade,
    to_format_6,
    format_7.upgrade,
)


def insert(
    connection: sqlite3.Connection, table: str, rows: dict[str, list[Any]], columns: int
) -> None:
    insert = f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * columns)})"
    connection.executemany(insert, (row[:columns] for row in rows[table] if len(row) >= columns))


def has_its_tables(connection: sqlite3.Connection, version: int) -> bool:
    """Whether the file has every column that a new one of that format would have."""
    with closing(sqlite3.connect(":memory:")) as model:
        create(model)
        for step in STEPS[: version - 1]:
            step(model)
        query = "SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name) c"
        return set(model.execute(query)) <= set(connection.execute(query))


def _summary_2(setup_text: str, summary: str, moves: str) -> str | None:
    """Convert a summary. An unreadable one gives None, and is rebuilt when listed."""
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
