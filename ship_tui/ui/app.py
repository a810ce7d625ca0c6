"""The app shows the screen that suits the game in play.

A screen is imported when it is first shown, so that the launch pays for only one.
"""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from textual import events, work
from textual.app import App
from textual.driver import Driver

from ship_tui.application.options import Options
from ship_tui.application.service import GameService
from ship_tui.game import Game, Phase, Setup
from ship_tui.storage.errors import StorageFault
from ship_tui.text import problems
from ship_tui.text.device import by_touch
from ship_tui.text.problems import MAX_INPUT, too_long
from ship_tui.ui.input.queue import InputQueue
from ship_tui.ui.models.context import AppContext, Preferences
from ship_tui.ui.output_filters import with_output_filters
from ship_tui.ui.screens.base import BaseScreen
from ship_tui.ui.terminal import has_own_driver
from ship_tui.ui.theme import css_variables
from ship_tui.ui.widgets.commands import QUIT_ANYWHERE, REPAINT, SUSPEND

if TYPE_CHECKING:
    from ship_tui.ui.models.game_view_model import GameViewModel

if sys.platform != "win32":
    from ship_tui.ui.input.driver import TerminalDriver


# Keys that are queued ahead of Ctrl+C get this long to act and be saved.
_QUIT_DELAY = 0.25


