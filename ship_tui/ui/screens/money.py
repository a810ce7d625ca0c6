"""The logbook's Money page: who still owes whom, and who is up over the season."""

from functools import cache, partial

from textual import on, work
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import OptionList, Tabs

from ship_tui.application.payments import typed_amount
from ship_tui.i18n import N_, _, amount
from ship_tui.ledger.debts import OpenDebt
from ship_tui.ledger.errors import Refused
from ship_tui.text import money, season
from ship_tui.ui.models.context import AppContext
from ship_tui.ui.models.debt_checklist import DebtChecklist, DebtRow
from ship_tui.ui.screens.ask import AskScreen
from ship_tui.ui.screens.checklist import OTHER, TAKE_BACK, TICK, ChecklistScreen
from ship_tui.ui.screens.copy import COPY, CopyScreen
from ship_tui.ui.widgets.bars import TextLine
from ship_tui.ui.widgets.buttons import ButtonRow
from ship_tui.ui.widgets.checklist import ChecklistView
from ship_tui.ui.widgets.commands import BACK, QUIT, REDO, Command, available
from ship_tui.ui.widgets.logbook_tabs import ARROWS, PAGE, LogbookTabs
from ship_tui.ui.widgets.season_chart import SeasonChart

ALL_TIME = Command("t", "switch_period", N_("All time"))
# The rows of the tabs and of the two headings.
_FRAME = 4
_LEAST_LINES = 5


class MoneyScreen(ChecklistScreen):
    CSS_PATH = ["settle.tcss", "logbook.tcss"]
    BINDINGS = [ALL_TIME, *ARROWS]

    def __init__(self, context: AppContext) -> None:
        self._checklist = DebtChecklist(context.service)
        super().__init__(context, self._checklist.steps)
        self._season = cache(self.service.history.season)
        self._year: int | None = self.service.history.this_year()
        if not self._season(self._year):
            self._year = None

    @property
    def _chosen(self) -> DebtRow | None:
        row = self._list.highlighted
        return None if row is None else self._checklist.rows[row]

    def compose(self) -> ComposeResult:
        self._tabs = LogbookTabs("money", with_money=True)
        self._heading, self._period = TextLine(id="heading"), TextLine(id="period")
        self._list, self._chart = ChecklistView(), SeasonChart(self.preferences.palette)
        self.buttons = ButtonRow(OTHER, TAKE_BACK, ALL_TIME, COPY)
        with self.page():
            yield from (self._tabs, self._heading, self._list, self._period)
            yield VerticalScroll(self._chart, id="sheet")
            yield from (TextLine(id="status"), self.buttons)

    def show(self) -> None:
        lines, standings, chosen = self._checklist.lines, self._season(self._year), self._chosen
        self.title, self.sub_title = _("Logbook"), _("Money")
        self._list.show(self._checklist.rows, self.app.size.width)
        self.buttons.offer(
            OTHER.greyed_if(not lines),
            TAKE_BACK.greyed_if(not self.steps.done),
            ALL_TIME if self._year else ALL_TIME.saying(_("This year")),
            COPY,
        )
        keys = available({REDO: self.steps.undone, TICK: self._checklist.rows})
        self.key_bar.offer(PAGE, *keys, BACK, QUIT)
        super().show()
        self._heading.show(_("Who still owes whom?") if lines else _("Nobody owes anything"))
        self._period.show(season.title(self._year))
        self._chart.show(standings, chosen.debt if chosen else None)
        status = self.show_status(self._checklist.damage, bool(lines))
        room = self.rows_above(self.buttons) - _FRAME - status
        room -= max(min(2 * len(self._checklist.rows), max(room * 2 // 5, _LEAST_LINES)), 1)
        sheet = self.query_one("#sheet")
        sheet.styles.height = max(min(len(standings), room), 1)
        sheet.can_focus = len(standings) > room

    def read_again(self) -> None:
        self._checklist.read_again()
        self.show_if_in_view()

    @on(OptionList.OptionSelected)
    def action_tick(self) -> None:
        if row := self._chosen:
            self.attempt(partial(self._checklist.toggle, row))

    @work(group="dialog")
    async def action_other(self) -> None:
        if not ((row := self._chosen) and row.is_open and row.debt.coins):
            self.say(_("Choose a line with something to pay."))
            return
        question = _("How much did {payer} pay {payee}?", payer=row.debt[0], payee=row.debt[1])
        why_not = partial(_why_not, row.line)
        ask = AskScreen(self.context, OTHER.label, question, amount(row.debt.coins), why_not, 1)
        if typed := await self.app.push_screen_wait(ask):
            self.attempt(partial(self._checklist.give, row, typed))

    def action_switch_period(self) -> None:
        self._year = None if self._year else self.service.history.this_year()
        self.show()

    def action_copy(self) -> None:
        self._season.cache_clear()
        self.read_again()
        debts = [self._checklist.damage, *season.debt_lines(self._checklist.lines)]
        results = season.season_lines(self._season(self._year), self._year)
        self.app.push_screen(CopyScreen(self.context, [*filter(None, debts), "", *results]))

    def action_turn_page(self, step: int) -> None:
        self._tabs.turn(step)

    def action_arrow(self, step: int) -> None:
        self._tabs.turn_by_arrow(step)

    @on(Tabs.TabActivated)
    async def _turn_to(self, event: Tabs.TabActivated) -> None:
        if event.tab.id != "money":
            await self.app.run_action(f"logbook({event.tab.id!r})")


def _why_not(line: OpenDebt, typed: str) -> str | None:
    try:
        list(line.settled_by(typed_amount(typed, line)))
    except Refused as error:
        return money.refusal(error)
    return None
