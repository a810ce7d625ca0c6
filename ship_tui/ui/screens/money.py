"""The logbook's Money page: the open tabs, what combining them would give, and the season."""

from collections.abc import Sequence
from functools import cache, partial

from textual import events, on, work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Tabs

from ship_tui.game.money import same_currency
from ship_tui.i18n import N_, _
from ship_tui.ledger.changes import Offer
from ship_tui.ledger.nights import season as season_of
from ship_tui.ledger.nights import tonight
from ship_tui.ledger.tab import Tab
from ship_tui.text import money, questions, season
from ship_tui.text.device import by_touch
from ship_tui.ui.art.text import wrap
from ship_tui.ui.models.context import AppContext
from ship_tui.ui.screens.books import TAKE_BACK, TICK, BooksScreen
from ship_tui.ui.screens.confirm import confirm
from ship_tui.ui.screens.reading import COPY, CopyScreen
from ship_tui.ui.screens.settle import SettleScreen
from ship_tui.ui.widgets.bars import TextLine
from ship_tui.ui.widgets.buttons import ButtonRow, row_height
from ship_tui.ui.widgets.commands import BACK, ONCE, QUIT, REDO, SETTLE, Command, available
from ship_tui.ui.widgets.listing import Heading, Listing
from ship_tui.ui.widgets.logbook_tabs import ARROWS, PAGE, LogbookTabs
from ship_tui.ui.widgets.season_chart import SeasonChart

COMBINE = Command("c,b", "combine", N_("Combine"), primary=True, group=ONCE)
PAID_ALREADY = Command("p", "paid_already", N_("Paid already"), group=ONCE)
NEXT = Command("n", "next_offer", N_("Next offer"))
ALL_TIME = Command("t", "switch_period", N_("All time"))
# The rows of the logbook's tabs and of the season's heading.
_FRAME = 3
_MOST_LISTED = 4


class TabList(Listing):
    def show(self, tabs: Sequence[Tab], chosen: Sequence[Tab], width: int) -> None:
        ids = {tab.ids for tab in chosen}

        def row(place: int) -> list[str]:
            tab = tabs[place]
            # A tick would say that it is paid.
            mark = "●" if tab.ids in ids else "○"
            names = ", ".join(each.name for each in tab.accounts.values())
            return [f"{mark} {money.nights(tab.ids)} · {money.label(tab.currency)} · {names}"]

        self.show_header = False
        self.fill_lazily([Heading("", width - 3, "left")], len(tabs), row)

    def on_click(self, event: events.Click) -> None:
        """One click chooses a tab, as the cursor is of no other use here."""
        event.prevent_default()
        if event.widget is self and (row := self._row_on_line(event.y)) is not None:
            self.cursor_row = row
            self.action_select()


