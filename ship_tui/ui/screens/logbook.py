"""Past and unfinished games, the players' records, and the dice."""

from functools import partial

from textual import on
from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Button, DataTable, Tab, Tabs

from ship_tui.i18n import _, ngettext
from ship_tui.session import Session
from ship_tui.storage.logbook import Entry
from ship_tui.ui.models.services import Services
from ship_tui.ui.screens.base import BaseScreen, letters
from ship_tui.ui.screens.confirm import ConfirmScreen
from ship_tui.ui.screens.messages import ContinueGame, OpenReview, OpenScores
from ship_tui.ui.screens.player import PlayerScreen
from ship_tui.ui.widgets.bars import Line, Shortcut
from ship_tui.ui.widgets.buttons import Offer
from ship_tui.ui.widgets.logbook_pages import DicePage, GameList, PlayerList
from ship_tui.words import problems, questions

_WIDEST = 110


class LogbookScreen(BaseScreen):
    CSS_PATH = ["tables.tcss", "reading.tcss", "logbook.tcss"]
    BINDINGS = [
        Binding("left", "arrow(-1)", priority=True),
        Binding("right", "arrow(1)", priority=True),
        Binding("left", "app.focus_previous"),
        Binding("right", "app.focus_next"),
        Binding("delete", "delete"),
        *letters(c="continue", s="scores", v="review", d="delete"),
    ]
    BUTTONS = ("continue", "scores", "review", "delete", "player", "back")

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._entries: list[Entry] = []
        self._page = "games"
        self._read()

    @property
    def _selected(self) -> Entry | None:
        if self._page != "games" or not self._entries:
            return None
        return self._entries[min(self._games.cursor_row, len(self._entries) - 1)]

    def titles(self) -> tuple[str, str]:
        return _("Logbook"), ngettext("{n} game", "{n} games", len(self._entries))

    def content(self) -> ComposeResult:
        self._games, self._players = GameList(), PlayerList()
        self._dice = DicePage(self.preferences.palette)
        self._pages: dict[str, GameList | PlayerList | DicePage]
        self._pages = {"games": self._games, "players": self._players, "dice": self._dice}
        self._filled.clear()
        self._empty = Line(id="empty")
        titles = zip(self._pages, (_("Games"), _("Players"), _("Dice")), strict=True)
        self._tabs = Tabs(*(Tab(Content(text), id=id) for id, text in titles), active=self._page)
        self._tabs.can_focus = False
        yield self._tabs
        yield Container(*self._pages.values(), self._empty, id="pages")
        yield self.buttons.add_class("centred")

    def show(self) -> None:
        super().show()
        self._empty.show("" if self._entries else _("No games yet."))
        for name, page in self._pages.items():
            page.display = name == self._page and bool(self._entries)
        width = min(self.app.size.width, _WIDEST) - 1
        if not self.too_small and self._filled.get(self._page) != width:
            self._filled[self._page] = width
            self._pages[self._page].show(self._entries, width)

    def offers(self) -> list[Offer]:
        if self._page == "players" and self._entries:
            return [Offer("player", _("Open"), "Enter", True), Offer("back", _("Back"), "Esc")]
        if not (entry := self._selected):
            return [Offer("back", _("Back"), "Esc", primary=True)]
        delete, scores = Offer("delete", _("Delete"), "d"), Offer("scores", _("Scores"), "s")
        if not entry.summary:
            return [delete]
        if entry.finished:
            review = Offer("review", _("Review"), "v")
            return [scores._replace(key="Enter", primary=True), review, delete]
        return [Offer("continue", _("Continue"), "Enter", primary=True), scores, delete]

    def shortcuts(self) -> list[Shortcut]:
        turn = Shortcut("← →", _("Page"), "next_page")
        return [turn, Shortcut("Esc", _("Back"), "back"), *super().shortcuts()[1:]]

    def home(self) -> Widget | None:
        return self._pages[self._page] if self._entries else None

    @on(Tabs.TabActivated)
    def _turn_to(self, event: Tabs.TabActivated) -> None:
        if event.tab.id and event.tab.id != self._page:
            self._page = event.tab.id
            self.show()
            self.set_focus(self.home())

    @on(DataTable.RowHighlighted)
    def _follow_cursor(self) -> None:
        self.show()

    @on(DataTable.RowSelected, "PlayerList")
    @on(Button.Pressed, "#player")
    def _open_player(self) -> None:
        if self._players.records:
            record = self._players.records[self._players.cursor_row]
            self.app.push_screen(PlayerScreen(self.services, self._entries, record, self._read))

    def action_arrow(self, step: int) -> None:
        if isinstance(self.focused, Button):
            raise SkipAction
        (self._tabs.action_next_tab if step > 0 else self._tabs.action_previous_tab)()

    def action_next_page(self) -> None:
        self._tabs.action_next_tab()

    @on(Button.Pressed, "#scores")
    def action_scores(self) -> None:
        if session := self._open():
            self.post_message(OpenScores(session))

    @on(Button.Pressed, "#continue")
    @on(DataTable.RowSelected, "GameList")
    def action_continue(self) -> None:
        if self._selected and self._selected.finished:
            self.action_scores()
        elif session := self._open():
            self.post_message(ContinueGame(session))

    @on(Button.Pressed, "#review")
    def action_review(self) -> None:
        if (session := self._open()) and session.game.state.winners:
            self.post_message(OpenReview(session.game))

    @on(Button.Pressed, "#delete")
    def action_delete(self) -> None:
        if entry := self._selected:
            ask, delete = partial(questions.deletion, entry), partial(self._delete, entry)
            self.app.push_screen(ConfirmScreen(self.services, ask, delete))

    def _read(self) -> None:
        self._filled: dict[str, int] = {}
        """The width that each page was filled for."""
        with self.notices.reporting():
            self._entries = self.logbook.entries()

    def _delete(self, entry: Entry) -> None:
        with self.notices.reporting(problems.not_changed):
            self.logbook.delete(entry.id)
            self._entries.remove(entry)
            self._filled.clear()

    def _open(self) -> Session | None:
        with self.notices.reporting():
            return self._selected and Session.open(self.logbook, self._selected.id)
        return None
