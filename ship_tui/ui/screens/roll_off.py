"""The roll-off: who goes first."""

from textual import on
from textual.binding import Binding
from textual.widget import Widget
from textual.widgets import Button

from ship_tui.game import Begin
from ship_tui.i18n import _
from ship_tui.ui.models.lines import Lines, roll_off_lines
from ship_tui.ui.screens.base import letters
from ship_tui.ui.screens.play import PlayScreen
from ship_tui.ui.widgets.bars import Shortcut
from ship_tui.ui.widgets.buttons import Offer
from ship_tui.ui.widgets.roll_off_board import RollOffBoard
from ship_tui.words import problems
from ship_tui.words.rules import summary


class RollOffScreen(PlayScreen):
    BINDINGS = [
        Binding("pageup", "turn_page(-1)"),
        Binding("pagedown", "turn_page(1)"),
        *letters(a="roll_all", r="explain", h="help"),
    ]
    BUTTONS = ("begin", "roll", "roll-all")

    def titles(self) -> tuple[str, str]:
        return _("Roll-off"), summary(self.game.setup.rules, self.real_dice)

    def picture(self) -> Widget:
        return RollOffBoard(self.shown)

    def lines(self) -> Lines:
        return roll_off_lines(self.shown)

    def offers(self) -> list[Offer]:
        if self.shown.state.roll_off.settled:
            return [Offer("begin", _("Begin"), "Enter", primary=True)]
        if self.real_dice:
            return self.typing_offers()
        roll = Offer("roll", _("Roll"), _("Space"), primary=True)
        return [roll, Offer("roll-all", _("Roll all"), "a")]

    def shortcuts(self) -> list[Shortcut]:
        return [Shortcut("Esc", _("Back"), "leave"), *super().shortcuts()]

    def go_on(self) -> None:
        self.shown.play(Begin())

    def on_roll_off_board_roller_clicked(self) -> None:
        self.action_roll()

    def action_turn_page(self, step: int) -> None:
        self.query_one(RollOffBoard).turn_page(step)

    def action_explain(self) -> None:
        self.shown.attempt(self.game.state.check_playing)

    @on(Button.Pressed, "#roll-all")
    def action_roll_all(self) -> None:
        if self.real_dice:
            self.action_roll()
        else:
            self.shown.roll_for_all()

    def action_back(self) -> None:
        if self.shown.entry.faces or self.focused or self.real_dice or self.notices.text:
            super().action_back()
        else:
            self.action_leave()

    def action_leave(self) -> None:
        session = self.shown.session
        if not self.game.moves and not session.fault:
            with self.notices.reporting(problems.not_changed):
                session.page.discard()
        self.call_later(self.run_action, "app.new_game")
