"""What the roll-off and the turn share: rolling, typing real dice, and computer players."""

from collections.abc import Callable

from textual import events

from ship_tui.game import Phase, errors
from ship_tui.game.dice import FACES
from ship_tui.i18n import _
from ship_tui.ui.autopilot import Autopilot
from ship_tui.ui.entry import SEPARATORS
from ship_tui.ui.screens import routes
from ship_tui.ui.screens.base import BaseScreen, bindings
from ship_tui.ui.table import Table
from ship_tui.ui.widgets.buttons import Button, Buttons
from ship_tui.ui.widgets.commentary import Commentary, Lines
from ship_tui.words.commentary import digits
from ship_tui.words.refusals import faces_expected

# During a roll, these only show the dice: they would spend a choice on dice not yet seen.
_REVEAL_ONLY = ("enter", "r", "R")


class PlayScreen(BaseScreen):
    BINDINGS = bindings(
        {
            **{str(digit): f"face({digit})" for digit in range(10)},
            "backspace,delete": "erase",
            "s": "scores",
            "u": "undo",
        }
    )

    def __init__(self, table: Table) -> None:
        super().__init__(table.game, table)
        self.table = table
        self.game = table.game
        self.real_dice = table.game.setup.real_dice
        self.autopilot = Autopilot(self, table, self.app.preferences)

    def go_on(self) -> None:
        """Enter, with no button in focus and nothing typed."""
        raise NotImplementedError

    def keys(self) -> list[Button]:
        settings, *rest = super().keys()
        undo = [Button(_("Undo"), "undo", "u")] * self.real_dice
        return [settings, *undo, Button(_("Scores"), "scores", "s"), *rest]

    def on_mount(self) -> None:
        for source in self.sources:
            source.subscribe(self.changed)

    def on_unmount(self) -> None:
        for source in self.sources:
            source.unsubscribe(self.changed)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        self.changed()

    def on_screen_suspend(self) -> None:
        self.autopilot.stop()

    def commentary(self, lines: Callable[[], Lines]) -> Commentary:
        """The words under the table, which must not promise Enter while a button has it."""

        def with_focus() -> Lines:
            said = lines()
            if (
                isinstance(self.focused, Buttons)
                and self.focused.action()
                and not said.last_matters
            ):
                return said._replace(press=_("Enter presses the marked button. Esc lets go of it."))
            return said

        return Commentary(self.table, with_focus)

    def action_tab(self, step: int) -> None:
        super().action_tab(step)
        self.table.changed()

    async def action_arrow(self, across: int, down: int) -> None:
        await super().action_arrow(across, down)
        self.table.changed()

    def changed(self) -> None:
        self.autopilot.nudge()

    def guards(self, key: str, last_screen: BaseScreen | None) -> bool:
        if self.real_dice and key == "enter":
            # Undo makes a quick Enter safe, but not one that was meant for another screen.
            return not isinstance(last_screen, PlayScreen)
        if key == "space":
            # A repeat must not start a turn that a computer has just handed over.
            state = self.game.state
            return self.autopilot.on or (state.phase is Phase.TURN and not state.turn.rolls)
        return super().guards(key, last_screen)

    def intercept(self, event: events.Key) -> bool:
        if super().intercept(event):
            return True
        if self.real_dice and self.focused and event.key.isdigit():
            # Whoever types a face means the next Enter to confirm it, not to press a button.
            self.focus_on(None)
        if self.autopilot.on and event.key in ("space", *_REVEAL_ONLY):
            self.action_skip()
            return True
        return self.table.reveal() and event.key in _REVEAL_ONLY

    async def clicked(self, action: str) -> None:
        self.table.reveal()
        if (
            self.autopilot.on
            and action.startswith(("roll", "keep", "pick"))
            and action != "roll_all"
        ):
            action = "skip"
        await super().clicked(action)

    def paste(self, text: str) -> None:
        if not self.real_dice:
            return
        typed = [character for character in text if character not in SEPARATORS]
        if all(character.isdecimal() for character in typed):
            for character in typed:
                self.type_face(int(character))
        else:
            self.table.say(lambda: _("Only dice faces can be pasted here."))

    async def action_space(self) -> None:
        # Between typed faces, a space is just a space.
        if not self.table.entry.faces:
            self.action_roll()

    async def action_enter(self) -> None:
        if not await self.press_focused():
            self.action_confirm()

    def action_confirm(self) -> None:
        table = self.table
        if not table.entry.faces:
            self.go_on()
        elif not table.attempt(lambda: self.game.play(table.entry.move(self.game.state))):
            table.entry.refuse()

    def action_roll(self) -> None:
        table = self.table
        if not self.real_dice:
            table.attempt(table.session.roll)
        elif table.attempt(self.game.state.dice_to_roll):
            table.say(lambda: faces_expected(self.expected_faces()))

    def action_skip(self) -> None:
        self.autopilot.skip()

    def action_face(self, face: int) -> None:
        if self.real_dice:
            self.type_face(face)
        else:
            self.table.attempt(self.game.state.check_playing)

    def type_face(self, face: int) -> None:
        table, state = self.table, self.game.state
        if not state.turn.choosing and not table.attempt(state.dice_to_roll):
            return
        table.entry.type(face, self.expected_faces())
        if all(typed in FACES for typed in table.entry.faces):
            table.say(None)
        else:
            table.refuse(errors.BadFace())

    def action_erase(self) -> None:
        self.table.entry.erase()
        self.table.say(None)

    def action_back(self) -> None:
        super().action_back()
        self.focus_on(None)
        self.table.entry.clear()
        self.table.say(None)

    def action_undo(self) -> None:
        if self.table.entry.faces:
            self.action_back()
        elif self.table.attempt(self.game.undo):
            self.table.say(lambda: _("Taken back. Go on from here."))

    def action_scores(self) -> None:
        self.open(routes.scoreboard(self.table))

    def expected_faces(self) -> int:
        state = self.game.state
        return len(state.turn.cup) if state.turn.choosing else state.dice_to_roll()

    def typing_buttons(self, otherwise: Button | None = None) -> list[Button]:
        """The six faces, and Enter: to confirm what is typed, or else to do `otherwise`."""
        confirm = Button(_("OK"), "confirm", "Enter", primary=True)
        return [
            *(Button(str(face), f"face({face})") for face in FACES),
            Button("←", "erase"),
            otherwise if otherwise and not self.table.entry.faces else confirm,
        ]

    def typing_prompt(self) -> str:
        if faces := self.table.entry.faces:
            return _("Typed {faces}. Enter confirms, Backspace corrects.", faces=digits(faces))
        return faces_expected(self.expected_faces())
