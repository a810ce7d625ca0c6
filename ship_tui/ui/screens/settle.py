"""Settling up: who pays whom, and the sheet that says why."""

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
from ship_tui.ledger.changes import Offer, joined_by_relabelling
from ship_tui.ledger.nights import tonight
from ship_tui.ledger.tab import Tab
from ship_tui.text import money as words
from ship_tui.text import questions
from ship_tui.text.device import by_touch, with_keys
from ship_tui.text.numbers import read_currency
from ship_tui.text.problems import setup_problem
from ship_tui.ui.art.palette import Palette
from ship_tui.ui.art.text import width_of, wrap
from ship_tui.ui.models.context import AppContext
from ship_tui.ui.screens.ask import AskTextScreen
from ship_tui.ui.screens.books import TAKE_BACK, TICK, BooksScreen
from ship_tui.ui.screens.confirm import confirm
from ship_tui.ui.screens.payment import PaymentScreen
from ship_tui.ui.screens.reading import COPY, CopyScreen
from ship_tui.ui.widgets.bars import TextLine
from ship_tui.ui.widgets.buttons import ButtonRow, MarkedButton, row_height
from ship_tui.ui.widgets.checklist import ChecklistView, Row, rows_for
from ship_tui.ui.widgets.commands import BACK, ONCE, QUIT, REDO, Command, available
from ship_tui.ui.widgets.night_sheet import NightHarbour, NightPicture, NightSheet

ALL_PAID = Command("p", "paid", N_("All paid"), primary=True, group=ONCE)
OTHER = Command("a", "other", N_("Other amount"), group=ONCE)
CURRENCY = Command("c", "relabel", N_("Currency"), group=ONCE)
SEPARATE = Command("s", "separate", N_("Separate"), group=ONCE)
MONEY = Command("m", "money", N_("Money"))
BUTTONS = ALL_PAID, OTHER, TAKE_BACK, COPY
_LEAST_LINES, _WIDEST_LIST = 5, 60
_LIST_SHARE, _LIST_SHARE_BY_TOUCH = 0.6, 0.8
# The rows of the list's heading, and two to spare.
_LIST_FRAME = 3


