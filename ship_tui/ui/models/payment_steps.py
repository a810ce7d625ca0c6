"""What has been paid or taken back since a screen was opened, for undo and redo."""

from collections.abc import Sequence
from typing import NamedTuple

from ship_tui.application.payments import PaymentService
from ship_tui.ledger.tab import Payment


class Step(NamedTuple):
    payments: Sequence[Payment]
    paid: bool
    """Whether the step made them count, or made them void."""


class PaymentSteps:
    """Each change may raise `Refused`."""

    def __init__(self, payments: PaymentService) -> None:
        self._payments = payments
        self.done: list[Step] = []
        self.undone: list[Step] = []

    def recorded(self, payments: Sequence[Payment]) -> None:
        self._add(Step(payments, True))

    def set_paid(self, payments: Sequence[Payment], paid: bool) -> None:
        self._store(payments, paid)
        self._add(Step(payments, paid))

    def undo(self) -> None:
        payments, paid = self.done[-1]
        self._store(payments, not paid)
        self.undone.append(self.done.pop())

    def redo(self) -> None:
        self._store(*self.undone[-1])
        self.done.append(self.undone.pop())

    def _store(self, payments: Sequence[Payment], paid: bool) -> None:
        (self._payments.restore if paid else self._payments.take_back)(payments)

    def _add(self, step: Step) -> None:
        self.done.append(step)
        self.undone.clear()
