"""What the roll-off and the turn share: rolling, typing real dice, and computer players."""

from textual import events
from textual.binding import Binding
from textual.widgets import Button

from ship_tui.application import digits
from ship_tui.game import Stand
from ship_tui.game.dice import FACES
from ship_tui.i18n import N_, _
from ship_tui.text.refusals import faces_expected, too_quick
from ship_tui.ui.models.computer_timer import ComputerTimer
from ship_tui.ui.models.context import AppContext
from ship_tui.ui.models.game_view_model import GameViewModel
from ship_tui.ui.screens.base import BaseScreen
from ship_tui.ui.widgets.buttons import MULTI_CLICK, ButtonRow
from ship_tui.ui.widgets.commands import EVERY_REPEAT, HELP, ONCE, QUIT, REDO, UNDO, Command
from ship_tui.ui.widgets.commentary import Commentary

# Space rolls even while a button has the focus.
ROLL = Command("space", "roll", N_("Roll"), key_display=N_("Space"), priority=True, primary=True)
CONFIRM = Command("enter", "confirm", N_("OK"), primary=True)
REROLL = Command("r", "reroll", N_("Re-roll"), primary=True, group=ONCE)
ERASE = Command("backspace,delete", "erase", "←", key_display="")
TABLE = Command("t", "app.table", N_("Table"))
SCORES = Command("s", "app.scores", N_("Scores"))
ALWAYS = (TABLE, SCORES, HELP, QUIT)
KEYPAD = (*(Command("", f"type('{face}')", str(face)) for face in FACES), ERASE)

# During a roll, these only show the dice: they would spend a choice on dice not yet seen.
_REVEAL_ONLY = CONFIRM.key, REROLL.key


class PlayScreen(BaseScreen[None]):
    BINDINGS = [
        *(ROLL, CONFIRM, ERASE, UNDO, REDO, TABLE, SCORES),
        *(Binding(str(digit), f"digit({digit})") for digit in range(10)),
    ]

    def __init__(self, context: AppContext, model: GameViewModel) -> None:
        super().__init__(context, model)
        self.model, self.session, self.game = model, model.session, model.game
        self.real_dice = model.game.setup.real_dice
        self.computer_timer = ComputerTimer(self, model)

    def button_row(self, *commands: Command) -> ButtonRow:
        """Return the row of `commands`, after a keypad if the dice are real."""
        keypad = KEYPAD if self.real_dice else ()
        self.buttons = ButtonRow(*keypad, *commands, classes="")
        for command in keypad:
            self.buttons.button(command).add_class(MULTI_CLICK)
        return self.buttons

    def show(self) -> None:
        super().show()
        self.model.timing.show(self.model.state)
        self.query_one(Commentary).redraw()
        self.computer_timer.schedule()

    def repeats_of(self, key: str) -> Binding.Group:
        turn = self.game.state.turn
        # A held key must not go on into the next player's turn.
        own_turn = turn.rolls and not (turn.over or self.computer_timer.on)
        if (key == CONFIRM.key and self.real_dice) or (key == ROLL.key and own_turn):
            return EVERY_REPEAT
        return super().repeats_of(key)

    async def ready_for(self, event: events.Event) -> None:
        """Wait for a computer's choice, which an entry of real dice is checked against."""
        self.model.timing.press(event.time)
        confirms = isinstance(event, events.Key) and event.key in (CONFIRM.key, ROLL.key)
        if self.real_dice and (confirms or isinstance(event, events.MouseDown)):
            await self.model.decided()

    def intercepts(self, event: events.Event) -> bool:
        if super().intercepts(event):
            return True
        if isinstance(event, events.MouseDown):
            on_button = isinstance(self.get_widget_at(*event.screen_offset)[0], Button)
            return self.model.reveal() and on_button and not self.computer_timer.on
        key = event.key if isinstance(event, events.Key) else ""
        if self.computer_timer.on and key in _REVEAL_ONLY:
            self.computer_timer.skip()
            return True
        goes_on = key == ROLL.key and self.game.state.turn.over and not self.computer_timer.on
        return self.model.reveal() and (goes_on or key in _REVEAL_ONLY)

    def click_dropped(self) -> None:
        # Here, two quick clicks may well be meant for two players.
        if not (self.model.rolling or self.computer_timer.on):
            self.model.say(too_quick)

    def on_screen_resume(self) -> None:
        self.model.timing.restart()

    def on_screen_suspend(self) -> None:
        self.computer_timer.stop()

    def on_key(self, event: events.Key) -> None:
        """Handle a key that has no binding."""
        if not (event.is_printable and event.character) or event.key in self.active_bindings:
            return
        if self.session.computer.waits:
            self.model.wake_computer()
        elif self.real_dice and (self.model.entry.text or not event.character.isalpha()):
            self.action_type(event.character)

    def on_paste(self, event: events.Paste) -> None:
        if self.real_dice and digits.faces(event.text):
            self.action_type(event.text)
        elif self.real_dice:
            self.model.say(lambda: _("Only dice faces can be pasted here."))

    def action_confirm(self) -> None:
        """Confirm what is typed, or else stand or pass. Enter never rolls."""
        if self.model.entry.text:
            self.model.confirm_faces()
        elif not self.game.state.turn.choosing or self.model.was_meant():
            self.model.play(self.session.computer.forced_move() or Stand())

    def action_roll(self) -> None:
        model = self.model
        if model.entry.text:
            # Between typed faces, a space is just a space.
            model.type(" ")
        elif self.computer_timer.on:
            self.computer_timer.skip()
        elif not self.real_dice:
            model.roll()
        elif model.attempt(self.game.state.dice_to_roll):
            model.say(lambda: faces_expected(model.expected_faces))

    def action_digit(self, digit: int) -> None:
        if self.real_dice:
            # Whoever types a face means the next Enter to confirm it, not to press a button.
            self.set_focus(None)
            self.action_type(str(digit))
        else:
            self.model.attempt(self.game.state.check_playing)

    def action_type(self, text: str) -> None:
        self.model.type(text)

    def action_erase(self) -> None:
        self.model.erase_face()

    def action_back(self) -> None:
        super().action_back()
        self.set_focus(None)
        self.model.clear_faces()

    def action_undo(self) -> None:
        if self.model.entry.text:
            self.model.clear_faces()
        else:
            self.model.attempt(self.session.undo)

    def action_redo(self) -> None:
        self.model.attempt(self.session.redo)
