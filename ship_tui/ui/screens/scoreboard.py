"""The scores: during a game, at its end, or from the logbook."""

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Size
from textual.widget import Widget
from textual.widgets import Button

from ship_tui.game import Phase, Setup
from ship_tui.i18n import _
from ship_tui.session import Session
from ship_tui.ui.art.text import wrap
from ship_tui.ui.models.services import Services
from ship_tui.ui.models.shown_game import ShownGame
from ship_tui.ui.screens.base import BaseScreen, letters
from ship_tui.ui.screens.messages import ContinueGame, OpenReview, StartGame
from ship_tui.ui.widgets.bars import Line, Shortcut
from ship_tui.ui.widgets.buttons import Offer
from ship_tui.ui.widgets.regatta import Regatta
from ship_tui.ui.widgets.score_sheet import ScoreSheet
from ship_tui.words import commentary, rules


class ScoreboardScreen(BaseScreen):
    CSS_PATH = ["tables.tcss", "scoreboard.tcss"]
    BINDINGS = [
        Binding("enter", "continue"),
        *letters(r="rematch", n="app.new_game", v="review", c="continue", u="undo"),
    ]
    BUTTONS = ("continue", "rematch", "new-game", "review")

    def __init__(self, services: Services, session: Session, shown: ShownGame | None) -> None:
        """The game in play is `shown`. One from the logbook is not."""
        super().__init__(services, session.game)
        self._session = session
        self._game = session.game
        self._shown = shown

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
        yield from (self._sheet, self._footnote, self.buttons.add_class("centred"))

    def show(self) -> None:
        """The scores take the rows that they need, and the picture gets the rest."""
        super().show()
        if self.too_small:
            return
        setup, (width, height) = self._game.setup, self.app.size
        footnote = rules.summary(setup.rules, setup.real_dice)
        if setup.rules.for_pot:
            footnote += " · ★ " + _("took the pot")
        lines = wrap(footnote, width - 2)
        self._footnote.show("\n".join(lines))
        picture = (2 if self.compact else 7) if self._over else 1
        free = height - len(lines) - picture - (3 if self.compact else 6)
        self._sheet.show(self._game.state, Size(width, max(free, 3)))

    def offers(self) -> list[Offer]:
        new_game = Offer("new-game", _("New game"), "n")
        if not self._over:
            return [Offer("continue", _("Continue"), "Enter", primary=True), new_game]
        rematch = Offer("rematch", _("Rematch"), "r", primary=True)
        return [rematch, new_game, Offer("review", _("Review"), "v")]

    def shortcuts(self) -> list[Shortcut]:
        settings, *rest = super().shortcuts()
        shortcuts = [settings]
        if self._game.state.round > 4:
            shortcuts.insert(0, Shortcut("← →", _("Rounds"), "earlier_rounds"))
        if self._shown and self._game.setup.real_dice:
            shortcuts.append(Shortcut("u", _("Undo"), "undo"))
        if self.is_overlay:
            shortcuts.append(Shortcut("Esc", _("Back"), "back"))
        return shortcuts + rest

    def home(self) -> Widget:
        return self._sheet

    def game_setup(self) -> Setup:
        return self._game.setup

    @on(events.Key)
    @on(events.MouseDown)
    def _cut_the_cheering_short(self) -> None:
        if self._shown:
            self._shown.reveal()

    def action_earlier_rounds(self) -> None:
        self._sheet.action_turn(-4)

    @on(Button.Pressed, "#rematch")
    def action_rematch(self) -> None:
        if self._over:
            self.post_message(StartGame(self._game.setup))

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

    def action_undo(self) -> None:
        if self._shown and not self._shown.undo():
            self.notices.post(self._shown.remark)
