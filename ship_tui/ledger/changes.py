"""All that a person can do to the books. Each function raises `Refused`, and stores nothing."""

import os
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from ship_tui.game.money import HUNDREDTH, Money, same_currency
from ship_tui.ledger import errors
from ship_tui.ledger.books import Books
from ship_tui.ledger.tab import Combining, Debt, Payment, Tab


class Relabelling(NamedTuple):
    tab_ids: frozenset[str]
    old: str
    new: str


class Change(NamedTuple):
    """One action, on the tabs that have those ids."""

    tab_ids: frozenset[str]
    paid: Sequence[Payment] = ()
    voided: Sequence[Payment] = ()
    combined: Sequence[Combining] = ()
    separated: Sequence[Combining] = ()
    relabelled: Relabelling | None = None
    versions: list[object] | None = None
    """For an undo or a redo, how the tabs were when it became possible."""

    @property
    def does_anything(self) -> bool:
        return any((self.paid, self.voided, self.combined, self.separated, self.relabelled))


class Offer(NamedTuple):
    """A tab as it was shown, and payments to record on it."""

    tab: Tab
    debts: Sequence[Debt]
    leave: str | None = None
    """The id of the `Leave` whose undo voids these payments, if any."""
    suggested: bool = True
    """Whether the debts were shown as lines, and so must still be."""


def any_amount(tab: Tab, payer: str, payee: str, coins: Money) -> Offer:
    """Any two people on a tab can pay each other any amount."""
    giver, taker = tab.account(payer), tab.account(payee)
    if giver is taker:
        raise errors.PaysOneself
    if coins <= 0 or (coins % 1 and not tab.takes_decimals):
        raise errors.BadAmount(tab.takes_decimals)
    coins = Decimal(coins).quantize(HUNDREDTH) if coins % 1 else tab.as_written(int(coins))
    return Offer(tab, [Debt(giver.name, taker.name, coins)], suggested=False)


def pay(books: Books, offers: Iterable[Offer], now: float) -> Change:
    """Record exactly what was shown. Tabs that were shown as one are combined."""
    ids, paid, combined = set[str](), list[Payment](), list[Combining]()
    for shown, debts, leave, suggested in offers:
        tab = _unchanged(books, shown)
        if suggested and not set(debts) <= set(tab.debts):
            raise errors.TabChanged
        new = [Combining(_new_id(), tab.ids)] if tab.is_proposed else []
        combining = next((each.id for each in reversed([*tab.combinings, *new])), None)
        for payer, payee, coins in debts:
            people = (tab.seating.person(tab.account(name).name) for name in (payer, payee))
            row = _new_id(), max(tab.ids), now, next(people), next(people), coins, tab.currency
            paid.append(Payment(*row, combining, leave))
        ids, combined = ids | tab.ids, combined + new
    return Change(frozenset(ids), paid=paid, combined=combined)


def void(payments: Collection[Payment]) -> Change:
    return Change(frozenset(each.tab_id for each in payments), voided=list(payments))


def separate(books: Books, shown: Tab) -> Change:
    if not (tab := _unchanged(books, shown)).combinings or tab.is_proposed:
        raise errors.NotCombined
    return Change(tab.ids, separated=tab.combinings[-1:])


def joined_by_relabelling(books: Books, tab: Tab, currency: str) -> list[Tab]:
    """Return the other tabs that this one's nights have in that currency."""
    return [
        other
        for other in books.tabs
        if other.ids != tab.ids
        and same_currency(other.currency, currency)
        and not same_currency(tab.currency, currency)
        and not set(other.nights).isdisjoint(tab.nights)
    ]


def relabel(books: Books, shown: Tab, currency: str, joining: Sequence[Tab]) -> Change:
    """Give a whole tab another currency, and combine it with the tabs that were shown."""
    tab = _unchanged(books, shown)
    others = [each.ids for each in joined_by_relabelling(books, tab, currency)]
    if others != [each.ids for each in joining]:
        raise errors.TabChanged
    ids, labels = tab.ids.union(*others), Relabelling(tab.ids, tab.currency, currency)
    return Change(ids, combined=[Combining(_new_id(), ids)] if others else (), relabelled=labels)


def apply(books: Books, change: Change) -> tuple[Books, Change]:
    """Return the books after a change, and the change that would take it back."""
    if change.versions is not None and change.versions != _versions(books, change):
        raise errors.TabChanged
    payments = {each.id: each for each in books.payments}
    for each in change.voided:
        if each.id not in payments or payments[each.id].void:
            raise errors.TabChanged
        payments[each.id] = payments[each.id]._replace(void=True)
    for each in change.paid:
        if each.void and each.id not in payments:
            # It has been erased with its tab's last game.
            raise errors.TabChanged
        payments[each.id] = payments.get(each.id, each)._replace(void=False)
    for combining in change.separated:
        if combining.id not in (c.id for c in books.tab(min(combining.tab_ids)).combinings[-1:]):
            raise errors.TabChanged
        if any(each.combining == combining.id and not each.void for each in payments.values()):
            raise errors.PaidSinceCombining
    gone = {each.id for each in change.separated}
    combinings = [*(each for each in books.combinings if each.id not in gone), *change.combined]
    after = replace(books, payments=list(payments.values()), combinings=combinings)
    if change.relabelled:
        after = _relabelled(after, change.relabelled)
    for tab in after.tabs if change.combined or change.relabelled else ():
        if not all(same_currency(game.currency, tab.currency) for game in tab.entries):
            raise errors.DifferentCurrencies
    return after, _opposite(change, books, after)


def _relabelled(books: Books, labels: Relabelling) -> Books:
    ids, _old, new = labels
    return replace(
        books,
        games=[g._replace(currency=new) if g.tab_id in ids else g for g in books.games],
        payments=[p._replace(currency=new) if p.tab_id in ids else p for p in books.payments],
    )


def _opposite(change: Change, before: Books, after: Books) -> Change:
    """Its payments have their people's present names, so that they can be told of."""
    now = {p.id: p for books in (before, after) for tab in books.tabs for p in tab.payments}
    labels = change.relabelled
    return Change(
        change.tab_ids,
        paid=[now.get(each.id, each)._replace(void=True) for each in change.voided],
        voided=[now.get(each.id, each) for each in change.paid],
        combined=change.separated,
        separated=change.combined,
        relabelled=labels and Relabelling(labels.tab_ids, labels.new, labels.old),
        versions=_versions(after, change),
    )


def _versions(books: Books, change: Change) -> list[object]:
    tabs = {tab.ids: tab for tab in map(books.tab, sorted(change.tab_ids))}
    return [tab.version for tab in tabs.values()]


def _unchanged(books: Books, shown: Tab) -> Tab:
    """Return the tab as it is now. This keeps two windows from recording one payment twice."""
    tab = books.together(shown.ids)
    if (tab.version, tab.is_proposed) != (shown.version, shown.is_proposed):
        raise errors.TabChanged
    return tab


def _new_id() -> str:
    return os.urandom(16).hex()
