"""Reads a night's tab from the database, and stores payments and what leavers were told."""

import json
import os
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from ship_tui.ledger.nights import night_span
from ship_tui.ledger.seats import SeatChange
from ship_tui.ledger.tab import Debt, Departure, LeaverLines, Payment, Tab
from ship_tui.storage.codec import encode, stored_name
from ship_tui.storage.database import Database
from ship_tui.storage.seats import Seats
from ship_tui.summary import Entry

Unsaved = tuple[Entry, Sequence[SeatChange]]
"""A game as it is in memory, and how its seats have changed since it was stored."""

# Text sorts after every number. A row whose night is text may be of any night before it was made.
_PAYMENTS = """SELECT id, night, made, coins, voided, leave, instead_of,
    payer, payer_seats, payee, payee_seats
    FROM payments WHERE night = ?1 OR (night >= '' AND made >= ?2) ORDER BY made, rowid"""
_TOLD = """SELECT game, player, has_left, step, lines, id, stands FROM departures
    WHERE night = ? ORDER BY rowid"""


class Tabs:
    """The methods that take a connection must be called inside a transaction."""

    def __init__(self, database: Database, games_of: Callable[[float], list[Entry]]) -> None:
        self._database = database
        self._games_of = games_of

    def read(self, night: float, unsaved: Iterable[Unsaved] = ()) -> Tab:
        """Read a night's tab. Raises `StorageFault`."""
        seats, start = Seats(self._database, night), night_span(night)[0]
        games = {entry.id: entry for entry in self._games_of(night)}
        for entry, changes in unsaved:
            games[entry.id] = entry
            seats.follow(entry.id, changes)
        rows = self._database.read(_PAYMENTS, night, start)
        payments = [payment for row in rows if (payment := _payment(row, seats))]
        tab = Tab(night, list(games.values()), payments)
        return replace(
            tab,
            told=list(self._told(tab, seats)),
            unreadable=len(rows) - len(payments),
            after_loss=self._database.last_loss() >= start,
        )

    def open_nights(self) -> list[float]:
        """List the nights that may have lines to pay, without reading their tabs."""
        rows = self._database.read("SELECT night FROM open_nights ORDER BY night DESC")
        return [night for (night,) in rows if isinstance(night, float)]

    def record(
        self, connection: sqlite3.Connection, tab: Tab, debts: Sequence[Debt], leave: str | None
    ) -> list[Payment]:
        references, made = self._references(connection, tab, debts), _next_time(tab)
        payments = []
        for debt in debts:
            id, instead_of = os.urandom(16).hex(), tab.void_between(debt)
            payments.append(Payment(id, made, debt, None, leave, instead_of))
            people = references[debt.payer], references[debt.payee]
            row = id, tab.night, made, *debt, *people, leave, " ".join(instead_of)
            connection.execute(f"INSERT INTO payments VALUES ({'?, ' * len(row)}NULL)", row)
        self.update(connection, tab.night)
        return payments

    def set_void(
        self, connection: sqlite3.Connection, tab: Tab, ids: Iterable[str], void: bool
    ) -> None:
        """Void or restore payments. Nothing else in one ever changes."""
        voided = _next_time(tab) if void else None
        rows = ((voided, id) for id in ids)
        connection.executemany("UPDATE payments SET voided = ? WHERE id = ?", rows)
        self.update(connection, tab.night)

    def update(self, connection: sqlite3.Connection, night: float) -> None:
        """After any change to a night, store what new leavers are told, and whether it is open."""
        tab = self.read(night)
        # An undo can take back a departure, and the next one from that seat must start afresh.
        games = {game.id: game.summary for game in tab.entries}
        query = "SELECT rowid, game, player, has_left, step + 0 FROM departures WHERE night = ?"
        for rowid, game, player, left, step in connection.execute(query, (night,)).fetchall():
            summary = games.get(game)
            if not summary or step > Departure.latest(game, summary, player, left).step:
                connection.execute("DELETE FROM departures WHERE rowid = ?", (rowid,))
        connection.execute("UPDATE departures SET stands = 0 WHERE night = ? AND stands", (night,))
        for told, stands in tab.verdicts:
            # Lines that lost must not stand again when the other leaver comes back.
            change = "UPDATE departures SET stands = 1" if stands else "DELETE FROM departures"
            connection.execute(f"{change} WHERE id = ?", (told.id,))
        for departure, debts, *_ in tab.untold:
            people = self._references(connection, tab, debts)
            lines = encode([(people[payer], people[payee], n) for payer, payee, n in debts])
            row = os.urandom(8).hex(), night, *departure, lines
            connection.execute("INSERT INTO departures VALUES (?, ?, ?, ?, ?, ?, ?, 1)", row)
        if tab.debts:
            connection.execute("INSERT OR IGNORE INTO open_nights VALUES (?)", (night,))
        else:
            connection.execute("DELETE FROM open_nights WHERE night = ?", (night,))

    def after_deletion(self, connection: sqlite3.Connection, night: float) -> None:
        """Erase the payments with the night's last ante game, and seats that nothing refers to."""
        if not self._games_of(night):
            connection.execute("DELETE FROM payments WHERE night = ?", (night,))
        self.update(connection, night)
        connection.execute(
            """DELETE FROM seats WHERE night = ?1
            AND NOT EXISTS (SELECT 1 FROM departures WHERE night = ?1 AND instr(lines, seats.id))
            AND NOT EXISTS (SELECT 1 FROM payments WHERE night = ?1
                AND instr(payer_seats || ' ' || payee_seats, seats.id))""",
            (night,),
        )

    def _references(
        self, connection: sqlite3.Connection, tab: Tab, debts: Sequence[Debt]
    ) -> dict[str, str]:
        names = (name for debt in debts for name in debt[:2])
        return Seats(self._database, tab.night).references(connection, names, tab.games)

    def _told(self, tab: Tab, seats: Seats) -> Iterator[LeaverLines]:
        for *occasion, text, id, stands in self._database.read(_TOLD, tab.night):
            if (departure := Departure(*occasion)) in tab.gone_home:
                # Lines that cannot be read are worked out again.
                with suppress(ValueError, TypeError, OverflowError, RecursionError):
                    lines = json.loads(text)
                    debts = [Debt(seats.name(a), seats.name(b), int(n)) for a, b, n in lines]
                    yield LeaverLines(departure, debts, id, bool(stands))


def _payment(row: tuple[object, ...], seats: Seats) -> Payment | None:
    """Return None for a damaged row. If only its seats are lost, its own names stand."""
    match row:
        case (
            str(id), float(), float(made), int(coins), float() | None as voided,
            str() | None as leave, str() | None as instead_of,
            str(payer), payer_seats, str(payee), payee_seats,
        ) if coins > 0:  # fmt: skip
            payer = seats.name(payer_seats) or stored_name(payer)
            payee = seats.name(payee_seats) or stored_name(payee)
            if payer and payee:
                debt = Debt(payer, payee, coins)
                return Payment(id, made, debt, voided, leave, (instead_of or "").split())
    return None


def _next_time(tab: Tab) -> float:
    """Return a time after all that is on the tab, even if the clock has gone back."""
    return max([time.time(), *(max(each.made, each.voided or 0) + 0.001 for each in tab.recorded)])
