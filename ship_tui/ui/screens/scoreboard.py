"""The scores: during a game, at its end, or from the logbook."""

import time

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.geometry import Size
from textual.widget import Widget
from textual.widgets import Button

from ship_tui.game import Phase, Setup, State
from ship_tui.i18n import _
from ship_tui.session import Session
from ship_tui.storage.logbook import Entry
from ship_tui.ui.art.text import wrap
from ship_tui.ui.models.services import Services
from ship_tui.ui.models.shown_game import ShownGame
from ship_tui.ui.screens.base import BaseScreen, letters
from ship_tui.ui.screens.messages import ContinueGame, OpenReview, StartGame
from ship_tui.ui.widgets.bars import Line, Shortcut
from ship_tui.ui.widgets.buttons import Offer
from ship_tui.ui.widgets.regatta import Regatta
from ship_tui.ui.widgets.score_sheet import ScoreSheet
from ship_tui.words import commentary, pub, rules, table


class ScoreboardScreen(BaseScreen):
    CSS_PATH = ["tables.tcss", "scoreboard.tcss"]
    BINDINGS = [
        Binding("enter", "continue"),
        *letters(r="rematch", n="app.new_game", v="review", c="continue", u="undo"),
        *letters(t="table", l="logbook"),
    ]
    BUTTONS = ("continue", "rematch", "new-game", "review", "table")

    def __init__(self, services: Services, session: Session, shown: ShownGame | None) -> None:
        """The game in play is `shown`. One from the logbook is not."""
        super().__init__(services, session.game)
        self._session = session
        self._game = session.game
        self._shown = shown
        self._earlier: list[Entry] = []
        self._in_logbook = False
        if shown and self._over:
            self._read_logbook()

    @property
    def _over(self) -> bool:
        return self._game.state.phase is Phase.OVER

    def titles(self) -> tuple[str, str]:
        state = self._game.state
        if self._over:
            return _("Scoreboard"), _("Game over")
        return _("Scoreboard"), commentary.round_title(state) if state.round else _("Roll-off")

    def content(self) -> ComposeResult:
        self._sheet = ScoreSheet(self.preferences.palette)
        self._footnote = Line(id="footnote")
        yield Regatta(self.preferences.palette, self._game, self._shown)
        self._news = Line()
        self._news_of: State | None = None
        self._evening: list[str] = []
        self._news_box = VerticalScroll(self._news, id="news")
        yield from (self._sheet, self._news_box, self._footnote, self.buttons.add_class("centred"))

    def show(self) -> None:
        """The scores take the rows that they need, and the picture gets the rest."""
        super().show()
        if self.too_small:
            return
        setup, (width, height) = self._game.setup, self.app.size
        footnote = rules.summary(setup.rules, setup.real_dice)
        if setup.rules.for_pot:
            footnote += " · ★ " + _("took the pot")
        if any(self._game.state.head_starts):
            footnote += " · + " + _("head start")
        lines = wrap(footnote, width - 2)
        self._footnote.show("\n".join(lines))
        picture = (2 if self.compact else 7) if self._over else 1
        free = height - len(lines) - picture - (2 + self.buttons.rows if self.compact else 6)
        news = [line for text in self._tell() for line in wrap(text, width - 3)]
        self._news.show("\n".join(news))
        rows = min(len(news), max(free - len(self._game.state.totals) - 1, free // 2))
        self._news_box.display, self._news_box.styles.height = bool(news), rows
        self._news_box.can_focus = rows < len(news)
        self._sheet.show(self._game.state, Size(width, max(free - rows, 3)))

    def _tell(self) -> list[str]:
        """What there is to say besides the scores."""
        state, news = self._game.state, []
        if not self._over:
            return []
        if pub.round_just_ended(state):
            news.append(" ".join(pub.round_news(state)))
        if state.rules.ante:
            news.append(" · ".join(line.replace(" ", "\u00a0") for line in pub.settling_up(state)))
        if self._news_of is not state:
            self._news_of, self._evening = (
                state,
                table.evening_news(state, self._earlier, time.time()),
            )
        return news + self._evening

    def offers(self) -> list[Offer]:
        new_game = Offer("new-game", _("New game"), "n")
        change = [Offer("table", _("Table"), "t")] if self._shown else []
        if not self._over:
            return [Offer("continue", _("Continue"), "Enter", primary=True), new_game, *change]
        rematch = Offer("rematch", _("Rematch"), "r", primary=True)
        return [rematch, new_game, Offer("review", _("Review"), "v")]

    def shortcuts(self) -> list[Shortcut]:
        settings, *rest = super().shortcuts()
        shortcuts = [settings]
        if self._game.state.round > 4:
            shortcuts.insert(0, Shortcut("← →", _("Rounds"), "earlier_rounds"))
        if self._shown and self._over:
            shortcuts += [
                Shortcut("t", _("Table"), "table"),
                Shortcut("l", _("Logbook"), "logbook"),
            ]
        if self._shown and self._session.can_undo:
            shortcuts.append(Shortcut("u", _("Undo"), "undo"))
        if self._news_box.can_focus:
            shortcuts.append(Shortcut("Tab ↓", _("More"), "more_news"))
        if self.is_overlay:
            shortcuts.append(Shortcut("Esc", _("Back"), "back"))
        return shortcuts + rest

    def home(self) -> Widget:
        return self._sheet

    def game_setup(self) -> Setup:
        return self._game.setup

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        """In the logbook, this game may have been deleted, or a name changed."""
        if not self._in_logbook or self._session.fault:
            return
        self._in_logbook, self._news_of, page = False, None, self._session.page
        if not self._read_logbook():
            self.call_later(self.run_action, "app.new_game")
            return
        with self.notices.reporting():
            if page.is_behind():
                self.post_message(ContinueGame(Session.open(self.logbook, page.id)))

    def _read_logbook(self) -> bool:
        """Returns whether this game is still in it, as far as can be told."""
        with self.notices.reporting():
            entries = self.logbook.entries()
            self._earlier = [entry for entry in entries if entry.id != self._session.page.id]
            return len(self._earlier) < len(entries)
        return True

    @on(events.Key)
    @on(events.MouseDown)
    def _cut_the_cheering_short(self) -> None:
        if self._shown:
            self._shown.reveal()

    def action_more_news(self) -> None:
        box = self._news_box
        box.scroll_to(y=0 if box.scroll_y == box.max_scroll_y else box.scroll_y + box.size.height)

    def action_earlier_rounds(self) -> None:
        self._sheet.action_turn(-4)

    @on(Button.Pressed, "#rematch")
    def action_rematch(self) -> None:
        if self._over:
            self.post_message(StartGame(self._game.state.rematch()))

    @on(Button.Pressed, "#new-game")
    async def _new_game(self) -> None:
        await self.run_action("app.new_game")

    @on(Button.Pressed, "#review")
    def action_review(self) -> None:
        if self._over:
            self.post_message(OpenReview(self._game))

    @on(Button.Pressed, "#continue")
    def action_continue(self) -> None:
        if self._over:
            return
        if self._shown:
            self.action_back()
        else:
            self.post_message(ContinueGame(self._session))

    @on(Button.Pressed, "#table")
    async def action_table(self) -> None:
        if self._shown:
            await self.run_action("app.table")

    async def action_logbook(self) -> None:
        if self._shown and self._over:
            self._in_logbook = True
            await self.run_action("app.logbook")

    def action_undo(self) -> None:
        if self._shown and not self._shown.undo():
            self.notices.post(self._shown.remark)
