"""The stored payments. Each also says which seats it settled, so that it follows their names."""

import json
import sqlite3
from contextlib import suppress
from typing import NamedTuple

from ship_tui.game.names import clean_name, name_key
from ship_tui.storage.database import Database


class Debt(NamedTuple):
    payer: str
    payee: str
    coins: int


class Share(NamedTuple):
    """What a payment put on the tab of one seat in one game."""

    game: str
    seat: int
    name: str
    coins: int


class Paid(NamedTuple):
    """Payments that were recorded together. The shares add up to 0."""

    made: float
    debts: list[Debt]
    shares: list[Share]


def read(database: Database) -> list[Paid]:
    """The earliest first. One that is damaged is left out."""
    found = []
    for made, debts, shares in database.read("SELECT * FROM payments ORDER BY made"):
        with suppress(ValueError, TypeError, OverflowError, RecursionError):
            paid = Paid(
                float(made),
                [Debt(clean_name(a), clean_name(b), int(n)) for a, b, n in json.loads(debts)],
                [
                    Share(str(g), int(s), clean_name(name), int(n))
                    for g, s, name, n in json.loads(shares)
                ],
            )
            found += [paid] * (not sum(share.coins for share in paid.shares))
    return found


def store(connection: sqlite3.Connection, paid: Paid) -> None:
    row = paid.made, json.dumps(paid.debts), json.dumps(paid.shares)
    connection.execute("INSERT OR REPLACE INTO payments VALUES (?, ?, ?)", row)


def remove(connection: sqlite3.Connection, paid: Paid) -> None:
    connection.execute("DELETE FROM payments WHERE made = ?", (paid.made,))


def renamed(paid: Paid, old: str, new: str) -> Paid:
    def now(name: str) -> str:
        return new if name_key(name) == name_key(old) else name

    debts = [Debt(now(payer), now(payee), coins) for payer, payee, coins in paid.debts]
    return Paid(paid.made, debts, [share._replace(name=now(share.name)) for share in paid.shares])
