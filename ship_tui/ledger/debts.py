"""Adds up the open lines of many nights, and sets off those that go opposite ways."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from ship_tui.game.money import Money
from ship_tui.ledger.payment_checks import check_amount
from ship_tui.ledger.tab import Debt, Tab


class Part(NamedTuple):
    """One night's line, or so much of it as is being settled."""

    night: float
    debt: Debt
    is_set_off: bool = False


class OpenDebt(NamedTuple):
    """All that is open between two people in one currency. Equal debts leave 0 to pay."""

    debt: Debt
    currency: str
    parts: Sequence[Part]
    """The oldest first."""

    @property
    def key(self) -> tuple[frozenset[str], str]:
        """What stays the same while the amount changes."""
        return frozenset(self.debt.pair), self.currency.casefold()

    @property
    def in_hundredths(self) -> bool:
        return isinstance(self.debt.coins, Decimal)

    def settled_by(self, amount: Money | None = None) -> Iterator[Part]:
        """Divide a payment, or else the whole debt, among the nights. Raises `Refused`.

        What goes the other way is set off first, and the oldest lines are settled first.
        """
        cash = self.debt.coins
        if amount is not None:
            cash = check_amount(amount, cash, self.debt.payer, self.in_hundredths)
        opposite = [part for part in self.parts if part.debt.pair != self.debt.pair]
        yield from (part._replace(is_set_off=True) for part in opposite)
        left = {True: sum(part.debt.coins for part in opposite), False: cash}
        for night, debt, _ in (part for part in self.parts if part not in opposite):
            owed = debt.coins
            for is_set_off in left:
                if coins := min(owed, left[is_set_off]):
                    owed -= coins
                    left[is_set_off] -= coins
                    yield Part(night, debt._replace(coins=coins), is_set_off)


def open_debts(tabs: Iterable[Tab]) -> list[OpenDebt]:
    """Return a line for each two people and currency, by name, with their latest spellings."""
    found: dict[tuple[frozenset[str], str], tuple[str, list[Part]]] = {}
    for tab in sorted(tabs, key=lambda tab: tab.night):
        for debt in tab.debts:
            key = frozenset(debt.pair), tab.currency.casefold()
            found.setdefault(key, (tab.currency, []))[1].append(Part(tab.night, debt))
    lines = [OpenDebt(_net(parts), currency, parts) for currency, parts in found.values()]
    return sorted(lines, key=lambda line: (line.debt.pair, line.currency))


def _net(parts: Sequence[Part]) -> Debt:
    latest = parts[-1].debt
    coins = sum(debt.coins if debt.pair == latest.pair else -debt.coins for _, debt, _ in parts)
    return latest._replace(coins=coins) if coins >= 0 else Debt(latest.payee, latest.payer, -coins)