class SettleScreen(BooksScreen):
    AUTO_FOCUS = "ChecklistView"
    BINDINGS = [
        *(ALL_PAID, OTHER, CURRENCY, SEPARATE, MONEY),
        Binding("left", "earlier_games(1)", priority=True),
        Binding("right", "earlier_games(-1)", priority=True),
        Binding("left", "app.focus_previous"),
        Binding("right", "app.focus_next"),
    ]

    def __init__(
        self, context: AppContext, tab: Tab, game: State | None = None, from_money: bool = False
    ) -> None:
        """The players of `game` keep their colours."""
        super().__init__(context)
        seats = zip(game.names, game.setup.all_colours, strict=False) if game else ()
        self._colours: Mapping[str, int] = {name_key(name): colour for name, colour in seats}
        self._tab, self._rows, self._from_money = tab, rows_for(tab, []), from_money
        self._tab_id, self._not_ticked = max(tab.ids), ""

    @property
    def _chosen(self) -> Row | None:
        row = self._list.highlighted
        return None if row is None else self._rows[row]

    @property
    def _palette(self) -> Palette:
        free = (n for n in count() if n not in self._colours.values())
        own = self._colours
        seats = tuple(own[key] if key in own else next(free) for key in self._tab.accounts)
        return self.preferences.palette._replace(seats=seats)

    def compose(self) -> ComposeResult:
        palette, tab = self._palette, self._tab
        self._heading, self._winners = TextLine(id="heading"), TextLine(id="winners")
        self._list, self._nights = ChecklistView(), TextLine(id="nights")
        self._earlier = MarkedButton("", MONEY.target, "quiet", "earlier")
        self._earlier.can_focus = False
        self._sheets = NightSheet(palette, tab, "headings"), NightSheet(palette, tab, "rows")
        self.buttons = ButtonRow(*BUTTONS)
        with self.page(TICK, BACK, QUIT):
            yield self._nights
            with Horizontal(id="top"):
                yield Vertical(self._heading, self._list, id="checklist")
                yield NightHarbour(palette, tab, "harbour")
            yield from (self._earlier, self._winners, self._sheets[0])
            yield VerticalScroll(self._sheets[1], id="sheet")
            yield from (TextLine(id="status"), self.buttons)

    def show(self) -> None:
        tab, narrow, width = self._tab, self.has_class("-narrow"), self.app.size.width
        names = [account.name for account in tab.accounts.values()]
        self._list.show(self._rows, width if narrow else min(width // 2, _WIDEST_LIST), names)
        self.title, title = _("Settle up"), words.title(tab, tonight())
        # The nights and the currency are never cut, and get rows of their own if they must.
        nights = wrap(title, width - 2) if width_of(self.title + title) + 4 > width else []
        self.sub_title = "" if nights else title
        self._nights.show("\n".join(nights))
        self.buttons.offer(
            ALL_PAID.greyed_if(not tab.debts),
            OTHER.greyed_if(not tab.accounts),
            TAKE_BACK.greyed_if(not self.payments.undos),
            *available({COPY.greyed_if(not tab.accounts): not by_touch()}),
        )
        keys = available(
            {CURRENCY: tab.accounts, SEPARATE: True, COPY: tab.accounts and by_touch()}
        )
        self.key_bar.offer(TICK, *keys, REDO.greyed_if(not self.payments.redos), BACK, QUIT)
        super().show()
        self._heading.show(_("Who pays whom?") if tab.debts else _("Nobody owes anything"))
        advice = _("Tick a line when it has been paid.") if tab.debts else ""
        status = self.show_status(words.damage(tab), advice)
        star = "" if narrow else "★"
        winners = f"{star}  {words.winners(tab)}  {star}".strip()
        self._winners.show(winners if tab.games and width_of(winners) <= width else "")
        self._set_heights(status + len(nights) + self._show_earlier())
        self._sheets[1].marked = self._chosen.debt[:2] if self._chosen else ()
        for picture in self.query(NightPicture):
            picture.show(self._palette, tab)

    def _show_earlier(self) -> int:
        """Say if earlier tabs could be combined with this one, and return the number of rows."""
        way = f"→\u00a0{MONEY.label}" + with_keys(f"\u00a0({MONEY.key_name})")
        rows = (
            wrap(f"{self._not_ticked} {way}", self.app.size.width - 4) if self._not_ticked else []
        )
        self._earlier.relabel("\n".join(rows))
        height = max(len(rows), row_height() * bool(rows))
        self._earlier.display, self._earlier.styles.height = bool(rows), height
        return height

    def _set_heights(self, taken: int) -> None:
        """Divide the rows between the checklist and the sheet, which scrolls if it must."""
        # The headings have the arrows that show earlier games, if there are any.
        self._sheets[0].styles.height = headings = row_height() if self._sheets[0].most_back else 1
        room, listed = (
            self.rows_above(self.buttons) - headings - 1 - taken,
            len(self._rows) * row_height(),
        )
        share = _LIST_SHARE_BY_TOUCH if by_touch() else _LIST_SHARE
        room -= max(_LEAST_LINES, min(listed + 1, int(room * share)))
        sheet, rows = self.query_one("#sheet"), len(self._tab.accounts)
        sheet.styles.height, self._sheets[1].styles.height = max(min(rows, room), 1), rows
        sheet.can_focus = rows > room
        height = listed + _LIST_FRAME if self.has_class("-upright") else "100%"
        self.query_one("#checklist").styles.height = height

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "earlier_games":
            return self._sheets[0].most_back > 0 and self.focused not in self.buttons.children
        only_if = {"tick": self._rows, "separate": self._tab.combinings, "money": self._not_ticked}
        return bool(only_if.get(action, True))

    def on_mount(self) -> None:
        self._look_for_earlier_tabs()

    def on_option_list_option_highlighted(self) -> None:
        self.show_if_in_view()

    @work(exclusive=True)
    async def _look_for_earlier_tabs(self) -> None:
        """That takes reading every night, so the tab itself is shown first."""
        await self.wait_for_refresh()
        self._not_ticked = words.not_ticked(self.history.earlier_open(self._tab))
        self.show_if_in_view()

    @on(OptionList.OptionSelected)
    def action_tick(self) -> None:
        if (row := self._chosen) and row.payment:
            self.attempt(partial(self.payments.untick, row.payment))
        elif row and row.is_open:
            self.attempt(partial(self.payments.pay, Offer(self._tab, [row.debt])))

    @work(group="dialog")
    async def action_paid(self) -> None:
        if (tab := self._tab).debts and await confirm(self, partial(questions.all_paid, tab)):
            self.attempt(partial(self.payments.pay, Offer(tab, tab.debts)))

    @work(group="dialog")
    async def action_other(self) -> None:
        if not (tab := self._tab).accounts:
            return
        line = row.debt if (row := self._chosen) and row.is_open else next(iter(tab.debts), None)
        if offer := await self.app.push_screen_wait(PaymentScreen(self.context, tab, line)):
            self.attempt(partial(self.payments.pay, offer))
            for index, row in enumerate(self._rows):
                if row.is_open and row.debt.pair == offer.debts[0].pair:
                    self.call_after_refresh(setattr, self._list, "highlighted", index)

    @work(group="dialog")
    async def action_relabel(self) -> None:
        if not (tab := self._tab).accounts:
            return
        question = _("What is this tab in? Type a label such as kr, or nothing for coins.")
        ask = AskTextScreen(self.context, question, tab.currency, _why_no_currency)
        ask.title = CURRENCY.label
        typed = await self.app.push_screen_wait(ask)
        if typed is not None and (currency := read_currency(typed)) != tab.currency:
            joining = joined_by_relabelling(self.history.books(), tab, currency)
            if await confirm(self, partial(questions.relabelling, tab, currency, joining)):
                self.attempt(partial(self.payments.relabel, tab, currency, joining))

    def action_separate(self) -> None:
        self.attempt(partial(self.payments.separate, self._tab))

    async def action_money(self) -> None:
        if self._from_money:
            self.dismiss()
        else:
            await self.run_action(f"app.money({self._tab_id!r})")

    def action_copy(self) -> None:
        if self._tab.accounts:
            self.read_again()
            self.app.push_screen(CopyScreen(self.context, words.for_a_chat(self._tab)))

    def action_earlier_games(self, step: int) -> None:
        for sheet in self._sheets:
            sheet.back = min(max(sheet.back + step, 0), sheet.most_back)
            sheet.redraw()

    def read_again(self) -> None:
        if (tab := self.history.tab(self._tab_id)).whole:
            # After a combining or a separating, the rows are those of another tab.
            same = (tab.ids, tab.currency) == (self._tab.ids, self._tab.currency)
            self._tab, self._rows = tab, rows_for(tab, self._rows if same else [])
            if not same:
                self._list.highlighted = 0
            if self._not_ticked or not same:
                self._look_for_earlier_tabs()
        self.show_if_in_view()


def _why_no_currency(typed: str) -> str | None:
    try:
        read_currency(typed)
    except InvalidSetup as error:
        return setup_problem(error)
    return None
