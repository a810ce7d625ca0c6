"""Turns payments into rows and back. A row changes only by being made void or restored."""

import sqlite3
from collections import defaultdict
from collections.abc import Mapping
from decimal import Decimal
from functools import cache
from typing import Any

from ship_tui.game.money import HUNDREDTH, Money, same_currency
from ship_tui.ledger.nights import night_span
from ship_tui.ledger.tab import Debt, Pair, Payment
from ship_tui.storage.codec import stored_name
from ship_tui.storage.currencies import currency_of
from ship_tui.storage.database import Database
from ship_tui.storage.seats import Seats

_SELECT = """SELECT id, night, made, payer, payee, coins, payer_seats, payee_seats, leave,
    instead_of, voided, hundredths, bundle, set_off FROM payments"""
# Text sorts after every number. A row whose night is text may be of any night before it was made.
_OF_A_NIGHT = f"{_SELECT} WHERE night = ?1 OR (night >= '' AND made >= ?2) ORDER BY made, rowid"


class PaymentReader:
    """It remembers what it has read, so it must not outlive a change to the database."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.seats = cache(lambda night: Seats(database, night))
        self.currency = cache(lambda night: currency_of(database, night))
        self._matches = cache(self._halves_match)

    def of_night(self, night: float) -> tuple[list[Payment], int]:
        """Return the payments, the earliest first, and how many more are damaged."""
        rows = self._database.read(_OF_A_NIGHT, night, night_span(night)[0])
        payments = [
            each._replace(lapsed=not self._matches(each.bundle)) if each.is_set_off else each
            for each in filter(None, map(self._payment, rows))
        ]
        return payments, len(rows) - len(payments)

    def _halves_match(self, bundle: str | None) -> bool:
        """A set-off holds while it is the same amount each way, between the same two people."""
        sums, labels = defaultdict[Pair, Money](int), []
        for row in self._database.read(f"{_SELECT} WHERE bundle = ? AND set_off", bundle):
            if payment := self._payment(row):
                sums[payment.debt.pair] += payment.debt.coins
                labels.append(self.currency(row[1]))
        equal = len(sums) == 2 and all(sums.get((b, a)) == n for (a, b), n in sums.items())
        return equal and all(same_currency(label, labels[0]) for label in labels)

    def _payment(self, row: tuple[Any, ...]) -> Payment | None:
        """Return None for a damaged row. If only its seats are lost, its own names stand."""
        match row:
            case (
                str(id), float(night), float(made), str(payer), str(payee), int(whole),
                payer_seats, payee_seats, str() | None as leave, str() | None as instead_of,
                float() | None as voided, int() | None as hundredths, str() | None as bundle,
                set_off,
            ):  # fmt: skip
                coins = whole if hundredths is None else whole + hundredths * HUNDREDTH
                payer = self.seats(night).name(payer_seats) or stored_name(payer)
                payee = self.seats(night).name(payee_seats) or stored_name(payee)
                if payer and payee and coins > 0:
                    debt, ids = Debt(payer, payee, coins), (instead_of or "").split()
                    return Payment(id, made, debt, voided, leave, ids, bundle, bool(set_off))
        return None


def insert(
    connection: sqlite3.Connection, night: float, payment: Payment, seats: Mapping[str, str]
) -> None:
    """`seats` has a reference for each of the two names."""
    payer, payee, coins = payment.debt
    hundredths = int(coins % 1 * 100) if isinstance(coins, Decimal) else None
    row = (
        *(payment.id, night, payment.made, payer, payee, int(coins), seats[payer], seats[payee]),
        *(payment.leave, " ".join(payment.instead_of), None, hundredths),
        *(payment.bundle, payment.is_set_off),
    )
    connection.execute(f"INSERT INTO payments VALUES ({', '.join('?' * len(row))})", row)
