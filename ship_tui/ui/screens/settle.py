"""Settling up: who pays whom, and the night's sheet that says why."""

from collections.abc import Mapping
from functools import partial
from itertools import count

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import OptionList

from ship_tui.game import State
from ship_tui.game.errors import InvalidSetup
from ship_tui.game.names import name_key
from ship_tui.i18n import N_, _
from ship_tui.ledger.tab import Tab
from ship_tui.text import money as words
from ship_tui.text import questions
from ship_tui.text.numbers import read_currency
from ship_tui.text.problems import setup_problem
from ship_tui.ui.art.palette import Palette
from ship_tui.ui.models.checklist import Checklist, Row
from ship_tui.ui.models.context import AppContext
from ship_tui.ui.screens.ask import AskScreen
from ship_tui.ui.screens.checklist import OTHER, TAKE_BACK, TICK, ChecklistScreen
from ship_tui.ui.screens.confirm import confirm
from ship_tui.ui.screens.copy import COPY, CopyScreen
from ship_tui.ui.screens.payment import PaymentScreen
from ship_tui.ui.widgets.bars import TextLine
from ship_tui.ui.widgets.buttons import ButtonRow
from ship_tui.ui.widgets.checklist import ChecklistView
from ship_tui.ui.widgets.commands import BACK, ONCE, QUIT, REDO, Command, available
from ship_tui.ui.widgets.night_sheet import NightHarbour, NightPicture, NightSheet

ALL_PAID = Command("p", "paid", N_("All paid"), primary=True, group=ONCE)
CURRENCY = Command("c", "relabel", N_("Currency"), group=ONCE)
BUTTONS = ALL_PAID, OTHER, TAKE_BACK, COPY
_LEAST_LINES, _LIST_SHARE, _WIDEST_LIST = 5, 0.6, 60
# Heights in rows. The frame is a heading and two spare rows.
_SHEET_HEADINGS, _LIST_FRAME = 2, 3


