"""Tonight's tab. Payments are stored, and all else follows from the games."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from ship_tui.game import pot
from ship_tui.game.names import name_key
from ship_tui.reckoning.summary import Entry
from ship_tui.storage import payments
from ship_tui.storage.errors import MovedOn
from ship_tui.storage.logbook import Logbook
from ship_tui.storage.payments import Debt, Paid, Share
from ship_tui.storage.tonight import EVENING

Seat = tuple[str, int]
"""A game's id, and a player's index in it."""


def concerning(debts: Iterable[Debt], name: str | None) -> list[Debt]:
    """One person's, or with None, everyone's."""
    return [debt for debt in debts if name is None or name_key(name) in map(name_key, debt[:2])]


class Tab:
    """As it stood when it was read."""

    def __init__(self, logbook: Logbook, tonight: Sequence[Entry], now: float) -> None:
        """`tonight` is its games, the latest first."""
        self.games: set[str] = set()
        self.paid: list[Paid] = []
        self._logbook, self._now = logbook, now
        self._since = (tonight[-1].played if tonight else now) - EVENING
        self._stored: list[Paid] = []
        self._spellings: dict[str, str] = {}
        self._names: dict[Seat, str] = {}
        self._owed = Counter[Seat]()
        for entry in tonight:
            self._add_game(entry)

    @property
    def coins(self) -> Counter[str]:
        """What each person is owed. It adds up to 0."""
        coins = Counter[str]()
        for seat, name in self._names.items():
            coins[name] += self._owed[seat]
        return coins

    def read_payments(self) -> None:
        """A game that goes on from an earlier night brings its payments, and they their games."""
        rest = self._stored = payments.read(self._logbook.database)
        while found := list(filter(self._belongs, rest)):
            rest = [paid for paid in rest if paid not in found]
            for paid in found:
                self._add_payment(paid)
        self.paid.sort()

    def debts(self, name: str | None = None) -> list[Debt]:
        """Who pays whom, in few payments: all of them, or those that settle one person."""
        coins = self.coins
        names, owed = list(coins), pot.payments([*coins.values()] or [0])
        return concerning((Debt(names[a], names[b], n) for a, b, n in owed), name)

    def pay(self, debts: list[Debt]) -> None:
        made = max([self._now, *(earlier.made + 0.001 for earlier in self._stored[-1:])])
        self._write(payments.store, Paid(made, debts, list(self._shares(debts))))

    def take_back(self) -> None:
        """The payments that were recorded last."""
        self._write(payments.remove, self.paid[-1])

    def _seat(self, seat: Seat, name: str, coins: int) -> str:
        self._owed[seat] += coins
        return self._names.setdefault(seat, self._spellings.setdefault(name_key(name), name))

    def _add_game(self, entry: Entry | None) -> None:
        if entry and entry.summary and entry.tab and any(p.scores for p in entry.summary.lines):
            self.games.add(entry.id)
            for line, coins in zip(entry.summary.lines, entry.tab, strict=True):
                self._seat((entry.id, line.player), line.name, coins)

    def _belongs(self, paid: Paid) -> bool:
        """Whether it was for a game on the tab, or was made tonight for games gone or undone."""
        games = {share.game for share in paid.shares}
        if games & self.games:
            return True
        entries = map(self._logbook.entry, games)
        return paid.made > self._since and not any(e and any(e.tab or ()) for e in entries)

    def _add_payment(self, paid: Paid) -> None:
        for game in {share.game for share in paid.shares} - self.games:
            self._add_game(self._logbook.entry(game))
        now = {name: self._seat((game, seat), name, n) for game, seat, name, n in paid.shares}
        debts = [Debt(now.get(a, a), now.get(b, b), n) for a, b, n in paid.debts]
        self.paid.append(paid._replace(debts=debts))

    def _shares(self, debts: list[Debt]) -> Iterator[Share]:
        """A person's earlier seats are settled, and whatever is left goes on their latest."""
        net = Counter[str]()
        for payer, payee, coins in debts:
            net.update({payer: coins, payee: -coins})
        for name, coins in net.items():
            latest, *earlier = (seat for seat, own in self._names.items() if own == name)
            yield from (Share(*seat, name, -self._owed[seat]) for seat in earlier)
            yield Share(*latest, name, coins + sum(self._owed[seat] for seat in earlier))

    def _write(self, change: Callable[[sqlite3.Connection, Paid], None], paid: Paid) -> None:
        def write(connection: sqlite3.Connection) -> None:
            # Or two windows could each record the same payments.
            if payments.read(self._logbook.database) != self._stored:
                raise MovedOn
            change(connection, paid)

        self._logbook.database.write(write)
