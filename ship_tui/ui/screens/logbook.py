"""Past and unfinished games, the players' records, and the dice."""

from functools import partial

from textual.app import ComposeResult

from ship_tui.i18n import _, ngettext
from ship_tui.session import Session
from ship_tui.ui.screens import routes
from ship_tui.ui.screens.base import BaseScreen, back_key, bindings
from ship_tui.ui.screens.confirm import ConfirmDeleteScreen
from ship_tui.ui.table import Table
from ship_tui.ui.widgets.buttons import Button, Buttons
from ship_tui.ui.widgets.ledgers import DiceLedger, GameLedger, PlayerLedger, Shelf
from ship_tui.ui.widgets.options import Options
from ship_tui.words import problems


class LogbookScreen(BaseScreen):
    BINDINGS = bindings(
        {"c": "resume", "s": "scores", "v": "review", "d": "delete", "delete": "delete"}
    )

    def __init__(self) -> None:
        self.shelf = shelf = Shelf()
        super().__init__(shelf)
        self._games = GameLedger(shelf)
        self._pages = (self._games, PlayerLedger(shelf), DiceLedger(shelf))
        self._page = 0
        self._actions = Buttons(self._buttons, shelf, centred=True)

    def titles(self) -> tuple[str, str]:
        return _("Logbook"), ngettext("{n} game", "{n} games", len(self.shelf.entries))

    def content(self) -> ComposeResult:
        with self.app.notices.reporting():
            self.shelf.fill(self.app.logbook.entries())
        yield Options(self._describe_pages, "page({})".format, self.shelf, classes="tabs")
        yield from self._pages
        yield self._actions

    def keys(self) -> list[Button]:
        turn = Button(_("Page"), f"page({(self._page + 1) % len(self._pages)})", "← →")
        return [turn, back_key(), *super().keys()[1:]]

    def on_mount(self) -> None:
        self.action_page(0)

    async def action_arrow(self, across: int, down: int) -> None:
        if across and self.focused in self._pages:
            self.action_page((self._page + across) % len(self._pages))
        else:
            await super().action_arrow(across, down)

    def action_page(self, index: int) -> None:
        self._page = index
        for page in self._pages:
            page.display = page is self._pages[index]
        self.focus_on(self._pages[index])
        self.shelf.changed()

    def action_select(self, index: int) -> None:
        """A click picks a game, and another opens it."""
        if index == self.shelf.cursor:
            self.action_scores()
        self.shelf.select(index)

    def action_scores(self) -> None:
        if session := self._open():
            self.open(routes.scoreboard(Table(self.app, session)))

    def action_resume(self) -> None:
        if session := self._open():
            self.app.sit(session)

    def action_review(self) -> None:
        if (session := self._open()) and session.game.state.winners:
            self.open(routes.review(session.game))

    def action_delete(self) -> None:
        if self._page == 0 and (entry := self.shelf.selected):
            self.open(ConfirmDeleteScreen(entry, partial(self._delete, entry.id)))

    def _delete(self, game_id: str) -> None:
        with self.app.notices.reporting(problems.not_changed):
            self.app.logbook.delete(game_id)
            self.shelf.fill([entry for entry in self.shelf.entries if entry.id != game_id])

    def _open(self) -> Session | None:
        with self.app.notices.reporting():
            if self._page == 0 and self.shelf.selected:
                return Session.open(self.app.logbook, self.shelf.selected.id)
        return None

    def _describe_pages(self) -> tuple[str, list[str], int]:
        return "", [_("Games"), _("Players"), _("Dice")], self._page

    def _buttons(self) -> list[Button]:
        entry = self.shelf.selected
        if self._page or not entry:
            return [Button(_("Back"), "back", "Esc", primary=True)]
        delete, scores = Button(_("Delete"), "delete", "d"), Button(_("Scores"), "scores", "s")
        if not entry.summary:
            return [delete]
        if entry.finished:
            return [
                scores._replace(key="Enter", primary=True),
                Button(_("Review"), "review", "v"),
                delete,
            ]
        return [Button(_("Continue"), "resume", "Enter", primary=True), scores, delete]
