"""Settling up: who pays whom, and the night's sheet that says why."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import count

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import OptionList

from ship_tui.evening.till import Offer
from ship_tui.game import State
from ship_tui.game.names import name_key
from ship_tui.i18n import N_, _
from ship_tui.reckoning.errors import Refused
from ship_tui.reckoning.tab import Debt, Payment, Tab
from ship_tui.ui.art.palette import Palette
from ship_tui.ui.models.services import Services
from ship_tui.ui.screens.base import BaseScreen
from ship_tui.ui.screens.copy import COPY, CopyScreen
from ship_tui.ui.screens.payment import PaymentScreen
from ship_tui.ui.widgets.bars import Line
from ship_tui.ui.widgets.buttons import ButtonRow
from ship_tui.ui.widgets.checklist import Checklist
from ship_tui.ui.widgets.commands import BACK, QUIT, Command
from ship_tui.ui.widgets.night_sheet import NightHarbour, NightPicture, NightSheet
from ship_tui.words import tab as words

ALL_PAID = Command("p", "paid", N_("All paid"), primary=True, guarded=True)
OTHER = Command("a", "other", N_("Other amount"), guarded=True)
TAKE_BACK = Command("u", "take_back", N_("Take back"), guarded=True)
TICK = Command("space", "tick", N_("Tick"), key_display=N_("Space"))
_LEAST_LINES = 5


class SettleScreen(BaseScreen[None]):
    # The screens that lead here read these with their own, to spare Textual reading all again.
    CSS_PATH = ["lists.tcss", "settle.tcss"]
    AUTO_FOCUS = "Checklist"
    BINDINGS = [
        *(ALL_PAID, OTHER, TAKE_BACK, COPY, TICK),
        Binding("left", "earlier_games(1)", priority=True),
        Binding("right", "earlier_games(-1)", priority=True),
        Binding("left", "app.focus_previous"),
        Binding("right", "app.focus_next"),
    ]

    def __init__(self, services: Services, tab: Tab, game: State | None = None) -> None:
        """Those who sit in the `game` keep their colours."""
        super().__init__(services)
        seats = zip(game.names, game.setup.all_colours, strict=False) if game else ()
        self._colours: Mapping[str, int] = {name_key(name): colour for name, colour in seats}
        self._till = self.evening.till
        self._problem = ""
        self._take(tab)

    @property
    def _palette(self) -> Palette:
        free = (n for n in count() if n not in self._colours.values())
        own = self._colours
        seats = tuple(own[key] if key in own else next(free) for key in self._tab.accounts)
        return self.preferences.palette._replace(seats=seats)

    def compose(self) -> ComposeResult:
        palette, tab = self._palette, self._tab
        self._heading, self._winners = Line(id="heading"), Line(id="winners")
        self._list = Checklist()
        self._sheets = NightSheet(palette, tab, "headings"), NightSheet(palette, tab, "rows")
        self.buttons = ButtonRow(ALL_PAID, OTHER, TAKE_BACK, COPY)
        with self.page(TICK, BACK, QUIT):
            with Horizontal(id="top"):
                yield Vertical(self._heading, self._list, id="checklist")
                yield NightHarbour(palette, tab, "harbour")
            yield from (self._winners, self._sheets[0])
            yield VerticalScroll(self._sheets[1], id="sheet")
            yield self.buttons

    def show(self) -> None:
        tab, narrow = self._tab, self.has_class("-narrow")
        self._list.show(tab, self.app.size.width // (1 if narrow else 2))
        self.title, self.sub_title = _("Settle up"), self._title
        self.buttons.offer(
            ALL_PAID.greyed_if(not tab.debts),
            OTHER.greyed_if(not tab.debts),
            TAKE_BACK.greyed_if(not self._till.latest(tab)),
            COPY.greyed_if(not tab.accounts),
        )
        super().show()
        warning = self._problem or words.damage(tab)
        heading = _("Who pays whom?") if tab.debts else _("Nobody owes anything")
        self._heading.set_class(bool(warning), "refused").show(
            f"! {warning}" if warning else heading
        )
        star = "" if narrow else "★"
        self._winners.show(f"{star}  {words.winners(tab)}  {star}".strip() if tab.games else "")
        self._share_out_the_rows()
        self._sheets[1].marked = self._list.chosen.debt[:2] if self._list.chosen else ()
        for picture in self.query(NightPicture):
            picture.show(self._palette, tab)

    def _share_out_the_rows(self) -> None:
        """The checklist may have half of them. The sheet scrolls if it needs more than the rest."""
        room = self.app.size.height - 4 - (self.buttons.rows if self.compact else 3)
        room -= max(_LEAST_LINES, min(len(self._tab.debts) + 1, room // 2))
        sheet, rows = self.query_one("#sheet"), len(self._tab.accounts)
        sheet.styles.height, self._sheets[1].styles.height = max(min(rows, room), 1), rows
        sheet.can_focus = rows > room
        above_the_harbour = len(self._list.lines) + 3
        self.query_one("#checklist").styles.height = (
            above_the_harbour if self.has_class("-upright") else "100%"
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "earlier_games":
            return self._sheets[0].most_back > 0 and self.focused not in self.buttons.children
        return action != "tick" or bool(self._list.lines)

    def on_option_list_option_highlighted(self) -> None:
        self.show_if_in_view()

    @on(OptionList.OptionSelected)
    def action_tick(self) -> None:
        if isinstance(line := self._list.chosen, Payment):
            self._attempt(partial(self._till.take_back, self._tab.night, [line]))
        elif line:
            self._attempt(partial(self._till.pay, Offer(self._tab), [line]))

    def action_paid(self) -> None:
        if self._tab.debts:
            self._attempt(partial(self._till.pay, Offer(self._tab)))

    def action_take_back(self) -> None:
        if latest := self._till.latest(self._tab):
            self._attempt(partial(self._till.take_back, self._tab.night, latest))

    def action_other(self) -> None:
        if debts := self._tab.debts:
            line = chosen if isinstance(chosen := self._list.chosen, Debt) else debts[0]
            self.app.push_screen(PaymentScreen(self.services, self._tab, line), self._give)

    def _give(self, debt: Debt | None) -> None:
        if debt:
            self._attempt(partial(self._till.give, self._tab, *debt[:2], str(debt.coins)))

    def action_copy(self) -> None:
        if self._tab.accounts:
            self._read_again()
            self.app.push_screen(CopyScreen(self.services, words.for_a_chat(self._tab)))

    def action_earlier_games(self, step: int) -> None:
        for sheet in self._sheets:
            sheet.back = min(max(sheet.back + step, 0), sheet.most_back)
            sheet.redraw()

    def _attempt(self, change: Callable[[], object]) -> None:
        self._problem = ""
        try:
            change()
        except Refused as error:
            self._problem = words.refusal(error)
        self._read_again()

    def _read_again(self) -> None:
        if (tab := self.evening.ledger.tab(self._tab.night)).whole:
            self._take(tab)
        self.show_if_in_view()

    def _take(self, tab: Tab) -> None:
        self._tab, self._title = tab, self.evening.ledger.title(tab)
