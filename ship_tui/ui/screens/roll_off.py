"""The roll-off: who goes first."""

from textual.app import ComposeResult
from textual.binding import Binding

from ship_tui.application.next_step import rolls_next
from ship_tui.i18n import N_, _
from ship_tui.text import commentary, problems
from ship_tui.text.device import by_touch
from ship_tui.text.rules import summary
from ship_tui.ui.models.lines import roll_off_lines
from ship_tui.ui.screens.play import ALWAYS, CONFIRM, KEYPAD, ROLL, PlayScreen
from ship_tui.ui.widgets.commands import ONCE, SETTINGS, Command, available, undoing
from ship_tui.ui.widgets.commentary import Commentary
from ship_tui.ui.widgets.roll_off_board import RollOffBoard

ROLL_ALL = Command("a", "roll_all", N_("Roll all"))
LEAVE = Command("", "leave", N_("Back"), key_display="Esc")
NEW_GAME = Command("n", "leave", N_("New game"), group=ONCE)


class RollOffScreen(PlayScreen):
    BINDINGS = [
        *(ROLL_ALL, NEW_GAME),
        Binding("pageup", "turn_page(-1)"),
        Binding("pagedown", "turn_page(1)"),
        Binding("r", "explain"),
        Binding("h", "app.help"),
    ]

    def compose(self) -> ComposeResult:
        self.title, self.sub_title = _("Roll-off"), summary(self.game.setup.rules, self.real_dice)
        with self.page():
            yield RollOffBoard(self.model)
            yield Commentary(self.model, roll_off_lines)
            yield self.button_row(CONFIRM, ROLL, ROLL_ALL)

    def show(self) -> None:
        # With real dice, Esc clears what is typed, and once too often must not leave the game.
        steps = undoing(self.session.can_undo, self.game.can_redo)
        keys = (NEW_GAME, *available({SETTINGS: not by_touch()}), *steps)
        self.key_bar.offer(*(keys if self.real_dice else (LEAVE, SETTINGS)), *ALWAYS)
        state = self.model.state
        if (player := rolls_next(state)) is not None:
            self.buttons.offer(ROLL.saying(commentary.roll_label(state, player)))
        elif state.roll_off.settled:
            self.buttons.offer(CONFIRM.saying(_("Begin")))
        else:
            self.buttons.offer(*((*KEYPAD, CONFIRM) if self.real_dice else (ROLL, ROLL_ALL)))
        super().show()

    def action_turn_page(self, step: int) -> None:
        self.query_one(RollOffBoard).action_turn_page(step)

    def action_explain(self) -> None:
        self.model.attempt(self.game.state.check_playing)

    def action_roll_all(self) -> None:
        if self.real_dice:
            self.action_roll()
        elif self.model.was_meant():
            self.model.roll_for_all()

    def action_back(self) -> None:
        if self.model.entry.text or self.focused or self.real_dice or self.notice:
            super().action_back()
        else:
            self.action_leave()

    def action_leave(self) -> None:
        self.notices.post(None)
        if not self.game.moves and not self.session.fault:
            with self.notices.reporting(problems.not_changed):
                self.session.saved.discard()
        self.service.close_game()
