"""The step to format 5: payments refer to seats and can be void, and leavers' lines are stored."""

import json
import os
import re
import sqlite3
from contextlib import suppress

from ship_tui.game.names import name_key
from ship_tui.storage.format_4 import DAMAGE

_SCHEMA = (
    "ALTER TABLE payments ADD COLUMN payer_seats TEXT",
    "ALTER TABLE payments ADD COLUMN payee_seats TEXT",
    "ALTER TABLE payments ADD COLUMN leave TEXT",
    "ALTER TABLE payments ADD COLUMN instead_of TEXT",
    "ALTER TABLE payments ADD COLUMN voided REAL",
    """CREATE TABLE seats (
        id TEXT PRIMARY KEY,
        night REAL NOT NULL,
        game TEXT,
        player INTEGER NOT NULL,
        name TEXT NOT NULL
    )""",
    """CREATE TABLE departures (
        id TEXT PRIMARY KEY,
        night REAL NOT NULL,
        game TEXT NOT NULL,
        player INTEGER NOT NULL,
        has_left INTEGER NOT NULL,
        step INTEGER NOT NULL,
        lines TEXT NOT NULL,
        stands INTEGER NOT NULL
    )""",
    "CREATE TABLE open_nights (night REAL PRIMARY KEY)",
    "CREATE INDEX seated ON seats (night)",
    "CREATE INDEX departed ON departures (night)",
)
_NIGHTS = """SELECT night FROM games WHERE tab IS NOT NULL AND night < ''
    UNION SELECT night FROM payments WHERE night < ''"""


def upgrade(connection: sqlite3.Connection) -> None:
    for statement in _SCHEMA:
        connection.execute(statement)
    for (night,) in connection.execute(_NIGHTS).fetchall():
        _upgrade_night(connection, night)
    query = "SELECT id, summary, moves FROM games WHERE instr(moves, ' l')"
    for game, text, moves in connection.execute(query).fetchall():
        with suppress(*DAMAGE):
            departures = [int(player) for player in re.findall(r" l(\d+)", moves)]
            summary = json.dumps([*[*json.loads(text), False, False][:7], departures])
            connection.execute("UPDATE games SET summary = ? WHERE id = ?", (summary, game))


def _upgrade_night(connection: sqlite3.Connection, night: float) -> None:
    """Give each payment the seats that have its names."""
    sat = dict[str, list[tuple[float, str, int, str]]]()
    query = """SELECT CAST(started AS REAL), id, summary FROM games
        WHERE night = ? AND tab IS NOT NULL ORDER BY started, rowid"""
    for started, game, summary in connection.execute(query, (night,)).fetchall():
        with suppress(*DAMAGE):
            for name, *_figures, index, _level in json.loads(summary)[0]:
                sat.setdefault(name_key(name), []).append((started, game, int(index), name))

    ids: dict[tuple[str | None, int, str], str] = {}

    def reference(name: str, made: float) -> str:
        own = sat.get(name_key(name), [])
        seats = [seat[1:] for seat in [each for each in own if each[0] <= made] or own]
        return " ".join(ids.setdefault(s, os.urandom(8).hex()) for s in [(None, 0, name), *seats])

    query = "SELECT id, made, payer, payee FROM payments WHERE night = ?"
    for id, made, payer, payee in connection.execute(query, (night,)).fetchall():
        with suppress(*DAMAGE):
            row = reference(payer, made), reference(payee, made), id
            connection.execute(
                "UPDATE payments SET payer_seats = ?, payee_seats = ? WHERE id = ?", row
            )
    rows = ((id, night, *seat) for seat, id in ids.items())
    connection.executemany("INSERT INTO seats VALUES (?, ?, ?, ?, ?)", rows)
