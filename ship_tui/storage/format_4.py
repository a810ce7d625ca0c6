"""The step to format 4: games are sorted into nights, and a payment is a row of its own."""

import json
import math
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ship_tui.game.names import name_key

# Until format 5, a pause of this length between two games began a new night.
GAP = 12 * 60 * 60
DAMAGE = (ValueError, TypeError, LookupError, OverflowError, RecursionError)
_PAYMENTS = """CREATE TABLE payments (
    id TEXT PRIMARY KEY,
    night REAL NOT NULL,
    made REAL NOT NULL,
    payer TEXT NOT NULL,
    payee TEXT NOT NULL,
    coins INTEGER NOT NULL
)"""


def upgrade(connection: sqlite3.Connection) -> None:
    query = """SELECT id, CAST(started AS REAL), played FROM games
        WHERE typeof(played) = 'real' AND played > 0 ORDER BY played"""
    games = connection.execute(query).fetchall()
    old = connection.execute("SELECT CAST(made AS REAL), debts, shares FROM payments").fetchall()
    paid = [(made or 1.0, debts, _shares(shares)) for made, debts, shares in old]
    nights = dict(_by_the_clock(games))
    for _, _, shares in paid:
        if len(covered := {nights[game] for game, *_ in shares if game in nights}) > 1:
            nights |= {game: min(covered) for game, night in nights.items() if night in covered}

    connection.execute("DROP TABLE payments")
    connection.execute(_PAYMENTS)
    for index, (made, debts, shares) in enumerate(paid):
        own = [nights[game] for game, *_ in shares if game in nights]
        night = next(iter(own or [nights[g] for g, _, at in games if abs(at - made) < GAP]), made)
        for line, debt in enumerate(_debts(debts, _new_names(connection, shares))):
            row = f"{made}/{index}/{line}", night, made, *debt
            connection.execute("INSERT INTO payments VALUES (?, ?, ?, ?, ?, ?)", row)

    connection.execute("ALTER TABLE games ADD COLUMN night REAL")
    connection.executemany("UPDATE games SET night = ?2 WHERE id = ?1", nights.items())
    connection.execute("DROP INDEX IF EXISTS clock")
    connection.execute("CREATE INDEX nights ON games (night, started)")
    connection.execute("CREATE INDEX tabs ON games (night, started) WHERE tab IS NOT NULL")
    connection.execute("CREATE INDEX paid ON payments (night)")
    _fix_playoffs(connection)
    _note_hand_overs(connection)


def _by_the_clock(games: list[tuple[str, float, float]]) -> Iterator[tuple[str, float]]:
    """As format 3 saw them: each game counts from its latest move."""
    night = last = -math.inf
    for game, started, played in games:
        if played - last >= GAP:
            night = started if 0 <= played - started < GAP else played
        last = played
        yield game, night


def _shares(text: str) -> list[tuple[str, int, str]]:
    """The seats that a payment settled: a game, a player's index, and their name at the time."""
    with suppress(*DAMAGE):
        return [(str(game), int(seat), str(name)) for game, seat, name, _ in json.loads(text)]
    return []


def _new_names(
    connection: sqlite3.Connection, shares: list[tuple[str, int, str]]
) -> dict[str, str]:
    """A name has changed only if it has in every seat that was settled."""
    new, kept = dict[str, str](), set()
    for game, seat, name in shares:
        with suppress(*DAMAGE):
            row = connection.execute("SELECT summary FROM games WHERE id = ?", (game,)).fetchone()
            now = {line[6]: line[0] for line in json.loads(row[0])[0]}[seat]
            kept |= {name} if name_key(now) == name_key(name) else set()
            new[name] = now
    return {name: now for name, now in new.items() if name not in kept}


def _debts(text: Any, names: dict[str, str]) -> list[tuple[str, str, int]]:
    """A damaged row is kept too, as one that cannot be read."""
    with suppress(*DAMAGE):
        debts = [
            (str(names.get(a, a)), str(names.get(b, b)), int(n)) for a, b, n in json.loads(text)
        ]
        if all(abs(coins) < 2**63 for *_, coins in debts):
            return debts
    return [(str(text), "", 0)]


def _note_hand_overs(connection: sqlite3.Connection) -> None:
    query = "SELECT id, summary FROM games WHERE instr(moves, ' o')"
    for game, text in connection.execute(query).fetchall():
        with suppress(*DAMAGE):
            summary = json.dumps([*[*json.loads(text), False][:6], True])
            connection.execute("UPDATE games SET summary = ? WHERE id = ?", (summary, game))


def _fix_playoffs(connection: sqlite3.Connection) -> None:
    """Format 3 handed back a won ante in a play-off. With nothing in the pot, the totals stand."""
    query = "SELECT id, summary FROM games WHERE tab IS NOT NULL AND NOT finished"
    for game, summary in connection.execute(query).fetchall():
        with suppress(*DAMAGE):
            if not sum(totals := [line[2] for line in json.loads(summary)[0]]):
                connection.execute("UPDATE games SET tab = ? WHERE id = ?", (str(totals), game))