class ShipApp(App[None], inherit_bindings=False):
    TITLE = "ship-tui"
    # With the styles of the first screens, as each later file makes Textual read them all again.
    CSS_PATH = ["app.tcss", "screens/setup.tcss", "screens/play.tcss"]
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [QUIT_ANYWHERE, REPAINT, SUSPEND]

    def __init__(self, service: GameService, setup: Setup | None = None) -> None:
        """A `setup` starts a game at once."""
        # Textual asks for the colours as it is constructed.
        self.service = service
        super().__init__()
        self.animation_level = "none"
        if by_touch():
            # The page sends a step of the wheel for each row that a finger moves.
            self.scroll_sensitivity_y = 1
        self.model: GameViewModel | None = None
        self.input = InputQueue(self, super().on_event)
        self.parting_lines: list[str] = []
        """These lines are printed when the app has ended."""
        self._options = service.options
        self._first_setup = setup
        self._phase: Phase | None = None
        self.context.preferences.subscribe(self._follow_theme)

    @cached_property
    def context(self) -> AppContext:
        return AppContext(self.service, Preferences(self.service, self.console.color_system))

    def get_css_variables(self) -> dict[str, str]:
        palette = self.context.preferences.palette
        return super().get_css_variables() | css_variables(palette, self.no_color)

    def action_repaint(self) -> None:
        self.screen.refresh()

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32" or has_own_driver():
            return super().get_driver_class()
        return TerminalDriver

    def on_load(self) -> None:
        self.driver_class = with_output_filters(self.driver_class, self.console.color_system)

    def on_mount(self) -> None:
        # A screen that is pushed during the mount gets a half-drawn first frame.
        self.call_later(self._begin)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.AppFocus | events.AppBlur):
            self.input.clicks.window_changed(event)
        typed = getattr(event, "character", None) or getattr(event, "text", "")
        if isinstance(event, events.Paste) and len(event.text) > MAX_INPUT:
            self._refuse(too_long)
        elif isinstance(event, events.Key | events.Paste) and problems.UNREADABLE in typed:
            self._refuse(problems.not_utf8)
        elif isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            self.input.put(event)
            if isinstance(event, events.Key) and event.key in QUIT_ANYWHERE.keys:
                self.set_timer(_QUIT_DELAY, partial(self._quit_if_still_queued, event))
        elif not isinstance(event, events.AppBlur):
            # On a blur, Textual would take the focus from the field that a paste is meant for.
            await super().on_event(event)

    async def action_quit(self) -> None:
        if faults := self._try_saving():
            self._confirm_quit(faults)
        else:
            self._quit()

    def action_new_game(self) -> None:
        self.service.notices.post(None)
        self.service.close_game()

    def action_scores(self) -> None:
        from ship_tui.ui.screens.scoreboard import ScoreboardScreen

        if self.model:
            self._open(ScoreboardScreen(self.context, self.model))

    def action_table(self) -> None:
        from ship_tui.ui.screens.table import TableScreen

        if self.model:
            self._open(TableScreen(self.context, self.model))

    def action_help(self) -> None:
        from ship_tui.ui.screens.help import HelpScreen

        setup = self.screen.setup if isinstance(self.screen, BaseScreen) else None
        game = self.model.game if self.model else None
        if setup and not (game and game.setup == setup):
            game = Game(setup)
        self._open(HelpScreen(self.context, game.state if game else None))

    def action_settings(self) -> None:
        from ship_tui.ui.screens.settings import SettingsScreen

        self._open(SettingsScreen(self.context))

    def action_logbook(self, page: str = "games") -> None:
        from ship_tui.ui.screens.logbook import LogbookScreen

        self._open_logbook(LogbookScreen(self.context, page))

    def action_money(self, about: str = "") -> None:
        """`about` is the id of the tab that is being settled, if one is."""
        from ship_tui.ui.screens.money import MoneyScreen

        page = MoneyScreen(self.context, about)
        if about:
            self.push_screen(page)
        else:
            self._open_logbook(page)

    def _refuse(self, words: Callable[[], str] | None) -> None:
        if isinstance(self.screen, BaseScreen):
            self.screen.refuse(words)

    def _open_logbook(self, page: BaseScreen[None]) -> None:
        """Open one of the logbook's two screens, in place of the other if that is in view."""
        if self.screen.query("LogbookTabs"):
            self.switch_screen(page)
        else:
            self._open(page)

    def _quit_if_still_queued(self, key: events.Key) -> None:
        # A question must wait for its turn, or the keys ahead of it would answer it.
        if key in self.input.waiting and not self._try_saving():
            self._quit()

    def _try_saving(self) -> list[StorageFault]:
        """Save again, and return a fault for each game that is still not saved."""
        self.service.save_all()
        return [session.fault for session in self.service.history.not_saved() if session.fault]

    @work(group="dialog")
    async def _confirm_quit(self, faults: list[StorageFault]) -> None:
        from ship_tui.ui.screens.confirm import QuitScreen

        if isinstance(self.screen, QuitScreen):
            return
        if await self.push_screen_wait(QuitScreen(self.context, faults)):
            self._quit()

    def _quit(self) -> None:
        for screen in self.screen_stack:
            if isinstance(screen, BaseScreen):
                self.parting_lines = screen.parting_lines or self.parting_lines
        self.exit()

    def _begin(self) -> None:
        self.service.subscribe(self._follow_service)
        if setup := self._first_setup:
            self.service.start(replace(setup, rules=self.service.as_flagged(setup.rules)))
        elif self._options.resume:
            self.service.resume(self._options.game_id)
        if not self.service.session:
            self._follow_service()
        self.run_worker(self.input.run(), group="input")

    def _follow_service(self) -> None:
        """Show the screen for the game and its phase. Nothing else picks that screen."""
        session, before = self.service.session, self._phase
        if self.model and self.model.session is not session:
            self.model.close()
            self.model = None
        if not session:
            from ship_tui.ui.screens.setup import SetupScreen

            self._show(SetupScreen(self.context, self._options))
            return
        # From now on, the setup screen shows this game's choices and not the flags.
        self._options = Options()
        if not self.model:
            from ship_tui.ui.models.game_view_model import GameViewModel

            self.model = GameViewModel(self.service, session, self.context.preferences, self)
            before = None
        state = session.game.state
        self._phase = state.phase
        if state.phase is not before:
            self._show(self._screen_for(self.model))
        if before and (
            state.phase is not before or (before is Phase.TURN and not state.turn.rolls)
        ):
            # A notice has been in view for long enough when the cup moves on.
            self.service.notices.post(None)
            self._refuse(None)

    def _screen_for(self, model: "GameViewModel") -> BaseScreen[None]:
        match model.game.state.phase:
            case Phase.ROLL_OFF:
                from ship_tui.ui.screens.roll_off import RollOffScreen

                return RollOffScreen(self.context, model)
            case Phase.TURN:
                from ship_tui.ui.screens.turn import TurnScreen

                return TurnScreen(self.context, model)
            case Phase.OVER:
                from ship_tui.ui.screens.scoreboard import ScoreboardScreen

                return ScoreboardScreen(self.context, model)

    def _show(self, screen: BaseScreen[None]) -> None:
        """Replace every open screen."""
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if len(self.screen_stack) == 2:
            self.switch_screen(screen)
        else:
            self.push_screen(screen)

    def _open(self, screen: BaseScreen[None]) -> None:
        """Push a screen, unless one of its type is already open."""
        if not any(type(other) is type(screen) for other in self.screen_stack[2:]):
            self.push_screen(screen)

    def _follow_theme(self) -> None:
        self.refresh_css(animate=False)
