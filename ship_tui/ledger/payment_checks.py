"""Checks that a payment can be made or restored. Each check raises `Refused` if it cannot."""

from collections.abc import Iterable
from decimal import Decimal

from ship_tui.game.money import HUNDREDTH, Money
from ship_tui.ledger import errors
from ship_tui.ledger.tab import Debt, Tab


def check_amount(coins: Money, owed: Money, payer: str, in_hundredths: bool) -> Money:
    """Return the amount in the unit of its tab, if the payer owes that much."""
    if coins <= 0 or (coins % 1 and not in_hundredths):
        raise errors.BadAmount(in_hundredths)
    coins = Decimal(coins).quantize(HUNDREDTH) if in_hundredths else int(coins)
    if coins > owed:
        raise errors.MoreThanOwed(payer, owed)
    return coins


def check_payment(tab: Tab, payer: str, payee: str, coins: Money) -> Debt:
    """Return a payment that need not be a suggested one, with the names as the tab spells them."""
    giver, taker = tab.account(payer), tab.account(payee)
    if giver is taker:
        raise errors.PaysOneself
    coins = check_amount(coins, tab.owed_by(payer), giver.name, tab.in_hundredths)
    return Debt(giver.name, taker.name, coins)


def check_open(tab: Tab, debts: Iterable[Debt]) -> None:
    """Each debt must still be a line of the tab."""
    if not set(debts) <= set(tab.debts):
        raise errors.TabChanged


def check_unchanged(shown: Tab, now: Tab) -> None:
    """No payment may have been recorded or taken back since the tab was shown."""
    if {each.id for each in now.payments} != {each.id for each in shown.payments}:
        raise errors.TabChanged


def check_restore(tab: Tab, ids: Iterable[str]) -> None:
    """The payments must be void, and must not have been repeated."""
    void = {each.id: each for each in tab.recorded if each.voided}
    for id in ids:
        if id not in void:
            raise errors.TabChanged
        for other in tab.payments:
            if id in other.instead_of or other.id in void[id].instead_of:
                raise errors.PaidSince(*void[id].debt[:2])
