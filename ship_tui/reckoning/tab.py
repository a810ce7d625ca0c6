"""A night's tab: its games and payments in, and who pays whom out."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from ship_tui.game.names import name_key
from ship_tui.reckoning import errors
from ship_tui.reckoning.summary import Entry

# A long night has thousands of names to match, and few that differ.
_key = cache(name_key)


class Debt(NamedTuple):
    """Coins that go from one person to another."""

    payer: str
    payee: str
    coins: int

    @property
    def debt(self) -> "Debt":
        """So that a line to pay and one that is paid can be read alike."""
        return self

    def concerns(self, name: str) -> bool:
        return _key(name) in (_key(self.payer), _key(self.payee))


class Payment(NamedTuple):
    id: str
    made: float
    """Those that were recorded together have the same time."""
    debt: Debt


class Account(NamedTuple):
    """One person's night."""

    name: str
    games: tuple[int | None, ...]
    """Their coins from each game, or None for one that they did not sit in."""
    paid: int
    """What they have paid, less what they have been paid."""

    @property
    def result(self) -> int:
        return sum(filter(None, self.games))

    @property
    def balance(self) -> int:
        """What they are still owed, or below 0, owe."""
        return self.result + self.paid


@dataclass(frozen=True)
class Tab:
    night: float
    entries: Sequence[Entry] = ()
    """The night's games, the earliest first."""
    payments: Sequence[Payment] = ()
    """The earliest first."""
    unreadable: int = 0
    """How many more payments are stored, but damaged."""
    whole: bool = True
    """Whether what is stored could be read at all."""
    after_loss: bool = False
    """Whether stored data has been lost since the night began."""

    @cached_property
    def games(self) -> list[Entry]:
        """Those that are on the tab."""
        return [entry for entry in self.entries if entry.coins]

    @cached_property
    def accounts(self) -> dict[str, Account]:
        """By `name_key`, in the order that people first sat down, and in their latest spelling."""
        games = [{_key(name): coins for name, coins in game.coins.items()} for game in self.games]
        names = {_key(name): name for game in self.games for name in game.coins}
        paid = dict.fromkeys(names, 0)
        for _, _, (payer, payee, coins) in self.payments:
            for name, amount in (payer, coins), (payee, -coins):
                names.setdefault(_key(name), name)
                paid[_key(name)] = paid.get(_key(name), 0) + amount
        return {
            key: Account(name, tuple(game.get(key) for game in games), paid[key])
            for key, name in names.items()
        }

    @cached_property
    def debts(self) -> list[Debt]:
        """Who pays whom, in fewer lines than there are people.

        Those who owe are matched with those who are owed, both in one order that never changes.
        So paying a line, or part of one, changes no other.
        """
        people = self.accounts.values()
        owed = deque((each.name, each.balance) for each in people if each.balance > 0)
        debts = []
        for payer, owes in ((each.name, -each.balance) for each in people):
            while owes > 0:
                payee, due = owed.popleft()
                debts.append(Debt(payer, payee, min(owes, due)))
                if due > owes:
                    owed.appendleft((payee, due - owes))
                owes -= due
        return debts

    @property
    def paid(self) -> list[Payment]:
        """The payments, with the names as they are spelt now."""
        return [
            Payment(id, made, Debt(self.account(payer).name, self.account(payee).name, coins))
            for id, made, (payer, payee, coins) in self.payments
        ]

    @property
    def checklist(self) -> list[Debt | Payment]:
        """A line that is paid keeps its place. Those paid before the latest turn come last."""
        places = {key: place for place, key in enumerate(self.accounts)}
        since = max((game.played for game in self.games), default=0)

        def place(line: Debt | Payment) -> tuple[bool, int, int]:
            earlier = isinstance(line, Payment) and line.made < since
            return earlier, places[_key(line.debt.payer)], places[_key(line.debt.payee)]

        return sorted([*self.paid, *self.debts], key=place)

    @property
    def ranking(self) -> list[Account]:
        """By the night's result, whatever has been paid."""
        return sorted(self.accounts.values(), key=lambda account: -account.result)

    @property
    def winners(self) -> list[Account]:
        ranking = self.ranking
        return [each for each in ranking if each.result == ranking[0].result > 0]

    def account(self, name: str) -> Account:
        if _key(name) not in self.accounts:
            raise errors.NotOfTheNight
        return self.accounts[_key(name)]

    def balance(self, name: str) -> int:
        return self.account(name).balance if _key(name) in self.accounts else 0

    def debt(self, payer: str, payee: str, coins: int) -> Debt:
        """A payment that need not be a suggested one. Refuses one that cannot be."""
        giver, taker = self.account(payer), self.account(payee)
        if giver is taker:
            raise errors.PaysOneself
        if coins < 1:
            raise errors.BadAmount
        if coins > -giver.balance:
            raise errors.MoreThanOwed(giver.name, max(-giver.balance, 0))
        return Debt(giver.name, taker.name, coins)


def following(
    payments: Iterable[Payment], renames: Mapping[str, str], night: Iterable[Entry]
) -> list[Payment]:
    """After names have changed, from old to new. One that still sits that night keeps its own."""
    seated = {_key(line.name) for game in night if game.summary for line in game.summary.lines}
    moved = {_key(old): new for old, new in renames.items() if _key(old) not in seated}
    return [
        Payment(id, made, Debt(moved.get(_key(payer), payer), moved.get(_key(payee), payee), coins))
        for id, made, (payer, payee, coins) in payments
    ]
