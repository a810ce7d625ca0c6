"""Records payments, takes them back and restores them. Each is saved before it is shown."""

import sqlite3
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from ship_tui.application.history import History
from ship_tui.application.session import Session
from ship_tui.game import InvalidSetup, Leave, State
from ship_tui.ledger import errors
from ship_tui.ledger.tab import Debt, Payment, Tab
from ship_tui.storage.errors import StorageFault
from ship_tui.text.numbers import read_number

_AMOUNTS = range(10**20)

T = TypeVar("T")


def as_typed(tab: Tab, payer: str, payee: str, amount: str) -> Debt:
    """Parse and check a payment. Raises `Refused`."""
    try:
        return tab.debt(payer, payee, read_number(amount, _AMOUNTS))
    except InvalidSetup:
        raise errors.BadAmount from None


class Offer(NamedTuple):
    """The debts that were shown for payment: everyone's, or one person's."""

    tab: Tab
    whose: str | None = None
    leave: str | None = None
    """The id of the `Leave` whose undo voids these payments, if any."""

    @property
    def debts(self) -> list[Debt]:
        return [debt for debt in self.tab.debts if not self.whose or debt.concerns(self.whose)]


class PaymentService:
    """Changes payments. Each method raises `Refused` if the tab is not as shown."""

    def __init__(self, history: History, save: Callable[[], None]) -> None:
        """`save` retries the games that failed to save."""
        self._history, self._tabs = history, history.logbook.tabs
        self._save = save

    def pay_off(self, session: Session, after: State, player: int) -> Offer | None:
        """Return a leaver's lines. If their going ends the game, all settle up together."""
        if not (night := session.tab_night) or after.winners:
            return None
        tab = self._history.tab(night, (session, after))
        offer = Offer(tab, after.name(player), session.recorder.leave_id(after))
        return offer if offer.debts else None

    def leave_paid(self, session: Session, leave: Leave, offer: Offer) -> None:
        """Make the move and record the leaver's lines, as one action."""
        self._save_games(offer.tab)
        session.change_table(leave, lambda connection: self._pay(connection, offer, offer.debts))

    def pay(self, offer: Offer, debts: Sequence[Debt] = ()) -> list[Payment]:
        """Record some of the offer's lines, or else all of them."""
        return self._write(offer.tab, lambda db: self._pay(db, offer, debts or offer.debts))

    def give(self, shown: Tab, payer: str, payee: str, amount: str) -> list[Payment]:
        """Record part of a line, or a payment that was not suggested. The `amount` is as typed."""

        def record(connection: sqlite3.Connection) -> list[Payment]:
            now = self._unchanged(shown)
            return self._tabs.record(connection, now, [as_typed(now, payer, payee, amount)], None)

        return self._write(shown, record)

    def take_back(self, shown: Tab, payments: Sequence[Payment]) -> None:
        def void(connection: sqlite3.Connection) -> None:
            now = self._tabs.read(shown.night)
            if not _ids(payments) <= _ids(now.payments):
                raise errors.TabChanged
            self._tabs.set_void(connection, now, _ids(payments), True)

        self._write(shown, void)

    def restore(self, shown: Tab, payments: Sequence[Payment]) -> None:
        def restore(connection: sqlite3.Connection) -> None:
            now = self._tabs.read(shown.night)
            now.check_restore(_ids(payments))
            self._tabs.set_void(connection, now, _ids(payments), False)

        self._write(shown, restore)

    def _pay(
        self, connection: sqlite3.Connection, offer: Offer, debts: Sequence[Debt]
    ) -> list[Payment]:
        now = self._unchanged(offer.tab)
        if not set(debts) <= set(now.debts):
            raise errors.TabChanged
        return self._tabs.record(connection, now, debts, offer.leave)

    def _unchanged(self, shown: Tab) -> Tab:
        """Read the tab inside the transaction, or two windows could record the same payment."""
        now = self._tabs.read(shown.night)
        if _ids(now.payments) != _ids(shown.payments):
            raise errors.TabChanged
        return now

    def _save_games(self, tab: Tab) -> None:
        self._save()
        for session in self._history.not_saved():
            if session.saved.night == tab.night:
                raise errors.NotStored from session.fault

    def _write(self, tab: Tab, work: Callable[[sqlite3.Connection], T]) -> T:
        self._save_games(tab)
        try:
            return self._history.logbook.database.write(work)
        except StorageFault as fault:
            raise errors.NotStored from fault


def _ids(payments: Iterable[Payment]) -> set[str]:
    return {each.id for each in payments}
