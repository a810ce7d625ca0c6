"""The scores: during a game, at its end, or from the logbook."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from textual import events, on, work
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.geometry import Size

from ship_tui.application.game_end import GameEnd
from ship_tui.application.next_game import next_level
from ship_tui.game import Leave, Level
from ship_tui.game.correction import check_any
from ship_tui.i18n import N_, _
from ship_tui.text import commentary, result, round_end, rules, undo
from ship_tui.text.device import by_touch
from ship_tui.text.review import why_none
from ship_tui.text.table_commands import change_news
from ship_tui.ui.art.text import wrap
from ship_tui.ui.models.background import gather, in_background
from ship_tui.ui.models.context import AppContext
from ship_tui.ui.models.game_view_model import GameViewModel
from ship_tui.ui.screens.base import LEAST_PICTURE, BaseScreen
from ship_tui.ui.screens.confirm import confirm
from ship_tui.ui.screens.correct import CorrectScreen
from ship_tui.ui.screens.reading import COPY, CopyScreen
from ship_tui.ui.screens.review import ReviewScreen
from ship_tui.ui.screens.settle import SettleScreen
from ship_tui.ui.widgets.bars import TextLine
from ship_tui.ui.widgets.buttons import ButtonRow, row_height
from ship_tui.ui.widgets.commands import (
    BACK,
    CORRECT,
    HELP,
    ONCE,
    QUIT,
    REDO,
    REVIEW,
    SETTINGS,
    SETTLE,
    UNDO,
    Command,
    available,
    undoing,
)
from ship_tui.ui.widgets.fleet_picture import FleetPicture
from ship_tui.ui.widgets.score_sheet import ScoreSheet

CONTINUE = Command("enter", "continue", N_("Continue"), primary=True)
REMATCH = Command("r", "rematch", N_("Rematch"), primary=True, group=ONCE)
NEXT_LEVEL = Command("p", "next_level", N_("Next level"), primary=True, group=ONCE)
NEW_GAME = Command("n", "app.new_game", N_("New game"), group=ONCE)
TABLE = Command("t", "table", N_("Table"))
LOGBOOK = Command("l", "logbook", N_("Logbook"))
ROUNDS = Command("", "earlier_rounds", N_("Rounds"), key_display="← →", keys_only=True)
MORE = Command("", "more_news", N_("More"), key_display="Tab ↓", keys_only=True)
BUTTONS = CONTINUE, NEXT_LEVEL, REMATCH, NEW_GAME, REVIEW, TABLE, SETTLE, COPY
# Heights in rows. The sheet's frame is its heading and its scrollbar.
_WINNERS_BANNER, _FOOTNOTE_MARGIN, _SHEET_FRAME = 2, 1, 2


def _in_parts(parts: list[str]) -> str:
    """Join the parts so that lines break between them where possible."""
    return " · ".join(part.replace(" ", "\u00a0") for part in parts)


class ScoreboardScreen(BaseScreen[None]):
    CSS_PATH = "scoreboard.tcss"
    AUTO_FOCUS = "ScoreSheet"
    BINDINGS = [*BUTTONS, LOGBOOK, CORRECT, UNDO, REDO]

    def __init__(self, context: AppContext, model: GameViewModel) -> None:
        super().__init__(context, model)
        self._model, self._session, self._game = model, model.session, model.game
        self._in_play, self.setup = model.in_play, model.game.setup
        self._tonight: list[str] = []
        self._records: list[str] = []
        self._review_was_asked_for = False

    @property
    def parting_lines(self) -> list[str]:
        """The result as text to copy, once the game is over."""
        return GameEnd(self.history, self._session).to_copy() if self._over else []

    @property
    def _over(self) -> bool:
        return bool(self._game.state.winners)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        state = self._game.state
        return {
            "continue": not self._over,
            "rematch": self._over,
            "next_level": bool(next_level(state)),
            "copy": self._session.can_copy,
            "settle": bool(state.rules.ante),
            "table": self._in_play,
            "logbook": self._in_play and self._over,
            "earlier_rounds": state.round > 4,
            "more_news": self._news_box.can_focus,
        }.get(action, True)

    def compose(self) -> ComposeResult:
        self._sheet = ScoreSheet(self._model, chooses=not by_touch())
        self._footnote, self._news = TextLine(id="footnote"), TextLine()
        self._news_box = VerticalScroll(self._news, id="news")
        self.buttons = ButtonRow(*BUTTONS)
        with self.page():
            yield from (FleetPicture(self._model), self._sheet, self._news_box)
            yield from (self._footnote, self.buttons)

    def show(self) -> None:
        state = self._game.state
        stage = commentary.round_title(state) if state.round else _("Roll-off")
        self.title, self.sub_title = _("Scoreboard"), _("Game over") if self._over else stage
        self._offer()
        super().show()
        if not self.too_small:
            self._set_heights()

    def _offer(self) -> None:
        state, over = self._game.state, self._over
        harder, ante = bool(next_level(state)), bool(state.rules.ante)
        review = not why_none(state)
        crowded = (self.compact and (ante or harder)) or (ante and harder)
        only_if = {REVIEW: review and not crowded, TABLE: not over, COPY: over and not harder}
        rematch = replace(REMATCH, primary=not harder)
        self.buttons.offer(
            *(rematch if each is REMATCH else each for each in BUTTONS if only_if.get(each, True))
        )
        offered = {
            ROUNDS: True,
            SETTINGS: not by_touch(),
            TABLE: over,
            LOGBOOK: True,
            COPY: harder,
            REVIEW: review and crowded,
            CORRECT: state.setup.real_dice and state.latest,
        }
        can_undo = self._session.can_undo and (self._in_play or state.setup.real_dice)
        steps = undoing(can_undo, self._session.can_redo)
        self.key_bar.offer(
            *available(offered), *steps, MORE, *available({BACK: self.is_overlay}), HELP, QUIT
        )

    def _set_heights(self) -> None:
        """The scores take the rows that they need, then the news, and the picture gets the rest."""
        state, width = self._game.state, self.app.size.width
        footnote = rules.summary_as_played(state)
        footnote += " · ★ " + (_("took the pot") if state.rules.for_pot else _("won the round"))
        if any(state.head_starts):
            footnote += " · + " + _("head start")
        lines = wrap(_in_parts(footnote.split(" · ")), width - 2)
        self._footnote.show("\n".join(lines).replace("\u00a0", " "))
        free = self.rows_above(self.buttons) - len(lines) - row_height() * bool(self.notice)
        free -= _WINNERS_BANNER if self._over else LEAST_PICTURE
        # The key bar has a second row when upright, and the footnote a margin when not compact.
        free -= self.has_class("-upright") and not by_touch() if self.compact else _FOOTNOTE_MARGIN
        news = [line for text in self._news_lines() for line in wrap(text, width - 3)]
        self._news.show("\n".join(news))
        rows = min(len(news), max(free - len(state.totals) - _SHEET_FRAME, free // 3))
        self._news_box.display, self._news_box.styles.height = bool(news), rows
        self._news_box.can_focus = rows < len(news)
        self._sheet.show(state, Size(width, max(free - rows, _SHEET_FRAME + 1)))

    def _news_lines(self) -> list[str]:
        """Return the news to show under the scores."""
        state, news = self._game.state, [self._session.news]
        if self._review_was_asked_for:
            news.insert(0, why_none(state))
        if not self._over:
            return news
        if isinstance(move := self._game.moves[-1], Leave):
            news.append(change_news(self._game.states[-2], move, state))
        news += [" ".join(round_end.closing_news(state)), *self._records, *self._tonight]
        return [*news, result.challenge(level)] if (level := next_level(state)) else news

    @work(exclusive=True)
    async def _read_history(self) -> None:
        """Find the night's wins and any records, which may mean reading thousands of games."""
        if not self._over:
            return
        end = GameEnd(self.history, self._session)
        title, *owed = end.settling_up() or [""]
        wins = end.wins(await gather(self, end.games_of_the_night() if self._in_play else ()))
        self._tonight = [title and f"{title}: {_in_parts(owed)}", wins]
        self.show_if_in_view()
        if self._game.setup.voyage:
            self._tonight.append(await in_background(partial(end.about_the_voyage, end.streak())))
            self.show_if_in_view()
        if end.tab:
            await self.wait_for_refresh()
            self._tonight.insert(1, end.earlier_nights())
            self.show_if_in_view()
        if self._in_play:
            games = await gather(self, end.every_game())
            self._records = await in_background(partial(end.records, games))
            self.show_if_in_view()

    def on_mount(self) -> None:
        self._game.subscribe(self._after_a_change)

    def _after_a_change(self) -> None:
        if not self.is_active:
            return
        if self._session.fault and not self._in_play:
            # Only the game in play gets further attempts at saving.
            self.service.open_game(self._session)
        else:
            self._read_history()

    def on_screen_resume(self) -> None:
        if self.is_active and self._session.deleted:
            self.service.close_game()
        self._after_a_change()

    def on_unmount(self) -> None:
        self._game.unsubscribe(self._after_a_change)
        if not self._in_play:
            self._model.close()

    @on(events.Key)
    @on(events.MouseDown)
    def _stop_animation(self) -> None:
        self._model.reveal()

    def action_more_news(self) -> None:
        box = self._news_box
        box.scroll_to(y=0 if box.scroll_y == box.max_scroll_y else box.scroll_y + box.size.height)

    def action_earlier_rounds(self) -> None:
        self._sheet.action_turn(-4)

    def action_rematch(self, level: Level | None = None) -> None:
        self.notices.post(None)
        self.service.rematch(self._game.state, level)

    def action_next_level(self) -> None:
        self.action_rematch(next_level(self._game.state))

    def action_review(self) -> None:
        if why_none(self._game.state):
            self._review_was_asked_for = True
            self.show()
        else:
            self.app.push_screen(ReviewScreen(self.context, self._game))

    def action_continue(self) -> None:
        if self._in_play:
            self.action_back()
        else:
            self.service.open_game(self._session)

    def action_copy(self) -> None:
        self.app.push_screen(
            CopyScreen(self.context, GameEnd(self.history, self._session).to_copy())
        )

    def action_settle(self) -> None:
        tab = self.history.tab_for(self._session)
        self.app.push_screen(SettleScreen(self.context, tab, self._game.state))

    async def action_table(self) -> None:
        await self.run_action("app.table")

    async def action_logbook(self) -> None:
        await self.run_action("app.logbook")

    @on(ScoreSheet.Clicked)
    def action_correct(self) -> None:
        if self._attempt(lambda: check_any(self._game.state)):
            self.app.push_screen(CorrectScreen(self.context, self._model, self._sheet.chosen))

    def action_undo(self) -> None:
        # Someone who is only looking at an old game must not change it by a slip.
        if self._in_play or self._session.news or not self._session.can_undo:
            self._attempt(self._session.undo)
        else:
            self._ask_and_undo()

    @work(group="dialog")
    async def _ask_and_undo(self) -> None:
        if await confirm(self, partial(undo.reopening, self._game)):
            self._attempt(self._session.undo)

    def action_redo(self) -> None:
        self._attempt(self._session.redo)

    def _attempt(self, action: Callable[[], object]) -> bool:
        done = self._model.attempt(action)
        self.refuse(self._model.remark if self._model.refused else None)
        if self._model.refused:
            self._model.say(None)
        return done
