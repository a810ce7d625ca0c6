"""The rows of the Money page: who still owes whom, across nights."""

from collections.abc import Sequence
from dataclasses import dataclass

from ship_tui.application.service import GameService
from ship_tui.ledger.debts import OpenDebt, open_debts
from ship_tui.ledger.errors import TabChanged
from ship_tui.ledger.tab import Debt, Payment
from ship_tui.text import money, season
from ship_tui.ui.models.payment_steps import PaymentSteps


@dataclass
class DebtRow:
    line: OpenDebt
    payments: Sequence[Payment] = ()
    """What was recorded for the row, whether it still counts or not."""
    is_open: bool = False
    is_paid: bool = False
    is_part: bool = False

    @property
    def debt(self) -> Debt:
        return self.line.debt

    @property
    def detail(self) -> str:
        # The dates stay after a tick, so that the rows below do not move.
        return "" if self.is_part else season.dates(self.line)

    def words(self, debt: Debt) -> str:
        """Word the row with the names in `debt`, which may be shortened."""
        if self.is_open:
            return season.to_pay(debt, self.line.currency)
        paid = season.paid(debt, self.line.currency)
        if self.payments:
            return paid if self.is_paid else money.taken_back(paid)
        return money.nothing_to_pay(debt)

    @property
    def can_tick(self) -> bool:
        return self.is_open or bool(self.payments)


class DebtChecklist:
    """The checklist only appends rows, so none moves. A change may raise `Refused`."""

    def __init__(self, service: GameService) -> None:
        self._service = service
        self.steps = PaymentSteps(service.payments)
        self.rows: list[DebtRow] = []
        self.read_again()

    def toggle(self, row: DebtRow) -> None:
        if row.payments:
            self.steps.set_paid(row.payments, not row.is_paid)
        elif row.is_open:
            row.payments = self._service.payments.pay_across([row.line])
            self.steps.recorded(row.payments)
        else:
            raise TabChanged

    def give(self, row: DebtRow, amount: str) -> None:
        """Record a part of a line, which leaves the remainder in that line's row."""
        payments = self._service.payments.pay_across([row.line], amount)
        self.steps.recorded(payments)
        cash = sum(each.debt.coins for each in payments if not each.is_set_off)
        if cash == row.debt.coins:
            row.payments = payments
        else:
            part = row.line._replace(debt=row.debt._replace(coins=cash))
            self.rows.append(DebtRow(part, payments, is_part=True))

    def read_again(self) -> None:
        """Bring every row up to date with the stored tabs."""
        history = self._service.history
        tabs = history.open_tabs()
        self.damage = next(filter(None, map(money.damage, tabs)), "")
        self.lines = open_debts(tabs)
        lines = {line.key: line for line in self.lines}
        # A row that was open keeps its line, before a payment that was taken back can have it.
        for row in sorted(self.rows, key=lambda row: not row.is_open):
            nights = (part.night for part in row.line.parts)
            row.is_paid = bool(row.payments) and history.still_count(row.payments, nights)
            line = lines.get(row.line.key)
            keeps_line = row.is_open or not row.payments or line == row.line
            row.is_open = bool(line and keeps_line and not row.is_paid)
            if line and row.is_open and lines.pop(line.key) != row.line:
                row.line, row.payments, row.is_part = line, (), False
        self.rows += [DebtRow(line, is_open=True) for line in lines.values()]
