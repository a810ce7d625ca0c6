"""The rows of Settle up, and what has been done to them since the screen was opened."""

from dataclasses import dataclass

from ship_tui.application.payments import Offer
from ship_tui.application.service import GameService
from ship_tui.i18n import amount
from ship_tui.ledger.errors import TabChanged
from ship_tui.ledger.tab import Debt, Payment, Tab
from ship_tui.text import money
from ship_tui.ui.models.payment_steps import PaymentSteps


@dataclass
class Row:
    """A row that is neither open nor paid has been taken back, or is no longer owed."""

    debt: Debt
    payment: Payment | None = None
    """A void payment is restored by a tick."""
    is_open: bool = False
    detail: str = ""

    @property
    def is_paid(self) -> bool:
        return self.payment is not None and not (self.payment.voided or self.payment.lapsed)

    @property
    def can_tick(self) -> bool:
        return self.is_open or self.payment is not None

    def words(self, debt: Debt) -> str:
        """Word the row with the names in `debt`, which may be shortened."""
        if self.is_open:
            return money.pays(debt)
        if self.payment:
            paid = money.recorded(self.payment._replace(debt=debt))
            return paid if self.is_paid else money.taken_back(paid)
        return money.nothing_to_pay(debt)


class Checklist:
    """The checklist only appends rows, so none moves. A change may raise `Refused`."""

    def __init__(self, service: GameService, tab: Tab) -> None:
        self._payments, self._history = service.payments, service.history
        self.tab = tab
        self.steps = PaymentSteps(service.payments)
        latest_turn = max((game.played for game in tab.games), default=0)

        def place(row: Row) -> tuple[int, ...]:
            paid_earlier = row.payment is not None and row.payment.made < latest_turn
            return paid_earlier, *tab.place(row.debt)

        rows = [Row(each.debt, each) for each in tab.payments]
        self.rows = sorted(rows + [Row(debt, is_open=True) for debt in tab.debts], key=place)

    def toggle(self, row: Row) -> None:
        if row.payment:
            self.steps.set_paid([row.payment], not row.is_paid)
        elif row.is_open:
            self._pay([row])
        else:
            raise TabChanged

    def pay_all(self) -> None:
        self._pay([row for row in self.rows if row.is_open])

    def give(self, debt: Debt) -> None:
        """Record any amount. A part of a line leaves the remainder in that line's row."""
        if whole := [row for row in self.rows if row.is_open and row.debt == debt]:
            self._pay(whole)
        else:
            self.steps.recorded(self._payments.give(self.tab, *debt[:2], amount(debt.coins)))

    def read_again(self) -> None:
        """Bring every row up to date with the stored tab."""
        if not (tab := self._history.tab(self.tab.night)).whole:
            return
        self.tab = tab
        recorded = {each.id: each for each in (*tab.recorded, *tab.payments)}
        lines = {debt.pair: debt for debt in tab.debts}
        # A row that was open keeps its line, before a payment that was taken back can have it.
        for row in sorted(self.rows, key=lambda row: not row.is_open):
            if row.payment:
                row.payment = recorded.pop(row.payment.id, None)
                row.debt = row.payment.debt if row.payment else row.debt
            line = lines.get(row.debt.pair)
            keeps_line = row.is_open or not row.payment or line == row.debt
            row.is_open = bool(line and keeps_line and not row.is_paid)
            if line and row.is_open and lines.pop(line.pair) != row.debt:
                row.debt, row.payment = line, None
        self.rows += [Row(each.debt, each) for each in tab.payments if each.id in recorded]
        self.rows += [Row(debt, is_open=True) for debt in lines.values()]

    def _pay(self, rows: list[Row]) -> None:
        payments = self._payments.pay(Offer(self.tab), [row.debt for row in rows])
        for row, payment in zip(rows, payments, strict=True):
            row.payment = payment
        self.steps.recorded(payments)
