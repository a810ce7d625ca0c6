"""Tonight's tab, and who pays whom: for everyone, or for one who is leaving."""

from collections.abc import Callable
from functools import partial

from rich.align import Align
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from ship_tui.i18n import N_, _
from ship_tui.storage.payments import Debt
from ship_tui.storage.tab import concerning
from ship_tui.ui.art.text import fit, wrap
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
_WIDEST, _EDGES, _GAP = 76, 6, 4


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
        with self.card(SCROLL, BACK, QUIT, short=bool(self._leaver)):
            yield self._heading
            yield Reading(self._body, id="tab")
            yield self.button_row(PAID, TAKE_BACK, BACK)

    @property
    def _owed(self) -> list[Debt]:
        return self._tab.debts(self._leaver)

    @property
    def _can_take_back(self) -> bool:
        """Never payments that are not shown."""
        return any(
            concerning(each.debts, self._leaver) == each.debts for each in self._tab.paid[-1:]
        )

    def show(self) -> None:
        tab, owed = self._tab, self._owed
        back = [BACK] * (not self.slim)
        self.buttons.offer(
            PAID.greyed_if(not owed), TAKE_BACK.greyed_if(not self._can_take_back), *back
        )
        super().show()
        self._heading.show(self._farewell or pub.tab_title(tab))
        paid = concerning((debt for each in tab.paid for debt in each.debts), self._leaver)
        dim, width = self.preferences.palette.dim, min(self.app.size.width, _WIDEST) - _EDGES
        lines = [(line, "bold") for line in pub.debt_lines(owed)]
        lines += [(f"✓ {line}", dim) for line in pub.paid_lines(paid)]
        payments = Text("\n").join(
            Text("\n  ".join(wrap(text, width - 2)), look) for text, look in lines
        )
        parts: list[RenderableType] = (
            [payments] if self._leaver else [payments, self._people(width)]
        )
        columns = Table.grid(padding=(1, _GAP))
        beside = (
            sum(self.app.console.measure(part).maximum + _GAP for part in parts) - _GAP <= width
        )
        for row in [parts] if beside else zip(parts):
            columns.add_row(*row)
        self._body.update(Align.center(columns))
        taken = (8 if self.compact else 11) + bool(self._farewell)
        styles, room = self.query_one("#tab").styles, max(self.app.size.height - taken, 1)
        # With a row for saying that nobody owes anything, so that paying moves no button.
        styles.min_height, styles.max_height = min(len(owed + paid) + 1, room), room

    def _people(self, width: int) -> Table:
        table, palette = Table.grid(padding=(0, 2)), self.preferences.palette
        for name, coins in self._tab.coins.most_common():
            colour = palette.accent if coins > 0 else palette.dim
            figure = Text(f"{coins:+}" if coins else "0", colour, justify="right")
            table.add_row(Text(fit(name, width - 7, self._tab.coins)), figure)
        return table

    def action_paid(self) -> None:
        if self._owed:
            self._change(partial(self._tab.pay, self._owed))

    def action_take_back(self) -> None:
        if self._can_take_back:
            self._change(self._tab.take_back)

    def _change(self, change: Callable[[], None]) -> None:
        self.evening.ledger.change_tab(change)
        self._tab = self.evening.ledger.tab()
        self.show_if_in_view()
