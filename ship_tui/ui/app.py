"""The app: which screen is shown, and which game is in play.

A screen is imported when it is first opened, so that the first frame waits for no other.
"""

import gc
import sys
from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from textual import events
from textual.app import App
from textual.binding import Binding
from textual.driver import Driver
from textual.filter import LineFilter, Monochrome
from textual.screen import Screen

from ship_tui.evening import Evening
from ship_tui.game import Phase, Setup
from ship_tui.i18n import _
from ship_tui.session import Session
from ship_tui.terminal import has_own_driver
from ship_tui.ui.input.queue import InputQueue
from ship_tui.ui.models.preferences import Preferences
from ship_tui.ui.models.services import Services
from ship_tui.ui.output import mending
from ship_tui.ui.screens import messages
from ship_tui.ui.screens.base import BaseScreen
from ship_tui.ui.theme import theme_of

if TYPE_CHECKING:
    from ship_tui.ui.models.shown_game import ShownGame


class _Backdrop(Screen[None], inherit_css=False):
    """Lies under every screen, and is never seen."""

    COMPONENT_CLASSES = Screen.COMPONENT_CLASSES


class ShipApp(App[None], inherit_bindings=False, inherit_css=False):
    TITLE = "ship-tui"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [
        Binding("ctrl+c,ctrl+q", "quit", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]

    def __init__(
        self, evening: Evening, flags: Mapping[str, Any], setup: Setup | None = None
    ) -> None:
        """With a `setup`, play it at once. `flags` are as `flags.grammar.parse` gives them."""
        # Styles that come later have all of them parsed again, so the first screen's come now.
        first = "play" if setup or "resume" in flags else "setup"
        super().__init__(css_path=["app.tcss", f"screens/{first}.tcss"])
        # Neither is used, and each would add a widget and its styles to every screen.
        self._disable_tooltips = self._disable_notifications = True
        self.animation_level = "none"
        self.shown: ShownGame | None = None
        self.input = InputQueue(self, super().on_event)
        self.evening = evening
        self._notices = evening.notices
        self._flags = dict(flags)
        self._first_setup = setup
        self._phase: Phase | None = None
        self._preferences = Preferences(evening.settings, self.console.color_system, self._remember)
        self.services = Services(evening.logbook, self._preferences, self._notices)
        # Set without its watcher, which would parse the styles a second time.
        self.set_reactive(App.theme, self._theme_in_force())
        self.stylesheet.set_variables(self.get_css_variables())

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32" or has_own_driver():
            return super().get_driver_class()
        from ship_tui.ui.input.driver import SturdyDriver

        return SturdyDriver

    def get_css_variables(self) -> dict[str, str]:
        # Textual first asks before there is a theme, and would mix its own theme's shades in vain.
        return super().get_css_variables() if hasattr(self, "services") else {}

    def get_line_filters(self) -> Sequence[LineFilter]:
        """No style here names an ANSI colour, so none needs turning into another."""
        return [each for each in super().get_line_filters() if isinstance(each, Monochrome)]

    def get_default_screen(self) -> Screen[None]:
        return _Backdrop()

    def on_load(self) -> None:
        self.driver_class = mending(self.driver_class, self.console.color_system)

    def on_mount(self) -> None:
        # A screen that is pushed during the mount gets a half-drawn first frame.
        self.call_later(self._open_first_screen)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            self.input.put(event)
        elif not isinstance(event, events.AppBlur):
            # On a blur, Textual would take the focus from the field that a paste is meant for.
            await super().on_event(event)

    def on_start_game(self, message: messages.StartGame) -> None:
        self._notices.post(None)
        self._start(message.setup)

    def on_continue_game(self, message: messages.ContinueGame) -> None:
        self._notices.post(None)
        self._play(message.session)

    def on_continue_latest(self, message: messages.ContinueLatest) -> None:
        self._notices.post(None)
        if message.form_was_edited:
            self._notices.post(
                lambda: _("The saved game goes on as it was. The form was for a new game.")
            )
        if session := self.evening.latest():
            self._play(session)

    def action_new_game(self) -> None:
        self._notices.post(None)
        self._show_setup()

    def action_table(self) -> None:
        from ship_tui.ui.screens.table import TableScreen

        if self.shown:
            self._open(TableScreen(self.services, self.shown))

    def on_renamed(self, message: messages.Renamed) -> None:
        from ship_tui.ui.screens.setup import SetupScreen

        self.evening.follow_rename(message.old, message.new)
        if isinstance(form := self.screen_stack[1], SetupScreen):
            form.follow_rename(message.old, message.new)

    def on_open_scores(self, message: messages.OpenScores) -> None:
        from ship_tui.ui.screens.scoreboard import ScoreboardScreen

        shown = self.shown if self.shown and self.shown.session is message.session else None
        self._open(ScoreboardScreen(self.services, message.session, shown))

    def on_open_review(self, message: messages.OpenReview) -> None:
        from ship_tui.ui.screens.review import ReviewScreen

        self._open(ReviewScreen(self.services, message.game))

    def on_open_help(self, message: messages.OpenHelp) -> None:
        from ship_tui.ui.screens.help import HelpScreen

        setup = message.setup or (self.shown.game.setup if self.shown else None)
        self._open(HelpScreen(self.services, setup))

    def action_settings(self) -> None:
        from ship_tui.ui.screens.settings import SettingsScreen

        self._open(SettingsScreen(self.services))

    def action_logbook(self) -> None:
        from ship_tui.ui.screens.logbook import LogbookScreen

        self._open(LogbookScreen(self.services))

    def _open_first_screen(self) -> None:
        if self._first_setup:
            self._start(self._first_setup)
        elif "resume" in self._flags and (session := self.evening.latest()):
            self._play(session)
        else:
            self._show_setup()
        self.run_worker(self.input.run(), group="input")
        self.call_after_refresh(_resume_collecting)

    def _show_setup(self) -> None:
        from ship_tui.ui.models.draft import Draft
        from ship_tui.ui.screens.setup import SetupScreen

        self._leave_game()
        self.evening.leave()
        last = self.evening.last_setup
        self._show(SetupScreen(self.services, Draft(last, self._flags), first_time=not last))

    def _start(self, setup: Setup) -> None:
        # The flags have had their say: from now on, the setup screen shows this game's choices.
        self._flags = {}
        self._play(self.evening.start(setup))

    def _theme_in_force(self) -> str:
        self.register_theme(theme := theme_of(self._preferences.palette, grey=self.no_color))
        return theme.name

    def _remember(self, name: str, value: str) -> None:
        self.theme = self._theme_in_force()
        self.evening.remember(name, value)

    def _catch_up(self, session: Session) -> None:
        """Leave a game that another app has played on in, and join it where it is now."""
        with self._notices.reporting():
            self._play(Session.open(self.evening.logbook, session.page.id))
            self._notices.post(
                lambda: _("This game went on in another window. This is where it is now.")
            )

    def _play(self, session: Session) -> None:
        from ship_tui.ui.models.shown_game import ShownGame

        self._leave_game()
        # First, so that a screen whose phase is over has gone before it hears of the move.
        session.game.subscribe(self._follow_game)
        self.shown = ShownGame(session, self._preferences, self, partial(self._catch_up, session))
        self.evening.sit(session)
        self._follow_game()

    def _follow_game(self) -> None:
        """The one place where the game's phase picks the screen."""
        if not self.shown:
            return
        state = self.shown.game.state
        if state.phase is not self._phase:
            if self._phase:
                self._notices.post(None)
            self._phase = state.phase
            self._show(self._screen_for(self.shown))
        elif state.phase is Phase.TURN and not state.turn.rolls:
            # A notice has been in view for long enough when the cup moves on.
            self._notices.post(None)

    def _screen_for(self, shown: "ShownGame") -> BaseScreen:
        match shown.game.state.phase:
            case Phase.ROLL_OFF:
                from ship_tui.ui.screens.roll_off import RollOffScreen

                return RollOffScreen(self.services, shown)
            case Phase.TURN:
                from ship_tui.ui.screens.turn import TurnScreen

                return TurnScreen(self.services, shown)
            case Phase.OVER:
                from ship_tui.ui.screens.scoreboard import ScoreboardScreen

                return ScoreboardScreen(self.services, shown.session, shown)

    def _show(self, screen: BaseScreen) -> None:
        """In place of every screen that is open."""
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if len(self.screen_stack) == 2:
            self.switch_screen(screen)
        else:
            self.push_screen(screen)

    def _open(self, screen: BaseScreen) -> None:
        """On top, unless one of its kind is open already."""
        if not any(type(other) is type(screen) for other in self.screen_stack[2:]):
            self.push_screen(screen)

    def _leave_game(self) -> None:
        if self.shown:
            self.shown.game.unsubscribe(self._follow_game)
            self.shown.close()
        self.shown = self._phase = None


def _resume_collecting() -> None:
    # What start-up made lives for good, so the collector need never look at it again.
    if not gc.isenabled():
        gc.freeze()
        gc.enable()
