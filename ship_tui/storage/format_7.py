"""The step to format 7: games and payments are on tabs, and a summary's fields have names."""

import json
import sqlite3
from collections import defaultdict
from contextlib import suppress
from decimal import Decimal
from functools import cache
from typing import Any

from ship_tui.game.names import name_key
from ship_tui.ledger.nights import night_of
from ship_tui.storage.format_4 import DAMAGE

_OLD_PAYMENTS = """SELECT id, night, made, payer, payee, payer_seats, payee_seats, coins,
    hundredths, leave, voided, bundle, set_off FROM payments ORDER BY made, rowid"""
_SUMMARY = (
    *("players", "round", "for_pot", "tally", "real_dice", "reseated", "handed_over"),
    *("departures", "hand_overs", "best_pots"),
)
_SCHEMA = (
    *(f"DROP TABLE {name}" for name in ("payments", "seats", "departures", "currencies")),
    "DROP TABLE open_nights",
    "DROP INDEX IF EXISTS tabs",
    "CREATE INDEX tabs ON games (tab_id) WHERE tab IS NOT NULL",
    """CREATE TABLE payments (
        id TEXT PRIMARY KEY,
        tab_id TEXT NOT NULL,
        made REAL,
        payer TEXT,
        payee TEXT,
        payer_seats TEXT,
        payee_seats TEXT,
        amount TEXT,
        currency TEXT,
        combining TEXT,
        leave TEXT,
        void INTEGER
    )""",
    "CREATE INDEX paid ON payments (tab_id)",
    "CREATE TABLE combinings (id TEXT PRIMARY KEY, tab_ids TEXT NOT NULL)",
)


def upgrade(connection: sqlite3.Connection) -> None:
    labels = dict(connection.execute("SELECT night, label FROM currencies"))
    payments = _payments(connection, labels)
    connection.execute("ALTER TABLE games ADD COLUMN tab_id TEXT")
    connection.execute("ALTER TABLE games ADD COLUMN currency TEXT")
    for (night,) in connection.execute("SELECT DISTINCT night FROM games").fetchall():
        row = _tab_id(night)[:10] or None, _tab_id(night) or None, labels.get(night, ""), night
        connection.execute(
            "UPDATE games SET night = ?, tab_id = ?, currency = ? WHERE night = ?", row
        )
    for statement in _SCHEMA:
        connection.execute(statement)
    _name_the_summaries(connection)
    _combine(connection, payments)
    names = [row[1] for row in connection.execute("PRAGMA table_info(payments)")]
    connection.executemany(
        f"INSERT INTO payments VALUES ({', '.join(f':{name}' for name in names)})",
        (each for each in payments if not each["set_off"]),
    )


def _name_the_summaries(connection: sqlite3.Connection) -> None:
    named = []
    for id, text in connection.execute("SELECT id, summary FROM games"):
        with suppress(*DAMAGE):
            summary = dict(zip(_SUMMARY, json.loads(text), strict=False))
            named.append((json.dumps(summary, separators=(",", ":")), id))
    connection.executemany("UPDATE games SET summary = ? WHERE id = ?", named)


def _tab_id(night: Any) -> str:
    """Two nights of an early format may share a date, and they stay two tabs."""
    with suppress(*DAMAGE, OSError):
        return f"{night_of(night)}/{night!r}"
    return ""


def _payments(connection: sqlite3.Connection, labels: dict[Any, str]) -> list[dict[str, Any]]:
    seats = {
        id: rest for id, *rest in connection.execute("SELECT id, game, player, name FROM seats")
    }

    @cache
    def players_of(game: str) -> set[int]:
        with suppress(*DAMAGE):
            row = connection.execute("SELECT summary FROM games WHERE id = ?", (game,)).fetchone()
            return {line[6] for line in json.loads(row[0])[0]}
        return set()

    def person(name: Any, reference: Any) -> tuple[Any, str]:
        """Return the name as format 6 would show it, and the seats that it goes on following."""
        own, *ids = str(reference).split() or [""]
        if own not in seats:
            return name, "[]"
        name, sat = str(seats[own][2]), [seats[id] for id in ids if id in seats]
        if sat and name_key(name) not in (name_key(str(seat[2])) for seat in sat):
            name = str(sat[-1][2])
        sat = [seat for seat in sat if seat[1] in players_of(seat[0])]
        follows = name_key(name) in (name_key(str(seat[2])) for seat in sat)
        return name, json.dumps([[str(game), player, ""] for game, player, _ in sat if follows])

    cursor, payments = connection.execute(_OLD_PAYMENTS), []
    columns = [each[0] for each in cursor.description]
    for row in cursor.fetchall():
        old = dict(zip(columns, row, strict=True))
        for who in "payer", "payee":
            old[who], old[f"{who}_seats"] = person(old[who], old[f"{who}_seats"])
        whole, part = old["coins"], old["hundredths"]
        amount = whole if part is None else f"{whole}.{part!s:0>2}"
        new = {"tab_id": _tab_id(old["night"]), "currency": labels.get(old["night"], "")}
        void = {"void": old["voided"] is not None, "combining": None}
        payments.append(old | new | void | {"amount": json.dumps(amount, default=repr)})
    return payments


def _combine(connection: sqlite3.Connection, payments: list[dict[str, Any]]) -> None:
    """Combine the nights of each set-off that stands, and count its cash as paid since."""
    bundles = defaultdict[str, list[dict[str, Any]]](list)
    for each in payments:
        if each["bundle"] and each["tab_id"] and not each["void"]:
            bundles[each["bundle"]].append(each)
    latest: dict[str, tuple[str, set[str]]] = {}
    for bundle, rows in bundles.items():
        halves = [each for each in rows if each["set_off"]]
        if not _cancel_out(halves):
            continue
        rows = [each for each in rows if _label(each) == _label(halves[0])]
        tabs = [latest.get(each["tab_id"], ("", {each["tab_id"]})) for each in rows]
        combining, ids = tabs[0][0], set[str]().union(*(own for _id, own in tabs))
        if ids != tabs[0][1]:
            combining = bundle
            latest |= dict.fromkeys(ids, (combining, ids))
            row = combining, " ".join(sorted(ids))
            connection.execute("INSERT INTO combinings VALUES (?, ?)", row)
        for each in rows:
            each["combining"] = combining


def _label(payment: dict[str, Any]) -> str:
    return str(payment["currency"]).casefold()


def _cancel_out(halves: list[dict[str, Any]]) -> bool:
    """A set-off stood while it was the same amount each way, between the same two people."""
    sums = defaultdict[tuple[str, str], Decimal](Decimal)
    for each in halves:
        with suppress(*DAMAGE, ArithmeticError):
            pair = name_key(each["payer"]), name_key(each["payee"])
            sums[pair] += Decimal(json.loads(each["amount"]))
    equal = len(sums) == 2 and all(sums.get((b, a)) == n for (a, b), n in sums.items())
    return equal and len(set(map(_label, halves))) == 1
