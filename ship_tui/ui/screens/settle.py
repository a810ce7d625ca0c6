"""Tonight's tab, and who pays whom: for everyone, or for one who is leaving."""

from collections.abc import Callable
from functools import partial

from rich.columns import Columns
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.widgets import Static

from ship_tui.i18n import N_, _
from ship_tui.ui.art.text import fit
from ship_tui.ui.models.services import Services
from ship_tui.ui.screens.dialog import DialogScreen
from ship_tui.ui.screens.reading import SCROLL
from ship_tui.ui.widgets.bars import Line
from ship_tui.ui.widgets.commands import BACK, QUIT, Command
from ship_tui.ui.widgets.reading import Reading
from ship_tui.words import pub

SETTLE = Command("b", "settle", N_("Settle up"))
PAID = Command("p", "paid", N_("Paid"), primary=True)
TAKE_BACK = Command("u", "take_back", N_("Take back"))


class SettleScreen(DialogScreen):
    AUTO_FOCUS = "#tab"
    BINDINGS = [PAID, TAKE_BACK, Binding("enter", "back")]

    def __init__(self, services: Services, leaver: str | None = None, farewell: str = "") -> None:
        super().__init__(services)
        self._leaver, self._farewell = leaver, farewell
        self._tab = self.evening.ledger.tab()

    def compose(self) -> ComposeResult:
        self.title = _("Settle up")
        self._heading, self._body = Line(classes="prompt"), Static()
        with self.card(SCROLL, BACK, QUIT):
            yield self._heading
            yield Reading(Center(self._body), id="tab")
            yield self.button_row(PAID, TAKE_BACK, BACK)

    def show(self) -> None:
        tab, debts = self._tab, self._tab.debts(self._leaver)
        back = [BACK] * (not self.slim)
        self.buttons.offer(PAID.greyed_if(not debts), TAKE_BACK.greyed_if(not tab.paid), *back)
        super().show()
        self._heading.show(self._farewell or pub.tab_title(tab))
        taken = (8 if self.compact else 11) + bool(self._farewell)
        self.query_one("#tab").styles.max_height = max(self.app.size.height - taken, 1)
        owed = self._payments()
        self._body.update(owed if self._leaver else Columns([owed, self._people()], (1, 5)))

    def _payments(self) -> Text:
        tab, palette = self._tab, self.preferences.palette
        paid = pub.paid_lines(debt for debts in tab.paid.values() for debt in debts)
        lines = [Text(line, "bold") for line in pub.debt_lines(tab.debts(self._leaver))]
        return Text("\n").join(lines + [Text(f"✓ {line}", palette.dim) for line in paid])

    def _people(self) -> Table:
        table, palette = Table.grid("", "", padding=(0, 2)), self.preferences.palette
        for name, coins in self._tab.coins.most_common():
            colour = palette.accent if coins > 0 else palette.dim
            figure = Text(f"{coins:+}" if coins else "0", colour, justify="right")
            table.add_row(Text(fit(name, self.app.size.width - 13, self._tab.coins)), figure)
        return table

    def action_paid(self) -> None:
        if debts := self._tab.debts(self._leaver):
            self._change(partial(self._tab.pay, debts))

    def action_take_back(self) -> None:
        if self._tab.paid:
            self._change(self._tab.take_back)

    def _change(self, change: Callable[[], None]) -> None:
        self.evening.ledger.change_tab(change)
        self._tab = self.evening.ledger.tab()
        self.show()
