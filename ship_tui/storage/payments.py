"""The stored payments."""

import sqlite3
from collections.abc import Iterable, Mapping
from functools import lru_cache

from ship_tui.game.names import clean_name
from ship_tui.reckoning.nights import night_span
from ship_tui.reckoning.summary import Entry
from ship_tui.reckoning.tab import Debt, Payment, following
from ship_tui.storage.database import Database

# Text sorts after every number. A row whose night is text may be of any night before it was made.
_OF_A_NIGHT = """SELECT id, night, made, payer, payee, coins FROM payments
    WHERE night = ?1 OR (night >= '' AND made >= ?2) ORDER BY made, rowid"""

_clean_name = lru_cache(maxsize=256)(clean_name)


def read(database: Database, night: float) -> tuple[list[Payment], int]:
    """The earliest first, and how many more are damaged."""
    rows, found = database.read(_OF_A_NIGHT, night, night_span(night)[0]), []
    for row in rows:
        match row:
            case str(id), float(), float(made), str(payer), str(payee), int(coins) if coins > 0:
                debt = Debt(_clean_name(payer), _clean_name(payee), coins)
                found += [Payment(id, made, debt)] * all(debt)
    return found, len(rows) - len(found)


def nights(database: Database) -> list[float]:
    query = "SELECT DISTINCT night FROM payments WHERE night < ''"
    return [night for (night,) in database.read(query)]


def store(connection: sqlite3.Connection, night: float, payments: Iterable[Payment]) -> None:
    rows = ((id, night, made, *debt) for id, made, debt in payments)
    connection.executemany("INSERT INTO payments VALUES (?, ?, ?, ?, ?, ?)", rows)


def remove(connection: sqlite3.Connection, payments: Iterable[Payment]) -> None:
    connection.executemany("DELETE FROM payments WHERE id = ?", ((each.id,) for each in payments))


def follow(
    connection: sqlite3.Connection,
    payments: Iterable[Payment],
    renames: Mapping[str, str],
    night: Iterable[Entry],
) -> None:
    """In the transaction that has changed those names in the night's games."""
    rows = ((debt.payer, debt.payee, id) for id, _, debt in following(payments, renames, night))
    connection.executemany("UPDATE payments SET payer = ?, payee = ? WHERE id = ?", rows)