class MoneyScreen(BooksScreen):
    CSS_PATH = ["settle.tcss", "logbook.tcss"]
    AUTO_FOCUS = "TabList"
    BINDINGS = [COMBINE, PAID_ALREADY, NEXT, ALL_TIME, *ARROWS]

    def __init__(self, context: AppContext, about: str = "") -> None:
        """`about` is the id of the tab that is being settled, if the page was opened from one."""
        super().__init__(context)
        self._about, self._chosen = about, list[Tab]()
        self._read()
        self._year = tonight().year if self._season(tonight().year) else None

    @property
    def _earlier(self) -> list[Tab]:
        """The chosen tabs that may have been paid on their night."""
        open_tabs = (tab for tab in self._chosen if tab.debts and self._about not in tab.ids)
        return [tab for tab in open_tabs if tab.nights[-1] != tonight()]

    def _read(self) -> None:
        """Read the books, and keep to the offer that was chosen."""
        self._books = books = self.history.books()
        self._season = cache(partial(season_of, books.games))
        self._offers = books.offers(books.tab(self._about) if self._about else None)
        self._tabs = [tab for group in self._offers for tab in reversed(group)]
        wanted = {id for tab in self._chosen for id in tab.ids} or {self._about}
        own = (group for group in self._offers if any(tab.ids & wanted for tab in group))
        first = max(self._offers, key=lambda group: len(group) > 1, default=[])
        kept = [tab for tab in self._tabs if self._chosen and tab.ids & wanted]
        kept = [tab for tab in kept if same_currency(tab.currency, kept[0].currency)]
        self._choose(kept or next(own, first))

    def _choose(self, tabs: list[Tab]) -> None:
        self._chosen = sorted(tabs, key=lambda tab: tab.nights[-1])
        self._together = self._books.together([min(tab.ids) for tab in tabs]) if tabs else None

    def compose(self) -> ComposeResult:
        self._pages = LogbookTabs("money", with_money=True)
        self._heading, self._period = TextLine(id="heading"), TextLine(id="period")
        self._outcome, self._lines, self._balances = (
            TextLine(id=id) for id in ("outcome", "lines", "balances")
        )
        self._list, self._chart = TabList(), SeasonChart(self.preferences.palette)
        self.buttons = ButtonRow(COMBINE, PAID_ALREADY, ALL_TIME, COPY)
        with self.page():
            yield self._pages
            with Horizontal(id="top"):
                yield Vertical(self._heading, self._list, id="open")
                yield VerticalScroll(self._outcome, self._lines, self._balances, id="offer")
            yield from (self._period, VerticalScroll(self._chart, id="sheet"))
            yield from (TextLine(id="status"), self.buttons)

    def show(self) -> None:
        self.title, self.sub_title = _("Logbook"), _("Money")
        tab, several = self._together, len(self._chosen) > 1
        combine = COMBINE if several else COMBINE.saying(SETTLE.label).keyed(SETTLE.key)
        self.buttons.offer(
            *available({combine.greyed_if(not tab): self._tabs}),
            *available({PAID_ALREADY.greyed_if(not self._earlier): self._tabs}),
            ALL_TIME if self._year else ALL_TIME.saying(_("This year")),
            *available({COPY: not by_touch()}),
        )
        keys = available(
            {TICK.saying(_("Choose")): self._tabs, NEXT: self._offers[1:], COPY: by_touch()}
        )
        steps = (
            REDO.greyed_if(not self.payments.redos),
            TAKE_BACK.greyed_if(not self.payments.undos),
        )
        self.key_bar.offer(PAGE, *keys, *steps, BACK, QUIT)
        super().show()
        if self.too_small:
            return
        narrow = self.has_class("-narrow")
        width = self.app.size.width if narrow else self.app.size.width // 2
        self._heading.show(_("Open tabs") if self._tabs else _("Nobody owes anything"))
        self._list.show(self._tabs, self._chosen, width)
        self._period.show(season.title(self._year))
        self._chart.show(standings := self._season(self._year))
        advice = _("Choose the tabs to combine.") if self._tabs[1:] else ""
        status = self.show_status(money.all_damage(self._books), advice)
        self._set_heights(self._show_offer(width - 3), len(standings), status)

    def _show_offer(self, width: int) -> int:
        """Show the lines and the balances of what is chosen, and return their number of rows."""
        lines, balances, heading = list[str](), list[str](), ""
        if tab := self._together:
            heading = _("If they are combined") if tab.is_proposed else _("Who pays whom?")
            lines = [row for each in money.to_pay(tab, True) for row in wrap(each, width)]
            balances = wrap(money.balances(tab), width)
        self._outcome.show(heading)
        self._lines.show("\n".join(lines))
        self._balances.show("\n".join(balances))
        return len(lines) + len(balances) + bool(heading)

    def _set_heights(self, offer: int, standings: int, status: int) -> None:
        """The offer takes the rows that it needs, and the season gets the rest."""
        room = self.rows_above(self.buttons) - _FRAME - status - 2 * by_touch()
        listed, narrow = len(self._tabs) * row_height() + 1, self.has_class("-narrow")
        listed = min(listed, max(room // 4, _MOST_LISTED + 6 * by_touch())) if narrow else listed
        top = listed + offer if narrow else max(offer, min(listed, room // 2))
        top = max(min(top, room - 1), room - standings if self._tabs else 1)
        self.query_one("#top").styles.height = top
        self.query_one("#open").styles.height = listed if narrow else "100%"
        self.query_one("#offer").can_focus = offer > top - listed * narrow
        self.query_one("#sheet").can_focus = standings > room - top

    def read_again(self) -> None:
        self._read()
        self.show_if_in_view()

    @on(Listing.Selected)
    def action_tick(self) -> None:
        if not self._tabs:
            return
        tab = self._tabs[self._list.cursor_row]
        if others := [each for each in self._chosen if each is not tab]:
            # Tabs in another currency cannot go with this one.
            others = others if same_currency(tab.currency, others[0].currency) else []
        self._choose(others if any(each is tab for each in self._chosen) else [*others, tab])
        self.say("")

    def action_next_offer(self) -> None:
        if offers := self._offers:
            chosen = (n for n, group in enumerate(offers) if self._chosen[:1] == group[:1])
            self._choose(offers[(next(chosen, -1) + 1) % len(offers)])
            self._list.move_cursor(self._tabs.index(self._chosen[-1]))
            self.say("")

    def action_combine(self) -> None:
        if not (tab := self._together):
            self.say(_("Choose the tabs to combine.") if self._tabs else "")
        elif not tab.is_proposed or self.attempt(partial(self.payments.combine, tab)):
            if self._about in tab.ids:
                self.dismiss()
            else:
                tab = self.history.tab(min(tab.ids))
                self.app.push_screen(SettleScreen(self.context, tab, from_money=True))

    @work(group="dialog")
    async def action_paid_already(self) -> None:
        if not (tabs := self._earlier):
            self.say(_("Choose the earlier tabs that were paid.") if self._tabs else "")
        elif await confirm(self, partial(questions.paid_already, tabs)):
            self.attempt(partial(self.payments.pay, *(Offer(tab, tab.debts) for tab in tabs)))

    def action_switch_period(self) -> None:
        self._year = None if self._year else tonight().year
        self.show()

    def action_copy(self) -> None:
        self.read_again()
        debts = [money.all_damage(self._books), *season.debt_lines(self._books.as_offered())]
        results = season.season_lines(self._season(self._year), self._year)
        self.app.push_screen(CopyScreen(self.context, [*filter(None, debts), "", *results]))

    def action_turn_page(self, step: int) -> None:
        self._pages.turn(step)

    def action_arrow(self, step: int) -> None:
        self._pages.turn_by_arrow(step)

    @on(Tabs.TabActivated)
    async def _turn_to(self, event: Tabs.TabActivated) -> None:
        if event.tab.id != "money":
            await self.app.run_action(f"logbook({event.tab.id!r})")
