"""Changes the books, and keeps this window's undo and redo. Each is saved before it is shown."""

import sqlite3
import time
from collections.abc import Callable, Collection, Sequence
from functools import partial

from ship_tui.game.money import same_currency
from ship_tui.ledger import changes, errors
from ship_tui.ledger.books import Books
from ship_tui.ledger.changes import Change, Offer
from ship_tui.ledger.tab import Payment, Tab
from ship_tui.storage import books
from ship_tui.storage.database import Work
from ship_tui.storage.errors import StorageFault
from ship_tui.storage.logbook import Logbook
from ship_tui.text.numbers import read_amount, read_currency

TabIds = Collection[str] | None
"""The tabs that a change needs to read, or None for all."""


def as_typed(tab: Tab, payer: str, payee: str, amount: str) -> Offer:
    """Read a payment of any amount, which may name its currency. Raises `Refused`."""
    try:
        coins, label = read_amount(amount)
        if label and not same_currency(read_currency(label), tab.currency):
            raise errors.OtherCurrency(tab.currency)
    except ValueError:
        raise errors.BadAmount(tab.takes_decimals) from None
    return changes.any_amount(tab, payer, payee, coins)


class PaymentService:
    """Each method raises `Refused`, or returns the change that would take back what it did."""

    def __init__(
        self,
        logbook: Logbook,
        before: Callable[[TabIds], None] = lambda _ids: None,
        after: Callable[[], object] = lambda: None,
    ) -> None:
        """`before` saves the tabs' games or refuses, and `after` hears of each change."""
        self._logbook, self._before, self._after = logbook, before, after
        self.undos: list[Change] = []
        self.redos: list[Change] = []

    def pay(self, *offers: Offer) -> Change:
        """Record the offers' debts, and combine any tabs that they show as one."""
        ids = {id for offer in offers for id in offer.tab.ids}
        return self.done(self._write(ids, partial(changes.pay, offers=offers, now=time.time())))

    def combine(self, *tabs: Tab) -> Change:
        return self.pay(*(Offer(tab, ()) for tab in tabs))

    def separate(self, tab: Tab) -> Change:
        return self.done(self._write(tab.ids, partial(changes.separate, shown=tab)))

    def relabel(self, tab: Tab, currency: str, joining: Sequence[Tab] = ()) -> Change:
        return self.done(
            self._write(None, lambda now: changes.relabel(now, tab, currency, joining))
        )

    def prepare(self, offer: Offer) -> Work[Change]:
        """Return the work that pays, for a move to store in its own transaction."""
        self._before(offer.tab.ids)
        return self.work(offer.tab.ids, partial(changes.pay, offers=[offer], now=time.time()))

    def untick(self, payment: Payment) -> Change:
        return self.done(self._write([payment.tab_id], lambda _now: changes.void([payment])))

    def take_back(self, payments: Sequence[Payment]) -> Change:
        """Void payments as an undo does, whenever they were recorded."""
        change = changes.void(payments)
        return self.undone(self._write(change.tab_ids, lambda _now: change))

    def undo(self) -> Change:
        if not self.undos:
            raise errors.NothingToTakeBack
        self.redos.append(self._step(self.undos))
        return self.redos[-1]

    def redo(self) -> Change:
        if not self.redos:
            raise errors.NothingToPutBack
        return self.done(self._step(self.redos), again=True)

    def done(self, undo: Change, again: bool = False) -> Change:
        """Note an action that has been stored."""
        # Voiding is safe whatever has been paid since, and making a payment count is not.
        self.undos.append(undo if undo.paid else undo._replace(versions=None))
        self.redos = self.redos if again else []
        return undo

    def undone(self, redo: Change) -> Change:
        """Note that payments have been voided, out of their turn among the undos."""
        void = {each.id for each in redo.paid}
        left = (u._replace(voided=[p for p in u.voided if p.id not in void]) for u in self.undos)
        self.undos = [undo for undo in left if undo.does_anything]
        self.redos.append(redo)
        return redo

    def redo_of(self, leave: str) -> Change | None:
        """Return the redo that restores a `Leave`'s payments, if they can be restored."""
        return next((c for c in self.redos if any(p.leave == leave for p in c.paid)), None)

    def forget_redo(self, leave: str) -> None:
        while redo := self.redo_of(leave):
            self.redos.remove(redo)

    def work(self, tab_ids: TabIds, decide: Callable[[Books], Change]) -> Work[Change]:
        """Return the work that decides on a change and stores it, inside one transaction."""

        def store(connection: sqlite3.Connection) -> Change:
            before = self._logbook.books(tab_ids)
            after, opposite = changes.apply(before, decide(before))
            books.write(connection, before, after)
            return opposite

        return store

    def _step(self, steps: list[Change]) -> Change:
        change = steps[-1]
        try:
            opposite = self._write(change.tab_ids, lambda _now: change)
        except errors.TabChanged:
            # It will never be possible, and must not stand in the way of the steps before it.
            steps.pop()
            raise
        steps.pop()
        return opposite

    def _write(self, tab_ids: TabIds, decide: Callable[[Books], Change]) -> Change:
        self._before(tab_ids)
        try:
            opposite = self._logbook.database.write(self.work(tab_ids, decide))
        except StorageFault as fault:
            raise errors.NotStored from fault
        self._after()
        return opposite
