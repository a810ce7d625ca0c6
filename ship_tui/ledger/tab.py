"""A tab, which works out who pays whom from its games and payments."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from ship_tui.game.money import HUNDREDTH, Money
from ship_tui.game.names import name_key
from ship_tui.ledger import errors
from ship_tui.ledger.nights import night_in
from ship_tui.ledger.people import Person, Seating
from ship_tui.summary import Entry


class Debt(NamedTuple):
    """Coins that go from one person to another."""

    payer: str
    payee: str
    coins: Money

    @property
    def pair(self) -> tuple[str, str]:
        return name_key(self.payer), name_key(self.payee)

    def concerns(self, name: str) -> bool:
        return name_key(name) in self.pair


class Payment(NamedTuple):
    """One amount that one person handed to another."""

    id: str
    tab_id: str
    made: float
    """The time, which is the same for payments that were recorded together."""
    payer: Person
    payee: Person
    coins: Money
    currency: str
    combining: str | None = None
    """The id of its tab's latest combining when it was recorded."""
    leave: str | None = None
    """The id of the `Leave` whose undo voids it too."""
    void: bool = False

    @property
    def debt(self) -> Debt:
        return Debt(self.payer.name, self.payee.name, self.coins)


class Combining(NamedTuple):
    """The table has made these tabs one."""

    id: str
    tab_ids: frozenset[str]


class Account(NamedTuple):
    """One person's figures on a tab."""

    name: str
    results: tuple[Money | None, ...]
    """Their coins in each of the tab's `columns`, or None where they did not play."""
    result: Money
    paid: Money
    """What they have paid, less what they have been paid."""

    @property
    def balance(self) -> Money:
        """What they are still owed. It is negative if they owe."""
        return self.result + self.paid


def who_pays_whom(balances: Mapping[str, Money]) -> Iterator[Debt]:
    """Match those who owe with those who are owed, both in the order given.

    That takes fewer lines than there are people, and paying a line or a part changes no other.
    """
    owed = deque((name, balance) for name, balance in balances.items() if balance > 0)
    for payer, balance in balances.items():
        while balance < 0:
            payee, due = owed.popleft()
            yield Debt(payer, payee, min(-balance, due))
            if due > -balance:
                owed.appendleft((payee, due + balance))
            balance += due


def results_of(games: Iterable[Entry]) -> dict[str, Money]:
    """Add up each person's coins by `name_key`, in the order in which they sat down."""
    results = defaultdict[str, Money](int)
    for game in games:
        for name, coins in game.coins.items():
            results[name_key(name)] += coins
    return dict(results)


@dataclass(frozen=True)
class Tab:
    """Games and payments in one currency. Each sequence has the earliest first."""

    ids: frozenset[str] = frozenset()
    """One id, or those of all the tabs that were combined into this one."""
    entries: Sequence[Entry] = ()
    recorded: Sequence[Payment] = ()
    """The payments as they are stored, void or not."""
    combinings: Sequence[Combining] = ()
    is_proposed: bool = False
    """Whether these are still several tabs, which are only shown as one."""
    unreadable: int = 0
    """How many more payments are stored, but damaged."""
    whole: bool = True
    """Whether the database could be read."""
    after_loss: bool = False
    """Whether stored data has been lost since its first night began."""

    @cached_property
    def currency(self) -> str:
        labelled: Sequence[Entry | Payment] = self.entries or self.recorded
        return labelled[0].currency if labelled else ""

    @cached_property
    def nights(self) -> list[date]:
        return sorted(set(map(night_in, self.ids)))

    @cached_property
    def games(self) -> list[Entry]:
        """The games that count, which are those with a score."""
        return [entry for entry in self.entries if entry.coins]

    @cached_property
    def seating(self) -> Seating:
        return Seating(self.entries)

    @cached_property
    def payments(self) -> list[Payment]:
        """The payments that stand, with their people as they are called now."""
        standing = (
            each._replace(payer=self.seating.now(each.payer), payee=self.seating.now(each.payee))
            for each in self.recorded
            if not each.void
        )
        # Between two people who have been merged, a payment counts for nothing.
        return [each for each in standing if len(set(each.debt.pair)) > 1]

    @cached_property
    def columns(self) -> list[list[Entry]]:
        """Each game on its own, or on a tab of several nights, each night's games."""
        if len(self.nights) < 2:
            return [[game] for game in self.games]
        nights = defaultdict[date | None, list[Entry]](list)
        for game in self.games:
            nights[game.night].append(game)
        return list(nights.values())

    @cached_property
    def accounts(self) -> dict[str, Account]:
        """The accounts by `name_key`. The latest night's people come first, as they sat down."""
        columns, paid = list(map(results_of, self.columns)), defaultdict[str, Money](int)
        names = {name_key(name): name for game in self.games for name in game.coins}
        for payer, payee, coins in (each.debt for each in self.payments):
            for name, change in (payer, coins), (payee, -coins):
                names.setdefault(name_key(name), name)
                paid[name_key(name)] += change
        order = [key for each in columns[:: -1 if self.nights[1:] else 1] for key in each]
        accounts = {}
        for key in dict.fromkeys([*order, *paid]):
            results = tuple(self.as_written(each[key]) if key in each else None for each in columns)
            result = sum(filter(None, results))
            accounts[key] = Account(names[key], results, result, self.as_written(paid[key]))
        return accounts

    @cached_property
    def debts(self) -> list[Debt]:
        """The lines, which are suggestions and are never stored."""
        return list(who_pays_whom({each.name: each.balance for each in self.accounts.values()}))

    @cached_property
    def version(self) -> tuple[object, ...]:
        """This differs once a payment, a combining or the currency has changed."""
        standing = {each.id for each in self.recorded if not each.void}
        return standing, {each.id for each in self.combinings}, self.currency.casefold()

    @cached_property
    def in_hundredths(self) -> bool:
        amounts = [n for game in self.games for n in game.tab or ()]
        return Decimal in map(type, [*amounts, *(each.coins for each in self.payments)])

    @property
    def takes_decimals(self) -> bool:
        """Money can be paid in any amount, but a coin cannot be broken."""
        return bool(self.currency) or self.in_hundredths

    @property
    def ranking(self) -> list[Account]:
        """The accounts by result, whatever has been paid."""
        return sorted(self.accounts.values(), key=lambda account: -account.result)

    @property
    def winners(self) -> list[Account]:
        ranking = self.ranking
        return [each for each in ranking if each.result == ranking[0].result > 0]

    def as_written(self, coins: Money) -> Money:
        """If any amount on the tab has decimals, all have."""
        return Decimal(coins).quantize(HUNDREDTH) if self.in_hundredths else coins

    def account(self, name: str) -> Account:
        """Find an account by name. Raises `UnknownName`."""
        if name_key(name) not in self.accounts:
            raise errors.UnknownName(name)
        return self.accounts[name_key(name)]