class SettleScreen(ChecklistScreen):
    BINDINGS = [
        *(ALL_PAID, CURRENCY),
        Binding("left", "earlier_games(1)", priority=True),
        Binding("right", "earlier_games(-1)", priority=True),
        Binding("left", "app.focus_previous"),
        Binding("right", "app.focus_next"),
    ]

    def __init__(self, context: AppContext, tab: Tab, game: State | None = None) -> None:
        """The players of `game` keep their colours."""
        self._checklist = Checklist(context.service, tab)
        super().__init__(context, self._checklist.steps)
        seats = zip(game.names, game.setup.all_colours, strict=False) if game else ()
        self._colours: Mapping[str, int] = {name_key(name): colour for name, colour in seats}
        self._title = self.service.history.title(tab)

    @property
    def _tab(self) -> Tab:
        return self._checklist.tab

    @property
    def _chosen(self) -> Row | None:
        row = self._list.highlighted
        return None if row is None else self._checklist.rows[row]

    @property
    def _palette(self) -> Palette:
        free = (n for n in count() if n not in self._colours.values())
        own = self._colours
        seats = tuple(own[key] if key in own else next(free) for key in self._tab.accounts)
        return self.preferences.palette._replace(seats=seats)

    def compose(self) -> ComposeResult:
        palette, tab = self._palette, self._tab
        self._heading, self._winners = TextLine(id="heading"), TextLine(id="winners")
        self._list, self._status = ChecklistView(), TextLine(id="status")
        self._sheets = NightSheet(palette, tab, "headings"), NightSheet(palette, tab, "rows")
        self.buttons = ButtonRow(*BUTTONS)
        with self.page(TICK, BACK, QUIT):
            with Horizontal(id="top"):
                yield Vertical(self._heading, self._list, id="checklist")
                yield NightHarbour(palette, tab, "harbour")
            yield from (self._winners, self._sheets[0])
            yield VerticalScroll(self._sheets[1], id="sheet")
            yield from (self._status, self.buttons)

    def show(self) -> None:
        tab, narrow = self._tab, self.has_class("-narrow")
        width = self.app.size.width
        self._list.show(self._checklist.rows, width if narrow else min(width // 2, _WIDEST_LIST))
        self.title, self.sub_title = _("Settle up"), self._title
        self.buttons.offer(
            ALL_PAID.greyed_if(not tab.debts),
            OTHER.greyed_if(not tab.debts),
            TAKE_BACK.greyed_if(not self.steps.done),
            COPY.greyed_if(not tab.accounts),
        )
        keys = available({CURRENCY: tab.accounts, REDO: self.steps.undone})
        self.key_bar.offer(*keys, TICK, BACK, QUIT)
        super().show()
        self._heading.show(_("Who pays whom?") if tab.debts else words.settled(tab))
        status = self.show_status(words.damage(tab), bool(tab.debts))
        star = "" if narrow else "★"
        self._winners.show(f"{star}  {words.winners(tab)}  {star}".strip() if tab.games else "")
        self._set_heights(status)
        self._sheets[1].marked = self._chosen.debt[:2] if self._chosen else ()
        for picture in self.query(NightPicture):
            picture.show(self._palette, tab)

    def _set_heights(self, status: int) -> None:
        """Divide the rows between the checklist and the sheet, which scrolls if it must."""
        room = self.rows_above(self.buttons) - _SHEET_HEADINGS - status
        room -= max(_LEAST_LINES, min(len(self._checklist.rows) + 1, int(room * _LIST_SHARE)))
        sheet, rows = self.query_one("#sheet"), len(self._tab.accounts)
        sheet.styles.height, self._sheets[1].styles.height = max(min(rows, room), 1), rows
        sheet.can_focus = rows > room
        height = len(self._checklist.rows) + _LIST_FRAME if self.has_class("-upright") else "100%"
        self.query_one("#checklist").styles.height = height

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "earlier_games":
            return self._sheets[0].most_back > 0 and self.focused not in self.buttons.children
        return action != "tick" or bool(self._checklist.rows)

    @on(OptionList.OptionSelected)
    def action_tick(self) -> None:
        if row := self._chosen:
            self.attempt(partial(self._checklist.toggle, row))

    @work(group="dialog")
    async def action_paid(self) -> None:
        if (debts := self._tab.debts) and await confirm(self, partial(questions.all_paid, debts)):
            self.attempt(self._checklist.pay_all)

    @work(group="dialog")
    async def action_other(self) -> None:
        if not (debts := self._tab.debts):
            return
        line = row.debt if (row := self._chosen) and row.is_open else debts[0]
        if debt := await self.app.push_screen_wait(PaymentScreen(self.context, self._tab, line)):
            self.attempt(partial(self._checklist.give, debt))
            for index, row in enumerate(self._checklist.rows):
                if row.is_open and row.debt.pair == debt.pair:
                    self.call_after_refresh(setattr, self._list, "highlighted", index)

    @work(group="dialog")
    async def action_relabel(self) -> None:
        if not (tab := self._tab).accounts:
            return
        question = _("What is this night's tab in? Type a label such as kr, or nothing for coins.")
        ask = AskScreen(self.context, CURRENCY.label, question, tab.currency, _why_no_currency)
        typed = await self.app.push_screen_wait(ask)
        currency = tab.currency if typed is None else read_currency(typed)
        relabelling = partial(questions.relabelling, tab.currency, currency)
        if currency != tab.currency and await confirm(self, relabelling):
            self.attempt(partial(self.service.relabel, tab.night, currency))

    def action_copy(self) -> None:
        if self._tab.accounts:
            self.read_again()
            self.app.push_screen(CopyScreen(self.context, words.for_a_chat(self._tab)))

    def action_earlier_games(self, step: int) -> None:
        for sheet in self._sheets:
            sheet.back = min(max(sheet.back + step, 0), sheet.most_back)
            sheet.redraw()

    def read_again(self) -> None:
        self._checklist.read_again()
        self._title = self.service.history.title(self._tab)
        self.show_if_in_view()


def _why_no_currency(typed: str) -> str | None:
    try:
        read_currency(typed)
    except InvalidSetup as error:
        return setup_problem(error)
    return None
