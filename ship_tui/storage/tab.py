"""Tonight's tab. Payments are stored, and all else follows from the games."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ship_tui.game.names import clean_name, name_key
from ship_tui.game.pot import payments
from ship_tui.storage.database import Database
from ship_tui.storage.errors import MovedOn
from ship_tui.storage.logbook import Entry
from ship_tui.storage.tonight import EVENING

# A payment is one of tonight's if its game is, or if it was made tonight and its game has gone.
_PAYMENTS = """SELECT payments.* FROM payments LEFT JOIN games ON id = payer_game
    WHERE coalesce(played >= ?, made > ?) AND typeof(coins) = 'integer' AND typeof(made) = 'real'
    ORDER BY made, payments.rowid"""

Seat = tuple[str, int]
"""A game's id, and a player's index in it."""
_NO_SEAT = ("", 0)


class Debt(NamedTuple):
    payer: str
    payee: str
    coins: int


def concerning(debts: Iterable[Debt], name: str | None) -> list[Debt]:
    """One person's, or with None, everyone's."""
    return [debt for debt in debts if name is None or name_key(name) in map(name_key, debt[:2])]


class Tab:
    """As it stood when it was read. A payment names seats, so that it follows a change of name."""

    def __init__(self, database: Database, tonight: Sequence[Entry], now: float) -> None:
        """`tonight` is its games, the latest first."""
        self.games: set[str] = set()
        self.coins = Counter[str]()
        """What each person is owed. It adds up to 0."""
        self.paid: dict[float, list[Debt]] = {}
        """The payments that were recorded together, by when."""
        self._database, self._now = database, now
        self._first = tonight[-1].played if tonight else now
        self._spellings: dict[str, str] = {}
        self._names: dict[Seat, str] = {}
        for game_id, _, _, summary, tab in tonight:
            if summary and tab and any(line.scores for line in summary.lines):
                self.games.add(game_id)
                for line, coins in zip(summary.lines, tab, strict=True):
                    name = self._names[game_id, line.player] = self._person(line.name)
                    self.coins[name] += coins
        self._rows: list[Any] = []

    def read_payments(self) -> None:
        self._rows = self._stored()
        for made, coins, *people in self._rows:
            payer, payee = (
                self._names.get((game, seat)) or self._person(clean_name(str(name)))
                for name, game, seat in (people[:3], people[3:])
            )
            self.coins[payer] += coins
            self.coins[payee] -= coins
            self.paid.setdefault(made, []).append(Debt(payer, payee, coins))

    def debts(self, name: str | None = None) -> list[Debt]:
        """Who pays whom, in few payments: all of them, or those that settle one person."""
        names, owed = list(self.coins), payments([*self.coins.values()] or [0])
        return concerning((Debt(names[a], names[b], n) for a, b, n in owed), name)

    def pay(self, debts: Sequence[Debt]) -> None:
        # Each person's first seat tonight is the one least likely to change.
        seats = {name: seat for seat, name in self._names.items()}
        made = max([self._now, *(earlier + 0.001 for earlier in self.paid)])
        rows = [
            (made, n, payer, *seats.get(payer, _NO_SEAT), payee, *seats.get(payee, _NO_SEAT))
            for payer, payee, n in debts
        ]
        self._write("INSERT INTO payments VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)

    def take_back(self) -> None:
        """The payments that were recorded last."""
        self._write("DELETE FROM payments WHERE made = ?", [(max(self.paid),)])

    def _person(self, name: str) -> str:
        return self._spellings.setdefault(name_key(name), name)

    def _stored(self) -> list[Any]:
        return self._database.read(_PAYMENTS, self._first, self._first - EVENING)

    def _write(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        def write(connection: sqlite3.Connection) -> None:
            # Or two windows could each record the same payments.
            if self._stored() != self._rows:
                raise MovedOn
            connection.executemany(statement, rows)

        self._database.write(write)
