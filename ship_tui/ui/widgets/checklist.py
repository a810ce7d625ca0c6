"""Who pays whom, as lines to tick."""

from collections.abc import Sequence

from textual.content import Content
from textual.widgets import OptionList

from ship_tui.i18n import _
from ship_tui.ledger.tab import Debt
from ship_tui.text.money import paid, pays
from ship_tui.ui.art.text import fit, width_of
from ship_tui.ui.models.checklist import Row


class ChecklistView(OptionList):
    """Unlike `SelectionList`, this list ticks only when told, and without relying on colour."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[object, ...] = ()

    def show(self, rows: Sequence[Row], width: int) -> None:
        """Update the rows. The cursor starts on the first unpaid one, and then stays put."""
        shown = width, *((row.debt, row.is_open, row.is_paid) for row in rows)
        if shown == self._shown:
            return
        self._shown = shown
        names = sorted({name for row in rows for name in row.debt[:2]})
        highlighted, scrolled = self.highlighted, self.scroll_y
        if highlighted is None:
            highlighted = next((n for n, row in enumerate(rows) if row.is_open), 0)
        # One column is the scrollbar's.
        self.set_options(_prompt(row, width - 1, names) for row in rows)
        self.scroll_y, self.highlighted = scrolled, highlighted


def _prompt(row: Row, width: int, names: Sequence[str]) -> Content:
    """Return a row's text, with the names shortened until the amount fits."""
    payer, payee, coins = row.debt
    room = max(width_of(payer), width_of(payee))
    while width_of(text := _text(row, Debt(payer, payee, coins))) > width and room > 1:
        room -= 1
        payer, payee = (fit(name, room, names) for name in row.debt[:2])
    return Content.styled(text, "bold" if row.is_open else "")


def _text(row: Row, debt: Debt) -> str:
    if row.is_open:
        return f" [ ] {pays(debt)}"
    if row.is_paid:
        return f" [✓] {paid(*debt)}"
    if row.payment:
        return f" [ ] {paid(*debt)}, " + _("taken back")
    return f"  –  {debt.payer}, {debt.payee}: " + _("nothing to pay")
