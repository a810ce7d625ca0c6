"""Paying, and taking a payment back. Only what was shown is done, and it is saved first."""

import os
import sqlite3
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ship_tui.evening.ledger import Ledger
from ship_tui.evening.session import Session
from ship_tui.game import InvalidSetup, State
from ship_tui.reckoning import errors
from ship_tui.reckoning.tab import Debt, Payment, Tab
from ship_tui.storage import payments
from ship_tui.storage.errors import StorageFault
from ship_tui.words.numbers import read_number

_AMOUNTS = range(10**20)


def as_typed(tab: Tab, payer: str, payee: str, amount: str) -> Debt:
    """Refuses a payment that cannot be."""
    try:
        return tab.debt(payer, payee, read_number(amount, _AMOUNTS))
    except InvalidSetup:
        raise errors.BadAmount from None


class Offer(NamedTuple):
    """A tab as it was shown: to everyone, or for one person."""

    tab: Tab
    whose: str | None = None

    @property
    def debts(self) -> list[Debt]:
        return [debt for debt in self.tab.debts if not self.whose or debt.concerns(self.whose)]

    def stands_in(self, now: Tab) -> bool:
        """Play goes on after someone leaves, but what they are owed stays the same."""
        names = [self.whose] if self.whose else [*self.tab.accounts, *now.accounts]
        return all(self.tab.balance(name) == now.balance(name) for name in names)


class Till:
    """Whatever is not done raises `Refused`."""

    def __init__(self, ledger: Ledger, save: Callable[[], None]) -> None:
        """`save` tries again to save the games that could not be."""
        self._ledger = ledger
        self._save = save
        self._recorded: set[str] = set()

    def pay_off(self, session: Session, after: State, player: int) -> Offer | None:
        """What a leaver is offered. If their going ends the game, all settle up together."""
        if not (night := session.tab_night) or after.winners:
            return None
        offer = Offer(self._ledger.tab(night, (session, after)), after.name(player))
        return offer if offer.debts else None

    def pay(self, offer: Offer, debts: Sequence[Debt] = ()) -> list[Payment]:
        """Some of the offer's lines, or else all."""

        def still_owed(now: Tab) -> Sequence[Debt]:
            if not offer.stands_in(now):
                raise errors.TabChanged
            return debts or offer.debts

        return self._record(offer.tab, still_owed)

    def give(self, shown: Tab, payer: str, payee: str, amount: str) -> list[Payment]:
        """Part of a line, or a payment that was not suggested, with its `amount` as typed."""
        return self._record(shown, lambda now: [as_typed(now, payer, payee, amount)])

    def latest(self, tab: Tab, whose: str | None = None) -> list[Payment]:
        """That person's payments that were last recorded, or else this window's."""
        paid = [
            each
            for each in tab.paid
            if (each.debt.concerns(whose) if whose else each.id in self._recorded)
        ]
        return [each for each in paid if each.made == paid[-1].made]

    def take_back(self, night: float, paid: Sequence[Payment]) -> None:
        def remove(connection: sqlite3.Connection, now: Tab) -> None:
            if not _ids(paid) <= _ids(now.payments):
                raise errors.TabChanged
            payments.remove(connection, paid)

        self._write(night, remove)

    def _record(self, shown: Tab, owed: Callable[[Tab], Sequence[Debt]]) -> list[Payment]:
        new: list[Payment] = []

        def store(connection: sqlite3.Connection, now: Tab) -> None:
            # Or two windows could each record the same payment.
            if _ids(now.payments) != _ids(shown.payments):
                raise errors.TabChanged
            made = max([time.time(), *(each.made + 0.001 for each in now.payments)])
            new[:] = (Payment(os.urandom(16).hex(), made, debt) for debt in owed(now))
            payments.store(connection, shown.night, new)

        self._write(shown.night, store)
        self._recorded |= _ids(new)
        return new

    def _write(self, night: float, change: Callable[[sqlite3.Connection, Tab], None]) -> None:
        ledger = self._ledger
        self._save()
        for session in ledger.not_saved():
            if session.page.night == night:
                raise errors.NotStored from session.fault
        try:
            ledger.logbook.database.write(lambda db: change(db, ledger.read_tab(night)))
        except StorageFault as fault:
            raise errors.NotStored from fault


def _ids(paid: Sequence[Payment]) -> set[str]:
    return {each.id for each in paid}
