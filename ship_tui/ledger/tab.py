"""A night's tab, which works out who pays whom from the night's games and payments."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, cached_property
from typing import NamedTuple

from ship_tui.game.money import Money
from ship_tui.game.names import name_key
from ship_tui.ledger import errors
from ship_tui.summary import Entry, Summary

# A long night has thousands of names to match, and few that differ.
_key = cache(name_key)

Pair = tuple[str, str]
"""The `name_key` of a payer and of a payee."""


class Debt(NamedTuple):
    """Coins that go from one person to another."""

    payer: str
    payee: str
    coins: Money

    @property
    def pair(self) -> Pair:
        return _key(self.payer), _key(self.payee)

    def concerns(self, name: str) -> bool:
        return _key(name) in self.pair


class Payment(NamedTuple):
    id: str
    made: float
    """The time, which is the same for payments recorded together."""
    debt: Debt
    voided: float | None = None
    """When it was taken back, or None."""
    leave: str | None = None
    """The id of the `Leave` that it was recorded with, if any."""
    instead_of: Sequence[str] = ()
    """The ids of the payments between the same two people that were void when it was made."""
    bundle: str | None = None
    """The id that the parts of a set-off, and its payment, share across their nights."""
    is_set_off: bool = False
    lapsed: bool = False
    """Whether it is part of a set-off whose halves no longer match."""


class Departure(NamedTuple):
    """One occasion on which someone went home from a seat."""

    game: str
    player: int
    left: bool
    """Whether they left the table. If not, a later game began without them."""
    step: int
    """How often they had left, or if they did not, how far the game had come."""

    @classmethod
    def latest(cls, game: str, summary: Summary, player: int, left: bool) -> "Departure":
        if left:
            return cls(game, player, left, summary.departures.count(player))
        turns = sum(len(line.scores) for line in summary.lines)
        return cls(game, player, left, turns + len(summary.departures))


class LeaverLines(NamedTuple):
    """The lines that someone went home with, whether they were paid by then or not."""

    departure: Departure
    lines: Sequence[Debt]
    id: str = ""
    stood: bool = True
    """Whether these lines applied before the latest change."""


class Account(NamedTuple):
    """One person's night."""

    name: str
    games: tuple[Money | None, ...]
    """Their coins from each game, or None for one that they did not sit in."""
    paid: Money
    """What they have paid, less what they have been paid."""
    set_off: Money = 0
    """The same for debts that were set off against another night's."""

    @property
    def result(self) -> Money:
        return sum(filter(None, self.games))

    @property
    def balance(self) -> Money:
        """What they are still owed. It is negative if they owe."""
        return self.result + self.paid + self.set_off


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


