"""Records payments, takes them back and restores them. Each is saved before it is shown."""

import sqlite3
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from ship_tui.application.history import History
from ship_tui.application.session import Session
from ship_tui.game import Leave, State
from ship_tui.game.money import Money, same_currency
from ship_tui.ledger import errors
from ship_tui.ledger.debts import OpenDebt, Part
from ship_tui.ledger.payment_checks import check_open, check_payment, check_unchanged
from ship_tui.ledger.tab import Debt, Payment, Tab
from ship_tui.storage.currencies import relabel
from ship_tui.storage.errors import StorageFault
from ship_tui.text.numbers import read_amount

T = TypeVar("T")


def as_typed(tab: Tab, payer: str, payee: str, amount: str) -> Debt:
    """Parse and check a payment. Raises `Refused`."""
    return check_payment(tab, payer, payee, typed_amount(amount, tab))


def typed_amount(typed: str, owed: Tab | OpenDebt) -> Money:
    """Parse an amount, which may name its currency. Raises `Refused`."""
    try:
        coins, label = read_amount(typed)
    except ValueError:
        raise errors.BadAmount(owed.in_hundredths) from None
    if label and owed.currency and not same_currency(label, owed.currency):
        raise errors.OtherCurrency(owed.currency)
    return coins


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
        self._save_games([offer.tab.night])
        session.change_table(leave, lambda connection: self._pay(connection, offer, offer.debts))

    def pay(self, offer: Offer, debts: Sequence[Debt] = ()) -> list[Payment]:
        """Record some of the offer's lines, or else all of them."""
        return self._write([offer.tab.night], lambda db: self._pay(db, offer, debts or offer.debts))

    def give(self, shown: Tab, payer: str, payee: str, amount: str) -> list[Payment]:
        """Record part of a line, or a payment that was not suggested. The `amount` is as typed."""

        def record(connection: sqlite3.Connection) -> list[Payment]:
            now = self._unchanged(shown)
            part = Part(now.night, as_typed(now, payer, payee, amount))
            return self._tabs.record(connection, [now], [part])

        return self._write([shown.night], record)

    def pay_across(self, lines: Sequence[OpenDebt], amount: str | None = None) -> list[Payment]:
        """Settle lines that cover several nights. With an `amount`, that much of the one line."""

        def record(connection: sqlite3.Connection) -> list[Payment]:
            payments = []
            for line in lines:
                tabs = list(self._tabs.read_each(part.night for part in line.parts))
                for tab, part in zip(tabs, line.parts, strict=True):
                    check_open(tab, [part.debt])
                    if not same_currency(tab.currency, line.currency):
                        raise errors.TabChanged
                coins = None if amount is None else typed_amount(amount, line)
                parts = list(line.settled_by(coins))
                covered = {
                    tab.night: tab for tab in tabs if any(p.night == tab.night for p in parts)
                }
                payments += self._tabs.record(connection, covered.values(), parts)
            return payments

        return self._write([part.night for line in lines for part in line.parts], record)

    def take_back(self, payments: Sequence[Payment]) -> None:
        """Make payments void. A set-off goes whole, in all of its nights."""
        self._write([], lambda db: self._tabs.set_void(db, _ids(payments), True))

    def restore(self, payments: Sequence[Payment]) -> None:
        self._write([], lambda db: self._tabs.set_void(db, _ids(payments), False))

    def relabel(self, night: float, currency: str) -> None:
        """Give a night another currency. No amount is converted."""

        def store(connection: sqlite3.Connection) -> None:
            relabel(connection, night, currency)
            self._tabs.update(connection, night)

        self._write([night], store)

    def _pay(
        self, connection: sqlite3.Connection, offer: Offer, debts: Sequence[Debt]
    ) -> list[Payment]:
        now = self._unchanged(offer.tab)
        check_open(now, debts)
        return self._tabs.record(
            connection, [now], [Part(now.night, d) for d in debts], offer.leave
        )

    def _unchanged(self, shown: Tab) -> Tab:
        """Read the tab inside the transaction, or two windows could record the same payment."""
        now = self._tabs.read(shown.night)
        check_unchanged(shown, now)
        return now

    def _save_games(self, nights: Sequence[float]) -> None:
        self._save()
        for session in self._history.not_saved():
            if session.saved.night in nights:
                raise errors.NotStored from session.fault

    def _write(self, nights: Sequence[float], work: Callable[[sqlite3.Connection], T]) -> T:
        self._save_games(nights)
        try:
            return self._history.logbook.database.write(work)
        except StorageFault as fault:
            raise errors.NotStored from fault


def _ids(payments: Iterable[Payment]) -> set[str]:
    return {each.id for each in payments}
