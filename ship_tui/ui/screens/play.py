"""What the roll-off and the turn share: rolling, typing real dice, and computer players."""

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widget import Widget
from textual.widgets import Button

from ship_tui.game import Phase, Setup
from ship_tui.game.dice import FACES
from ship_tui.i18n import _
from ship_tui.ui.models.autopilot import Autopilot
from ship_tui.ui.models.lines import Lines
from ship_tui.ui.models.services import Services
from ship_tui.ui.models.shown_game import ShownGame
from ship_tui.ui.models.typed_throw import SEPARATORS
from ship_tui.ui.screens.base import BaseScreen, letters
from ship_tui.ui.screens.messages import OpenScores
from ship_tui.ui.widgets.bars import Shortcut
from ship_tui.ui.widgets.buttons import IN_A_ROW, Offer
from ship_tui.ui.widgets.commentary import Commentary
from ship_tui.words.refusals import faces_expected

# During a roll, these only show the dice: they would spend a choice on dice not yet seen.
_REVEAL_ONLY = ("enter", "r", "R")
_FACE_BUTTONS = {f"face-{face}": face for face in FACES}
_TYPING_BUTTONS = (*_FACE_BUTTONS, "erase")


class PlayScreen(BaseScreen):
    CSS_PATH = "play.tcss"
    BINDINGS = [
        Binding("enter", "confirm"),
        # Space rolls even while a button has the focus.
        Binding("space", "space", priority=True),
        Binding("backspace,delete", "erase"),
        *(Binding(str(digit), f"face({digit})") for digit in range(10)),
        *letters(s="scores", t="app.table", u="undo"),
    ]

    def __init__(self, services: Services, shown: ShownGame) -> None:
        super().__init__(services, shown)
        self.shown = shown
        self.game = shown.game
        self.real_dice = shown.game.setup.real_dice
        self.autopilot = Autopilot(self, shown)
        if self.real_dice:
            self.BUTTONS = (*_TYPING_BUTTONS, "confirm", *self.BUTTONS)

    def picture(self) -> Widget:
        raise NotImplementedError

    def lines(self) -> Lines:
        raise NotImplementedError

    def go_on(self) -> None:
        """Enter, with no button in focus and nothing typed."""
        raise NotImplementedError

    def content(self) -> ComposeResult:
        self._commentary = Commentary(self.shown, self._lines_for_focus)
        for id in _TYPING_BUTTONS if self.real_dice else ():
            self.buttons.buttons[id].add_class(IN_A_ROW)
        yield from (self.picture(), self._commentary, self.buttons)

    def show(self) -> None:
        super().show()
        self._commentary.redraw()
        self.autopilot.nudge()

    def shortcuts(self) -> list[Shortcut]:
        settings, *rest = super().shortcuts()
        undo = [Shortcut("u", _("Undo"), "undo")] if self.real_dice else []
        table, scores = Shortcut("t", _("Table"), "app.table"), Shortcut("s", _("Scores"), "scores")
        return [settings, *undo, table, scores, *rest]

    def typing_offers(self, otherwise: Offer | None = None) -> list[Offer]:
        """The six faces, and Enter: to confirm what is typed, or else to do `otherwise`."""
        confirm = Offer("confirm", _("OK"), "Enter", primary=True)
        return [
            *(Offer(id, str(face)) for id, face in _FACE_BUTTONS.items()),
            Offer("erase", "←"),
            otherwise if otherwise and not self.shown.entry.faces else confirm,
        ]

    def game_setup(self) -> Setup:
        return self.game.setup

    def guards(self, key: str) -> bool:
        if self.real_dice and key == "enter":
            return False
        if key == "space":
            # A repeat must not start a turn that a computer has just handed over.
            state = self.game.state
            return self.autopilot.on or (state.phase is Phase.TURN and not state.turn.rolls)
        return super().guards(key)

    def intercepts_key(self, event: events.Key) -> bool:
        if super().intercepts_key(event):
            return True
        if self.real_dice and event.key.isdigit():
            # Whoever types a face means the next Enter to confirm it, not to press a button.
            self.set_focus(None)
        if self.shown.computer_waits and event.key.lower() != "u":
            self.shown.wake_computer()
            return event.key in ("space", *_REVEAL_ONLY)
        if self.autopilot.on and event.key in ("space", *_REVEAL_ONLY):
            self.autopilot.skip()
            return True
        return self.shown.reveal() and event.key in _REVEAL_ONLY

    def intercepts_click(self, widget: Widget) -> bool:
        return self.shown.reveal() and isinstance(widget, Button) and not self.autopilot.on

    def on_screen_suspend(self) -> None:
        self.autopilot.stop()

    def on_paste(self, event: events.Paste) -> None:
        if not self.real_dice:
            return
        typed = [character for character in event.text if character not in SEPARATORS]
        if all(character.isdecimal() for character in typed):
            for character in typed:
                self.shown.type_face(int(character))
        else:
            self.shown.say(lambda: _("Only dice faces can be pasted here."))

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id in _FACE_BUTTONS:
            self.shown.type_face(_FACE_BUTTONS[event.button.id])

    def action_space(self) -> None:
        # Between typed faces, a space is just a space.
        if not self.shown.entry.faces:
            self.action_roll()

    @on(Button.Pressed, "#confirm, #begin, #stand")
    def action_confirm(self) -> None:
        if self.shown.entry.faces:
            self.shown.confirm_faces()
        else:
            self.go_on()

    @on(Button.Pressed, "#roll")
    def action_roll(self) -> None:
        shown = self.shown
        if self.autopilot.on:
            self.autopilot.skip()
        elif not self.real_dice:
            shown.attempt(shown.session.roll)
        elif shown.attempt(self.game.state.dice_to_roll):
            shown.say(lambda: faces_expected(shown.expected_faces))

    def action_face(self, face: int) -> None:
        if self.real_dice:
            self.shown.type_face(face)
        else:
            self.shown.attempt(self.game.state.check_playing)

    @on(Button.Pressed, "#erase")
    def action_erase(self) -> None:
        self.shown.erase_face()

    def action_back(self) -> None:
        super().action_back()
        self.set_focus(None)
        self.shown.clear_faces()

    def action_undo(self) -> None:
        if self.shown.entry.faces:
            self.shown.clear_faces()
        else:
            self.shown.undo()

    def action_scores(self) -> None:
        self.post_message(OpenScores(self.shown.session))

    def _lines_for_focus(self) -> Lines:
        """The words must not promise Enter while a button has it."""
        lines = self.lines()
        if self.focused and not lines.last_matters:
            return lines._replace(press=_("Enter presses the marked button. Esc lets go of it."))
        return lines