@dataclass(frozen=True)
class Tab:
    night: float
    entries: Sequence[Entry] = ()
    """The night's ante games, the earliest first."""
    recorded: Sequence[Payment] = ()
    """Every payment, void or not, the earliest first."""
    told: Sequence[LeaverLines] = ()
    """The stored lines of leavers, the earliest first."""
    unreadable: int = 0
    """How many more payments are stored, but damaged."""
    whole: bool = True
    """Whether the database could be read."""
    after_loss: bool = False
    """Whether stored data has been lost since the night began."""
    others_open: bool = False
    """Whether another night has debts. It is set only if this one has none."""
    currency: str = ""

    @cached_property
    def games(self) -> list[Entry]:
        """The games that count, which are those with a score."""
        return [entry for entry in self.entries if entry.coins]

    @cached_property
    def payments(self) -> list[Payment]:
        """The payments that count, with the names as they are spelt now."""
        return [
            each._replace(debt=self._line(each.debt.pair, each.debt.coins))
            for each in self._counted
        ]

    @cached_property
    def accounts(self) -> dict[str, Account]:
        """The accounts by `name_key`, in order of first seating, with the latest spelling."""
        coins = [game.coins for game in self.games]
        games = list(map(_by_person, coins))
        names = {_key(name): name for game in coins for name in game}
        given = defaultdict[tuple[str, bool], Money](int)
        for each in self._counted:
            payer, payee, amount = each.debt
            for name, n in (payer, amount), (payee, -amount):
                names.setdefault(_key(name), name)
                given[_key(name), each.is_set_off] += n
        return {
            key: Account(
                name, tuple(g.get(key) for g in games), given[key, False], given[key, True]
            )
            for key, name in names.items()
        }

    @cached_property
    def debts(self) -> list[Debt]:
        """The open lines: those that leavers went home with, and the rest worked out afresh."""
        lines = {pair: n for own in self._standing.values() for pair, n in own.items()}
        balances = {key: account.balance for key, account in self.accounts.items()}
        for (payer, payee), coins in lines.items():
            balances[payer] += coins
            balances[payee] -= coins
        lines |= {(payer, payee): coins for payer, payee, coins in who_pays_whom(balances)}
        return sorted((self._line(pair, n) for pair, n in lines.items()), key=self.place)

    @cached_property
    def gone_home(self) -> dict[Departure, str]:
        """Those who have left their last game, or have no seat in a later one, by `name_key`."""
        last = {
            _key(line.name): (game, game.summary, line)
            for game in self.games
            if game.summary
            for line in game.summary.lines
        }
        return {
            Departure.latest(game.id, summary, line.player, line.left): key
            for key, (game, summary, line) in last.items()
            if line.left or game is not self.games[-1]
        }

    @property
    def untold(self) -> list[LeaverLines]:
        """New lines for each leaver with no valid ones. The caller stores them."""
        lines = [*self.debts, *(self._line(pair, n) for pair, n in self._paid.items())]
        return [
            LeaverLines(departure, [line for line in lines if key in line.pair])
            for departure, key in self.gone_home.items()
            if key not in self._standing
        ]

    @property
    def verdicts(self) -> Iterator[tuple[LeaverLines, bool]]:
        """Pair stored lines with True if they apply, or False if another leaver's won."""
        for key, possible in self._possible.items():
            for told, lines in possible:
                yield told, (stands := lines == self._standing.get(key))
                if stands:
                    break

    @property
    def in_hundredths(self) -> bool:
        return any(isinstance(each.balance, Decimal) for each in self.accounts.values())

    @property
    def ranking(self) -> list[Account]:
        """The accounts by the night's result, whatever has been paid."""
        return sorted(self.accounts.values(), key=lambda account: -account.result)

    @property
    def winners(self) -> list[Account]:
        ranking = self.ranking
        return [each for each in ranking if each.result == ranking[0].result > 0]

    def place(self, line: Debt) -> tuple[int, ...]:
        """Return a key that sorts lines by when their payer and their payee first sat down."""
        return tuple(self._places[key] for key in line.pair)

    def account(self, name: str) -> Account:
        """Find an account by name. Raises `UnknownName`."""
        if _key(name) not in self.accounts:
            raise errors.UnknownName(name)
        return self.accounts[_key(name)]

    def owed_by(self, name: str) -> Money:
        return sum(line.coins for line in self.debts if line.pair[0] == _key(name))

    def void_between(self, debt: Debt) -> list[str]:
        """List the ids of the void payments between those two people, in either direction."""
        people = set(debt.pair)
        return [each.id for each in self.recorded if each.voided and set(each.debt.pair) == people]

    @cached_property
    def _counted(self) -> list[Payment]:
        """A payment between two spellings that have been merged counts for nothing."""
        standing = (each for each in self.recorded if not (each.voided or each.lapsed))
        return [each for each in standing if len(set(each.debt.pair)) > 1]

    @cached_property
    def _paid(self) -> dict[Pair, Money]:
        return _by_pair(each.debt for each in self._counted)

    @cached_property
    def _places(self) -> dict[str, int]:
        return {key: place for place, key in enumerate(self.accounts)}

    @cached_property
    def _possible(self) -> dict[str, list[tuple[LeaverLines, dict[Pair, Money]]]]:
        """Each leaver's stored lines that still add up, with what is left to pay."""
        possible: dict[str, list[tuple[LeaverLines, dict[Pair, Money]]]] = {}
        for told in self.told:
            if key := self.gone_home.get(told.departure):
                left = _by_pair(told.lines)
                for pair, n in self._paid.items():
                    left[pair] -= n if key in pair else 0
                lines = {pair: n for pair, n in left.items() if n and len(set(pair)) > 1}
                if self._add_up(key, lines):
                    possible.setdefault(key, []).append((told, lines))
        return possible

    @cached_property
    def _standing(self) -> dict[str, dict[Pair, Money]]:
        """Each leaver's open lines. The earliest are taken, so that an undo brings them back.

        Where two leavers' lines disagree, those that have stood all along are kept.
        """
        standing: dict[str, dict[Pair, Money]] = {}
        for key, possible in sorted(self._possible.items(), key=lambda own: not own[1][0][0].stood):
            if agreed := [lines for _, lines in possible if _agree(key, lines, standing)]:
                standing[key] = agreed[0]
        return standing

    def _add_up(self, key: str, lines: dict[Pair, Money]) -> bool:
        """Whether the lines still match the leaver's result and payments."""
        possible = all(
            n > 0 and key in pair and self.accounts.keys() >= set(pair) for pair, n in lines.items()
        )
        net = sum(-n if payer == key else n for (payer, _), n in lines.items())
        return possible and net == self.accounts[key].balance

    def _line(self, pair: Pair, coins: Money) -> Debt:
        return Debt(self.accounts[pair[0]].name, self.accounts[pair[1]].name, coins)


def _by_person(coins: Mapping[str, Money]) -> dict[str, Money]:
    """An old game may have two spellings of one person."""
    sums = defaultdict[str, Money](int)
    for name, n in coins.items():
        sums[_key(name)] += n
    return sums


def _by_pair(debts: Iterable[Debt]) -> dict[Pair, Money]:
    sums = defaultdict[Pair, Money](int)
    for debt in debts:
        sums[debt.pair] += debt.coins
    return sums


def _agree(key: str, lines: dict[Pair, Money], others: dict[str, dict[Pair, Money]]) -> bool:
    """Two leavers must have been told the same about what passes between them."""
    return all(
        lines.get(pair) == theirs.get(pair)
        for other, theirs in others.items()
        for pair in ((key, other), (other, key))
    )
