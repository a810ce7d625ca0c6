"""Past and unfinished games, the players, the records and the dice."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache, partial

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.widgets import Tabs

from ship_tui.analysis.review import has_throws
from ship_tui.application.session import Session
from ship_tui.i18n import N_, _, ngettext
from ship_tui.ledger.tab import Tab as NightsTab
from ship_tui.storage.errors import StorageFault
from ship_tui.summary import Entry
from ship_tui.text import questions
from ship_tui.text.review import why_none
from ship_tui.ui.models.context import AppContext
from ship_tui.ui.models.game_view_model import GameViewModel
from ship_tui.ui.screens.base import BaseScreen
from ship_tui.ui.screens.confirm import confirm
from ship_tui.ui.screens.player import PlayerScreen
from ship_tui.ui.screens.review import ReviewScreen
from ship_tui.ui.screens.scoreboard import ScoreboardScreen
from ship_tui.ui.screens.settle import SettleScreen
from ship_tui.ui.widgets.bars import TextLine
from ship_tui.ui.widgets.buttons import ButtonRow
from ship_tui.ui.widgets.commands import BACK, HELP, ONCE, QUIT, REVIEW, SETTLE, Command
from ship_tui.ui.widgets.listing import Listing
from ship_tui.ui.widgets.logbook_pages import DicePage, GameList, PlayerList
from ship_tui.ui.widgets.logbook_records import RecordsPage
from ship_tui.ui.widgets.logbook_tabs import ARROWS, PAGE, LogbookTabs

CONTINUE = Command("c", "continue", N_("Continue"), key_display="Enter", primary=True)
SCORES = Command("s", "scores", N_("Scores"))
DELETE = Command("d,delete", "delete", N_("Delete"), group=ONCE)
OPEN = Command("", "open_player", N_("Open"), key_display="Enter", primary=True)
_WIDEST = 110


class LogbookScreen(BaseScreen[None]):
    CSS_PATH = "logbook.tcss"
    BINDINGS = [*ARROWS, CONTINUE, SCORES, REVIEW, SETTLE, DELETE, Binding("m", "money")]

    def __init__(self, context: AppContext, page: str = "games") -> None:
        super().__init__(context)
        self._entries: Sequence[Entry] = []
        self._page = page
        self._has_money = False
        self._was_thrown = cache(self._replay_for_throws)
        self._tab_of: dict[str, NightsTab] = {}
        self._read()

    @property
    def _selected(self) -> Entry | None:
        if self._page != "games" or not self._entries:
            return None
        return self._entries[min(self._games.cursor_row, len(self._entries) - 1)]

    def compose(self) -> ComposeResult:
        self._games, self._players = GameList(self._is_unpaid), PlayerList()
        self._pages: dict[str, GameList | PlayerList | RecordsPage | DicePage] = {
            "games": self._games,
            "players": self._players,
            "records": RecordsPage(self.preferences.palette, self.history.records),
            "dice": DicePage(self.preferences.palette),
        }
        self._filled.clear()
        self._empty, self._no_review = TextLine(id="empty"), TextLine(id="no-review")
        self._tabs = LogbookTabs(self._page, self._has_money)
        self.buttons = ButtonRow(CONTINUE, SCORES, REVIEW, SETTLE, DELETE, OPEN, BACK)
        with self.page(PAGE, BACK, HELP, QUIT):
            yield self._tabs
            yield Container(*self._pages.values(), self._empty, id="pages")
            yield from (self._no_review, self.buttons)

    def show(self) -> None:
        self.title = _("Logbook")
        self.sub_title = ngettext("{n} game", "{n} games", len(self._entries))
        self.buttons.offer(*self._choices())
        super().show()
        self._no_review.show("")
        self._empty.show("" if self._entries else _("No games yet."))
        for name, page in self._pages.items():
            page.display = name == self._page and bool(self._entries)
        width = min(self.app.size.width, _WIDEST) - 1
        if not self.too_small and self._filled.get(self._page) != width:
            self._filled[self._page] = width
            self._pages[self._page].show(self._entries, width)
        if self._entries and not self.focused:
            self.set_focus(self._pages[self._page])

    def _choices(self) -> list[Command]:
        if self._page == "players" and self._entries:
            return [OPEN, BACK]
        if not (entry := self._selected):
            return [BACK.as_primary()]
        if not entry.summary:
            return [DELETE]
        rest = [SETTLE, DELETE] if entry.coins else [DELETE]
        if entry.finished:
            if not entry.summary.real_dice or self._was_thrown(entry.id):
                rest.insert(0, REVIEW)
            return [SCORES.keyed("Enter").as_primary(), *rest]
        return [CONTINUE, SCORES, *rest]

    def _tab_with(self, entry: Entry | None) -> NightsTab | None:
        if not (entry and entry.tab_id and entry.coins):
            return None
        if entry.tab_id not in self._tab_of:
            tab = self.history.tab(entry.tab_id)
            self._tab_of |= dict.fromkeys(tab.ids, tab)
        return self._tab_of[entry.tab_id]

    def _is_unpaid(self, entry: Entry) -> bool:
        return bool((tab := self._tab_with(entry)) and tab.debts)

    def _replay_for_throws(self, game_id: str) -> bool:
        with suppress(StorageFault):
            return has_throws(self.service.session_of(game_id).game.state)
        return True

    def on_screen_suspend(self) -> None:
        self._stale = True

    def on_screen_resume(self) -> None:
        if self.is_active and self._stale:
            self._read()

    @on(Tabs.TabActivated)
    async def _turn_to(self, event: Tabs.TabActivated) -> None:
        if event.tab.id == "money":
            await self.app.run_action("money")
        elif event.tab.id and event.tab.id != self._page:
            self._page = event.tab.id
            self.set_focus(None)
            self.show()

    @on(Listing.Highlighted)
    def _follow_cursor(self) -> None:
        self.show()

    @on(Listing.Selected)
    def _open_row(self) -> None:
        if self._page == "players":
            self.action_open_player()
        else:
            self.action_continue()

    def action_open_player(self) -> None:
        if self._players.careers:
            career = self._players.careers[self._players.cursor_row]
            self.app.push_screen(PlayerScreen(self.context, list(self._entries), career))

    def action_arrow(self, step: int) -> None:
        self._tabs.turn_by_arrow(step)

    def action_turn_page(self, step: int) -> None:
        self._tabs.turn(step)

    def action_money(self) -> None:
        if self._has_money:
            self._tabs.active = "money"

    def action_scores(self) -> None:
        if session := self._open():
            model = GameViewModel(self.service, session, self.preferences, self.app)
            self.app.push_screen(ScoreboardScreen(self.context, model))

    def action_continue(self) -> None:
        if self._selected and self._selected.finished:
            self.action_scores()
        elif session := self._open():
            self.notices.post(None)
            self.service.open_game(session)

    def action_review(self) -> None:
        if session := self._open():
            if why := why_none(session.game.state):
                self._no_review.show(why)
            else:
                self.app.push_screen(ReviewScreen(self.context, session.game))

    def action_settle(self) -> None:
        self._tab_of = {}
        if tab := self._tab_with(self._selected):
            self.app.push_screen(SettleScreen(self.context, tab))

    @work(group="dialog")
    async def action_delete(self) -> None:
        if entry := self._selected:
            history = self.history
            tab = history.tab(entry.tab_id) if entry.tab_id else None
            question = partial(questions.deletion, entry, tab, history.debts_from_deleting(entry))
            if await confirm(self, question):
                self.service.delete(entry.id)
                self._read()
                self.show_if_in_view()

    def _read(self) -> None:
        self._stale = False
        self._was_thrown.cache_clear()
        self._tab_of = {}
        self._filled: dict[str, int] = {}
        """The width that each page was filled for."""
        self._entries, self._has_money = self.history.contents(), self.history.has_ante_games()

    def _open(self) -> Session | None:
        with self.notices.reporting():
            return self._selected and self.service.session_of(self._selected.id)
        self._read()
        self.show()
        return None
