"""Who pays whom, as lines to tick."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual.content import Content
from textual.widgets import OptionList

from ship_tui.i18n import _
from ship_tui.ledger.tab import Debt, Payment, Tab
from ship_tui.text import money
from ship_tui.ui.art.text import fit, width_of
from ship_tui.ui.widgets.buttons import as_a_row


@dataclass
class Row:
    """A row that is neither open nor paid has been taken back, or is no longer a line."""

    debt: Debt
    payment: Payment | None = None
    is_open: bool = False
    was_paid: bool = False

    def words(self, debt: Debt) -> str:
        """Word the row with the names in `debt`, which may be shortened."""
        if self.payment:
            return money.paid(*debt)
        if self.was_paid:
            return f"{money.paid(*debt)}, " + _("taken back")
        return money.pays(debt) if self.is_open else money.nothing_to_pay(debt)


def rows_for(tab: Tab, before: list[Row]) -> list[Row]:
    """Return the tab's payments and lines. Each keeps the row that it had, so that none moves."""
    paid = {each.id: Row(_as_written(tab, each), each) for each in tab.payments}
    lines = {debt.pair: Row(debt, is_open=True) for debt in tab.debts}
    if not before:
        return [*lines.values(), *paid.values()]
    rows = [paid.pop(row.payment.id, None) if row.payment else None for row in before]
    # A payment that has just been recorded takes the row of the line that it paid.
    places = {row.debt: n for n, row in reversed(list(enumerate(before))) if not rows[n]}
    for id, row in list(paid.items()):
        if row.debt in places:
            rows[places.pop(row.debt)] = paid.pop(id)
    # A row that was open keeps its line, before a payment that was taken back can have it.
    for n in sorted(range(len(rows)), key=lambda n: not before[n].is_open):
        rows[n] = rows[n] or lines.pop(before[n].debt.pair, None)
    gone = (Row(was.debt, was_paid=was.was_paid or bool(was.payment)) for was in before)
    kept = (row or was for row, was in zip(rows, gone, strict=True))
    return [*kept, *paid.values(), *lines.values()]


def _as_written(tab: Tab, payment: Payment) -> Debt:
    return payment.debt._replace(coins=tab.as_written(payment.coins))


class ChecklistView(OptionList):
    """Unlike `SelectionList`, this list ticks only when told, and without relying on colour."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[object, ...] = ()

    def show(self, rows: Sequence[Row], width: int, names: Sequence[str]) -> None:
        """Update the rows. The cursor stays put, and the `names` stay distinct."""
        if self._shown == (width, rows):
            return
        self._shown = width, rows
        highlighted, scrolled = self.highlighted, self.scroll_y
        # One column is the scrollbar's.
        self.set_options(_prompt(row, width - 1, names) for row in rows)
        self.scroll_y, self.highlighted = scrolled, highlighted or 0


def _prompt(row: Row, width: int, names: Sequence[str]) -> Content:
    """Return a row's text, with the names shortened until the amount fits."""
    payer, payee, coins = row.debt
    room = max(width_of(payer), width_of(payee))
    while width_of(text := _text(row, Debt(payer, payee, coins))) > width and room > 1:
        room -= 1
        payer, payee = (fit(name, room, names) for name in row.debt[:2])
    return as_a_row(Content.styled(text, "bold" if row.is_open else ""))


def _text(row: Row, debt: Debt) -> str:
    box = "[✓]" if row.payment else "[ ]" if row.is_open else " – "
    return f" {box} {row.words(debt)}"
