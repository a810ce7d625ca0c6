"""Reads a night's tab from the database, and stores payments and what leavers were told."""

import json
import os
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from ship_tui.ledger.debts import Part
from ship_tui.ledger.errors import TabChanged
from ship_tui.ledger.nights import night_span
from ship_tui.ledger.payment_checks import check_restore
from ship_tui.ledger.seats import SeatChange
from ship_tui.ledger.tab import Debt, Departure, LeaverLines, Payment, Tab
from ship_tui.storage.codec import decode_money, encode
from ship_tui.storage.database import Database
from ship_tui.storage.payments import PaymentReader, insert
from ship_tui.storage.seats import Seats
from ship_tui.summary import Entry

Unsaved = tuple[Entry, Sequence[SeatChange]]
"""A game as it is in memory, and how its seats have changed since it was stored."""

_TOLD = """SELECT game, player, has_left, step, lines, id, stands FROM departures
    WHERE night = ? ORDER BY rowid"""
_OPEN_THE_OTHER_HALVES = """INSERT OR IGNORE INTO open_nights SELECT night FROM payments
    WHERE bundle IN (SELECT bundle FROM payments WHERE night = ?)"""


class Tabs:
    """The methods that take a connection must be called inside a transaction."""

    def __init__(self, database: Database, games_of: Callable[[float], list[Entry]]) -> None:
        self._database = database
        self._games_of = games_of

    def read(self, night: float, unsaved: Iterable[Unsaved] = ()) -> Tab:
        """Read a night's tab. Raises `StorageFault`."""
        return self._read(PaymentReader(self._database), night, unsaved)

    def read_each(self, nights: Iterable[float]) -> Iterator[Tab]:
        """Read many tabs, sharing the work on set-offs between them."""
        reader = PaymentReader(self._database)
        return (self._read(reader, night, ()) for night in nights)

    def open_nights(self) -> list[float]:
        """List the nights that may have lines to pay, without reading their tabs."""
        rows = self._database.read("SELECT night FROM open_nights ORDER BY night DESC")
        return [night for (night,) in rows if isinstance(night, float)]

    def record(
        self,
        connection: sqlite3.Connection,
        tabs: Iterable[Tab],
        parts: Sequence[Part],
        leave: str | None = None,
    ) -> list[Payment]:
        """Record one action on these tabs. If it has a set-off, it can only be undone whole."""
        tabs, payments = list(tabs), []
        made = max(map(_next_time, tabs))
        bundle = os.urandom(16).hex() if any(part.is_set_off for part in parts) else None
        for tab in tabs:
            own = [part for part in parts if part.night == tab.night]
            references = self._references(connection, tab, [part.debt for part in own])
            for _night, debt, is_set_off in own:
                id, instead_of = os.urandom(16).hex(), tab.void_between(debt)
                payments.append(
                    Payment(id, made, debt, None, leave, instead_of, bundle, is_set_off)
                )
                insert(connection, tab.night, payments[-1], references)
        # Until all of its halves are stored, a set-off reads as lapsed.
        for tab in tabs:
            self.update(connection, tab.night)
        return payments

    def set_void(self, connection: sqlite3.Connection, ids: Iterable[str], void: bool) -> None:
        """Void or restore payments, with all that is bundled with them. Raises `Refused`."""
        query = """SELECT night, id FROM payments WHERE id = ?1
            OR bundle = (SELECT bundle FROM payments WHERE id = ?1)"""
        by_night: dict[float, set[str]] = {}
        for asked in ids:
            if not any(asked in own for own in by_night.values()):
                if not (rows := connection.execute(query, (asked,)).fetchall()):
                    raise TabChanged
                for night, id in rows:
                    by_night.setdefault(night, set()).add(id)
        for night, own in by_night.items():
            tab = self.read(night)
            if not void:
                check_restore(tab, own)
            elif any(each.voided for each in tab.recorded if each.id in own):
                raise TabChanged
            changes = ((_next_time(tab) if void else None, id) for id in own)
            connection.executemany("UPDATE payments SET voided = ? WHERE id = ?", changes)
            self.update(connection, night)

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
        if lapsed := any(each.lapsed and not each.voided for each in tab.recorded):
            connection.execute(_OPEN_THE_OTHER_HALVES, (night,))
        # A change to another night can make a lapsed set-off count again.
        if tab.debts or lapsed:
            connection.execute("INSERT OR IGNORE INTO open_nights VALUES (?)", (night,))
        else:
            connection.execute("DELETE FROM open_nights WHERE night = ?", (night,))

    def after_deletion(self, connection: sqlite3.Connection, night: float) -> None:
        """Erase the payments with the night's last ante game, and seats that nothing refers to."""
        if not self._games_of(night):
            connection.execute(_OPEN_THE_OTHER_HALVES, (night,))
            for table in "payments", "currencies":
                connection.execute(f"DELETE FROM {table} WHERE night = ?", (night,))
        self.update(connection, night)
        connection.execute(
            """DELETE FROM seats WHERE night = ?1
            AND NOT EXISTS (SELECT 1 FROM departures WHERE night = ?1 AND instr(lines, seats.id))
            AND NOT EXISTS (SELECT 1 FROM payments WHERE night = ?1
                AND instr(payer_seats || ' ' || payee_seats, seats.id))""",
            (night,),
        )

    def _read(self, reader: PaymentReader, night: float, unsaved: Iterable[Unsaved]) -> Tab:
        games = {entry.id: entry for entry in self._games_of(night)}
        for entry, changes in unsaved:
            games[entry.id] = entry
            reader.seats(night).follow(entry.id, changes)
        payments, unreadable = reader.of_night(night)
        tab = Tab(night, list(games.values()), payments, unreadable=unreadable)
        return replace(
            tab,
            told=list(self._told(tab, reader.seats(night))),
            after_loss=self._database.last_loss() >= night_span(night)[0],
            currency=reader.currency(night),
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
                    debts = [
                        Debt(seats.name(a), seats.name(b), decode_money(n)) for a, b, n in lines
                    ]
                    yield LeaverLines(departure, debts, id, bool(stands))


def _next_time(tab: Tab) -> float:
    """Return a time after all that is on the tab, even if the clock has gone back."""
    return max([time.time(), *(max(each.made, each.voided or 0) + 0.001 for each in tab.recorded)])
