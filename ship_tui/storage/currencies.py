"""The label of each night's currency. A night that has none is in coins."""

import sqlite3
from contextlib import suppress

from ship_tui.game.errors import BadCurrency
from ship_tui.game.money import check_currency
from ship_tui.storage.database import Database


def currencies(database: Database) -> dict[float, str]:
    return {night: _label(text) for night, text in database.read("SELECT * FROM currencies")}


def currency_of(database: Database, night: float | None) -> str:
    rows = database.read("SELECT label FROM currencies WHERE night = ?", night)
    return _label(rows[0][0]) if rows else ""


def label_if_unlabelled(connection: sqlite3.Connection, night: float, label: str) -> None:
    connection.execute("INSERT OR IGNORE INTO currencies VALUES (?, ?)", (night, label))


def relabel(connection: sqlite3.Connection, night: float, label: str) -> None:
    """The night's games get a new revision, so that any window that has one open reads it again."""
    connection.execute("DELETE FROM currencies WHERE night = ?", (night,))
    if label:
        label_if_unlabelled(connection, night, label)
    statement = "UPDATE games SET revision = revision + 1 WHERE night = ? AND tab IS NOT NULL"
    connection.execute(statement, (night,))


def _label(stored: str) -> str:
    with suppress(BadCurrency):
        check_currency(stored)
        return stored
    return ""
