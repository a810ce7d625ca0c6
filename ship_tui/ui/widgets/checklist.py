"""Who pays whom, as lines to tick."""

from collections.abc import Sequence

from textual.content import Content
from textual.widgets import OptionList

from ship_tui.ledger.tab import Debt
from ship_tui.ui.art.text import fit, width_of
from ship_tui.ui.models.checklist import Row


class ChecklistView(OptionList):
    """Unlike `SelectionList`, this list ticks only when told, and without relying on colour."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[object, ...] = ()

    def show(self, rows: Sequence[Row], width: int) -> None:
        """Update the rows. The cursor stays put."""
        if self._shown == (width, rows):
            return
        self._shown = width, rows
        names = sorted({name for row in rows for name in row.debt[:2]})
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
    return Content.styled(text, "bold" if row.is_open else "")


def _text(row: Row, debt: Debt) -> str:
    box = "[✓]" if row.payment else "[ ]" if row.is_open else " – "
    return f" {box} {row.words(debt)}"
