"""Settling up: who pays whom, and the night's sheet that says why."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import count

from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import OptionList

from ship_tui.game import State
from ship_tui.game.names import name_key
from ship_tui.i18n import N_, _
from ship_tui.ledger.errors import Refused
from ship_tui.ledger.tab import Tab
from ship_tui.text import money as words
from ship_tui.text import questions
from ship_tui.ui.art.palette import Palette
from ship_tui.ui.art.text import wrap
from ship_tui.ui.models.checklist import Checklist, Row
from ship_tui.ui.models.context import AppContext
from ship_tui.ui.screens.base import BaseScreen
from ship_tui.ui.screens.confirm import confirm
from ship_tui.ui.screens.copy import COPY, CopyScreen
from ship_tui.ui.screens.payment import PaymentScreen
from ship_tui.ui.widgets.bars import TextLine
from ship_tui.ui.widgets.buttons import ButtonRow
from ship_tui.ui.widgets.checklist import ChecklistView
from ship_tui.ui.widgets.commands import BACK, EVERY_TAP, ONCE, QUIT, REDO, Command
from ship_tui.ui.widgets.night_sheet import NightHarbour, NightPicture, NightSheet

ALL_PAID = Command("p", "paid", N_("All paid"), primary=True, group=ONCE)
OTHER = Command("a", "other", N_("Other amount"), group=ONCE)
TAKE_BACK = Command("u", "take_back", N_("Take back"), group=EVERY_TAP)
TICK = Command("space", "tick", N_("Tick"), key_display=N_("Space"), group=EVERY_TAP)
BUTTONS = ALL_PAID, OTHER, TAKE_BACK, COPY
_LEAST_LINES, _LIST_SHARE, _WIDEST_LIST = 5, 0.6, 60
# Heights in rows. The frame is a heading and two spare rows.
_SHEET_HEADINGS, _LIST_FRAME = 2, 3


class SettleScreen(BaseScreen[None]):
    # The screens that lead here read these with their own, to spare Textual reading all again.
    CSS_PATH = ["lists.tcss", "settle.tcss"]
    AUTO_FOCUS = "ChecklistView"
    BINDINGS = [
        *(*BUTTONS, REDO, TICK),
        Binding("left", "earlier_games(1)", priority=True),
        Binding("right", "earlier_games(-1)", priority=True),
        Binding("left", "app.focus_previous"),
        Binding("right", "app.focus_next"),
    ]

    def __init__(self, context: AppContext, tab: Tab, game: State | None = None) -> None:
        """The players of `game` keep their colours."""
        super().__init__(context)
        seats = zip(game.names, game.setup.all_colours, strict=False) if game else ()
        self._colours: Mapping[str, int] = {name_key(name): colour for name, colour in seats}
        self._checklist = Checklist(self.service, tab)
        self._title = self.service.history.title(tab)
        self._problem = ""
        self._typing = False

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
            TAKE_BACK.greyed_if(not self._checklist.done),
            COPY.greyed_if(not tab.accounts),
        )
        self.key_bar.offer(*([REDO] if self._checklist.undone else []), TICK, BACK, QUIT)
        super().show()
        self._heading.show(_("Who pays whom?") if tab.debts else words.settled(tab))
        warning = self._problem or words.damage(tab)
        status = wrap(f"! {warning}" if warning else self._last_step(), width - 2)
        text = "\n".join(status)
        self._status.show(text or " ", warning and text.removeprefix("! "))
        star = "" if narrow else "★"
        self._winners.show(f"{star}  {words.winners(tab)}  {star}".strip() if tab.games else "")
        self._set_heights(max(len(status), 1))
        self._sheets[1].marked = self._chosen.debt[:2] if self._chosen else ()
        for picture in self.query(NightPicture):
            picture.show(self._palette, tab)

    def _last_step(self) -> str:
        if not self._checklist.done:
            return _("Tick a line when it has been paid.") if self._tab.debts else ""
        payments, paid = self._checklist.done[-1]
        if paid:
            return _("Take back would undo: {payment}.", payment=words.in_short(payments))
        return _("Take back would tick again: {payment}.", payment=words.in_short(payments))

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

    def intercepts(self, event: events.Event) -> bool:
        """Ignore a name typed by mistake, up to its Enter, so that it pays nothing."""
        typing, self._typing = self._typing, False
        if isinstance(event, events.Key) and not self.too_small:
            if typing and (event.is_printable or event.key == "enter"):
                self._typing = event.key != "enter"
                self._say(
                    _("That looks like typing, so it did nothing. Enter or an arrow ends it.")
                )
                return True
            self._typing = event.is_printable and event.key not in self.active_bindings
        return super().intercepts(event)

    def on_option_list_option_highlighted(self) -> None:
        self.show_if_in_view()

    @on(OptionList.OptionSelected)
    def action_tick(self) -> None:
        if row := self._chosen:
            self._attempt(partial(self._checklist.toggle, row))

    @work(group="dialog")
    async def action_paid(self) -> None:
        if (debts := self._tab.debts) and await confirm(self, partial(questions.all_paid, debts)):
            self._attempt(self._checklist.pay_all)

    def action_take_back(self) -> None:
        if self._checklist.done:
            self._attempt(self._checklist.undo)
        else:
            self._say(_("There is nothing to take back."))

    def action_redo(self) -> None:
        if self._checklist.undone:
            self._attempt(self._checklist.redo)
        else:
            self._say(_("There is nothing to put back."))

    @work(group="dialog")
    async def action_other(self) -> None:
        if not (debts := self._tab.debts):
            return
        line = row.debt if (row := self._chosen) and row.is_open else debts[0]
        if debt := await self.app.push_screen_wait(PaymentScreen(self.context, self._tab, line)):
            self._attempt(partial(self._checklist.give, debt))
            for index, row in enumerate(self._checklist.rows):
                if row.is_open and row.debt.pair == debt.pair:
                    self.call_after_refresh(setattr, self._list, "highlighted", index)

    def action_copy(self) -> None:
        if self._tab.accounts:
            self._read_again()
            self.app.push_screen(CopyScreen(self.context, words.for_a_chat(self._tab)))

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

    def _say(self, problem: str) -> None:
        self._problem = problem
        self.show_if_in_view()

    def _read_again(self) -> None:
        self._checklist.read_again()
        self._title = self.service.history.title(self._tab)
        self.show_if_in_view()
