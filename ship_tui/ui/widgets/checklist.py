"""Who pays whom, as lines to tick."""

from collections.abc import Sequence

from textual.content import Content
from textual.widgets import OptionList

from ship_tui.ledger.tab import Debt
from ship_tui.ui.art.text import fit, width_of, wrap
from ship_tui.ui.models.checklist import Row
from ship_tui.ui.models.debt_checklist import DebtRow

_INDENT = " " * 7


class ChecklistView(OptionList):
    """Unlike `SelectionList`, this list ticks only when told, and without relying on colour."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[object, ...] = ()

    def show(self, rows: Sequence[Row | DebtRow], width: int) -> None:
        """Update the rows. The cursor starts on the first unpaid one, and then stays put."""
        shown = width, *((_text(row, row.debt), row.detail) for row in rows)
        if shown == self._shown:
            return
        self._shown = shown
        names = sorted({name for row in rows for name in row.debt[:2]})
        highlighted, scrolled = self.highlighted, self.scroll_y
        if highlighted is None:
            highlighted = next((n for n, row in enumerate(rows) if row.is_open), 0)
        # One column is the scrollbar's.
        prompts = [_prompt(row, width - 1, names) for row in rows]
        # Equal debts have a longer sentence, which would push every detail aside.
        usual = (prompt for prompt, row in zip(prompts, rows, strict=True) if row.debt.coins)
        column = max((prompt.cell_length for prompt in usual), default=0) + 2
        self.set_options(
            _with_detail(prompt, row.detail, column, width - 1)
            for prompt, row in zip(prompts, rows, strict=True)
        )
        self.scroll_y, self.highlighted = scrolled, highlighted


def _prompt(row: Row | DebtRow, width: int, names: Sequence[str]) -> Content:
    """Return a row's text, with the names shortened until the amount fits."""
    payer, payee, coins = row.debt
    room = max(width_of(payer), width_of(payee))
    while width_of(text := _text(row, Debt(payer, payee, coins))) > width and room > 1:
        room -= 1
        payer, payee = (fit(name, room, names) for name in row.debt[:2])
    return Content.styled(text, "bold" if row.is_open else "")


def _with_detail(prompt: Content, detail: str, column: int, width: int) -> Content:
    """Put the detail in its column, or under the line if it is too long for that."""
    if not detail:
        return prompt
    column = max(column, prompt.cell_length + 2)
    if column + width_of(detail) <= width:
        return prompt + " " * (column - prompt.cell_length) + detail
    return prompt + "".join(f"\n{_INDENT}{line}" for line in wrap(detail, width - len(_INDENT)))


def _text(row: Row | DebtRow, debt: Debt) -> str:
    box = "[✓]" if row.is_paid else "[ ]" if row.can_tick else " – "
    return f" {box} {row.words(debt)}"
