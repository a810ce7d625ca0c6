"""The scores: during a game, at its end, or from the logbook."""

import time

from textual import events, on
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.geometry import Size

from ship_tui.evening.session import Session
from ship_tui.game import Phase, State
from ship_tui.i18n import N_, _
from ship_tui.storage.logbook import Entry
from ship_tui.ui.art.text import wrap
from ship_tui.ui.models.services import Services
from ship_tui.ui.models.shown_game import ShownGame
from ship_tui.ui.screens.base import BaseScreen
from ship_tui.ui.screens.play import UNDO
from ship_tui.ui.screens.review import ReviewScreen
from ship_tui.ui.widgets.bars import Line
from ship_tui.ui.widgets.buttons import ButtonRow
from ship_tui.ui.widgets.commands import BACK, HELP, QUIT, SETTINGS, Command
from ship_tui.ui.widgets.regatta import Regatta
from ship_tui.ui.widgets.score_sheet import ScoreSheet
from ship_tui.words import commentary, pub, rules, table

CONTINUE = Command("enter,c", "continue", N_("Continue"), primary=True)
REMATCH = Command("r", "rematch", N_("Rematch"), primary=True)
NEW_GAME = Command("n", "app.new_game", N_("New game"))
REVIEW = Command("v", "review", N_("Review"))
TABLE = Command("t", "table", N_("Table"))
LOGBOOK = Command("l", "logbook", N_("Logbook"))
ROUNDS = Command("", "earlier_rounds", N_("Rounds"), key_display="← →")
MORE = Command("", "more_news", N_("More"), key_display="Tab ↓")


class ScoreboardScreen(BaseScreen):
    CSS_PATH = ["tables.tcss", "scoreboard.tcss"]
    AUTO_FOCUS = "ScoreSheet"
    BINDINGS = [CONTINUE, REMATCH, NEW_GAME, REVIEW, TABLE, LOGBOOK, UNDO]

    def __init__(self, services: Services, session: Session, shown: ShownGame | None) -> None:
        """The game in play is `shown`. One from the logbook is not."""
        super().__init__(services, session.game)
        self._session = session
        self._game, self.setup = session.game, session.game.setup
        self._shown = shown
        self._earlier: list[Entry] = []
        self._in_logbook = False
        if shown and self._over:
            self._read_logbook()

    @property
    def _over(self) -> bool:
        return self._game.state.phase is Phase.OVER

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {
            "continue": not self._over,
            "rematch": self._over,
            "review": self._over,
            "table": bool(self._shown),
            "logbook": bool(self._shown) and self._over,
            "undo": bool(self._shown),
            "earlier_rounds": self._game.state.round > 4,
            "more_news": self._news_box.can_focus,
        }.get(action, True)

    def compose(self) -> ComposeResult:
        self._sheet = ScoreSheet(self.preferences.palette)
        self._footnote = Line(id="footnote")
        self._news = Line()
        self._news_of: State | None = None
        self._evening: list[str] = []
        self._news_box = VerticalScroll(self._news, id="news")
        self.buttons = ButtonRow(CONTINUE, REMATCH, NEW_GAME, REVIEW, *[TABLE] * (not self._over))
        with self.page():
            yield Regatta(self.preferences.palette, self._game, self._shown)
            yield from (self._sheet, self._news_box, self._footnote, self.buttons)

    def show(self) -> None:
        """The scores take the rows that they need, and the picture gets the rest."""
        state = self._game.state
        stage = commentary.round_title(state) if state.round else _("Roll-off")
        self.title, self.sub_title = _("Scoreboard"), _("Game over") if self._over else stage
        table, undo = [TABLE] * self._over, [UNDO] * self._session.can_undo
        back = [BACK] * self.is_overlay
        self.key_bar.offer(ROUNDS, SETTINGS, *table, LOGBOOK, *undo, MORE, *back, HELP, QUIT)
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

    def on_screen_resume(self) -> None:
        """In the logbook, this game may have been deleted, or a name changed."""
        if not (self._in_logbook and self.is_active) or self._session.fault:
            return
        self._in_logbook, self._news_of, page = False, None, self._session.page
        if not self._read_logbook():
            self.evening.leave()
            return
        with self.notices.reporting():
            if page.is_behind():
                self.evening.sit(Session.open(self.logbook, page.id))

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

    def action_rematch(self) -> None:
        self.notices.post(None)
        self.evening.start(self._game.state.rematch())

    def action_review(self) -> None:
        self.app.push_screen(ReviewScreen(self.services, self._game))

    def action_continue(self) -> None:
        if self._shown:
            self.action_back()
        else:
            self.evening.sit(self._session)

    async def action_table(self) -> None:
        await self.run_action("app.table")

    async def action_logbook(self) -> None:
        self._in_logbook = True
        await self.run_action("app.logbook")

    def action_undo(self) -> None:
        if self._shown and not self._shown.undo():
            self.notices.post(self._shown.remark)
