"""Who pays whom, as lines to tick."""

from textual.content import Content
from textual.widgets import OptionList

from ship_tui.reckoning.tab import Debt, Payment, Tab
from ship_tui.ui.art.text import fit
from ship_tui.words.tab import pays

# What a line needs beside its two names.
_WORDS = 18


class Checklist(OptionList):
    """Textual's `SelectionList` ticks before it is asked, and its tick differs only in colour."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Debt | Payment] = []
        self._shown: tuple[Tab, int] | None = None

    @property
    def chosen(self) -> Debt | Payment | None:
        return None if self.highlighted is None else self.lines[self.highlighted]

    def show(self, tab: Tab, width: int) -> None:
        """It opens on the first line that is still to pay, and then stays where it is."""
        if self._shown == (tab, width):
            return
        self._shown, self.lines = (tab, width), tab.checklist
        names = [account.name for account in tab.accounts.values()]
        short = {name: fit(name, (width - _WORDS) // 2, names) for name in names}

        def prompt(line: Debt | Payment) -> Content:
            payer, payee, coins = line.debt
            debt = Debt(short[payer], short[payee], coins)
            if isinstance(line, Payment):
                return Content(f" [✓] {pays(line._replace(debt=debt))}")
            return Content.styled(f" [ ] {pays(debt)}", "bold")

        row, scrolled = self.highlighted, self.scroll_y
        if row is None:
            row = next((n for n, line in enumerate(self.lines) if isinstance(line, Debt)), 0)
        self.set_options(map(prompt, self.lines))
        self.scroll_y, self.highlighted = scrolled, row
