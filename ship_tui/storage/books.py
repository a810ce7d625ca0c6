"""Reads the books from their rows, and writes the rows that a change has altered."""

import json
import sqlite3
from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import date
from typing import Any

from ship_tui.ledger.books import Books, linked
from ship_tui.ledger.nights import night_in, night_of
from ship_tui.ledger.people import Person, Seat
from ship_tui.ledger.tab import Combining, Payment
from ship_tui.storage import codec
from ship_tui.storage.database import Database
from ship_tui.storage.format_4 import DAMAGE
from ship_tui.summary import Entry

_COLUMNS = (
    "id, tab_id, made, payer, payee, payer_seats, payee_seats, amount, currency, combining, leave,"
    " void"
)
# A row whose tab cannot be read may be of any tab.
_PAYMENTS = f"""SELECT {_COLUMNS} FROM payments WHERE rowid IN (SELECT rowid FROM payments
    WHERE tab_id BETWEEN ? AND ? OR tab_id < '0' OR tab_id >= ':') ORDER BY rowid"""
_WRITE = f"""INSERT INTO payments ({_COLUMNS}) VALUES ({", ".join("?" * 12)}) ON CONFLICT (id)
    DO UPDATE SET (payer, payee, payer_seats, payee_seats, currency, void)
    = (?4, ?5, ?6, ?7, ?9, ?12)"""


def read(
    database: Database,
    games_between: Callable[[str, str], list[Entry]],
    tab_ids: Collection[str] | None,
) -> Books:
    """Read those tabs whole, or with None, all."""
    rows = database.read("SELECT id, tab_ids FROM combinings ORDER BY rowid")
    combinings = [
        Combining(id, own)
        for id, text in rows
        if (own := frozenset(filter(codec.stored_tab_id, str(text).split())))
    ]
    first, last, ids = "0", ":", None
    if tab_ids is not None:
        numbers = linked([*(each.tab_ids for each in combinings), tab_ids])
        wanted = numbers[min(tab_ids)]
        ids = {str(id) for id, number in numbers.items() if number == wanted}
        combinings = [each for each in combinings if each.tab_ids <= ids]
        first, last = min(ids), max(ids)
    games = [
        game for game in games_between(first, last) if (game.tab_id in ids if ids else game.tab_id)
    ]
    payments, unreadable = [], list[str]()
    for row in database.read(_PAYMENTS, first, last):
        if not codec.stored_tab_id(row[1]):
            latest = night_of(made) if (made := codec.stored_time(row[2])) else date.max
            unreadable += {game.tab_id for game in games if night_in(game.tab_id) <= latest}
        elif ids is None or row[1] in ids:
            if payment := _payment(row):
                payments.append(payment)
            else:
                unreadable.append(row[1])
    lost = database.last_loss()
    return Books(games, payments, combinings, unreadable, True, night_of(lost) if lost else None)


def write(connection: sqlite3.Connection, before: Books, after: Books) -> None:
    """Store the payments, the combinings and the games' currencies that differ."""
    was, labels = set(before.payments), {game.id: game.currency for game in before.games}
    connection.executemany(_WRITE, (_row(each) for each in after.payments if each not in was))
    erased = {each.id for each in was} - {each.id for each in after.payments}
    connection.executemany("DELETE FROM payments WHERE id = ?", zip(erased))
    # A combining's place among those of its tab is its row's, so those that stay are kept in order.
    if before.combinings != after.combinings:
        gone = ((each.id,) for each in before.combinings)
        connection.executemany("DELETE FROM combinings WHERE id = ?", gone)
        kept = ((id, " ".join(sorted(ids))) for id, ids in after.combinings)
        connection.executemany("INSERT INTO combinings (id, tab_ids) VALUES (?, ?)", kept)
    relabelled = {(g.currency, g.tab_id) for g in after.games if g.currency != labels[g.id]}
    connection.executemany("UPDATE games SET currency = ? WHERE tab_id = ?", relabelled)


def _row(payment: Payment) -> tuple[object, ...]:
    id, tab_id, made, payer, payee, coins, *rest = payment
    people = payer.name, payee.name, codec.encode(payer.seats), codec.encode(payee.seats)
    return id, tab_id, made, *people, codec.encode(coins), *rest


def _payment(row: tuple[Any, ...]) -> Payment | None:
    """Return None for a damaged row."""
    id, tab_id, made, payer, payee, payer_seats, payee_seats, amount, currency, *rest = row
    combining, leave, void = rest
    with suppress(*DAMAGE):
        people = _person(payer, payer_seats), _person(payee, payee_seats)
        coins = codec.decode_money(json.loads(amount))
        if all(each.name for each in people) and coins > 0 and void in (0, 1):
            made, currency = codec.stored_time(made) or 0.0, codec.stored_currency(currency)
            return Payment(id, tab_id, made, *people, coins, currency, combining, leave, bool(void))
    return None


def _person(name: str, seats: str) -> Person:
    """If only the seats are damaged, the name stands."""
    with suppress(*DAMAGE):
        own = (Seat(str(game), int(player), str(sat)) for game, player, sat in json.loads(seats))
        return Person(codec.stored_name(name), tuple(own))
    return Person(codec.stored_name(name))
