"""The app: which screen is shown, and which game is on the table."""

import asyncio
import gc
import signal
import sys
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from textual import events
from textual.app import App
from textual.binding import Binding
from textual.driver import Driver

from ship_tui.analysis import right_of_way
from ship_tui.game import Phase, Setup
from ship_tui.game.dice import next_seed
from ship_tui.i18n import _
from ship_tui.session import Session
from ship_tui.storage import settings
from ship_tui.storage.logbook import Logbook
from ship_tui.ui.keyboard import Keyboard
from ship_tui.ui.notices import Notices
from ship_tui.ui.palette import Palette
from ship_tui.ui.preferences import Preferences
from ship_tui.ui.repeats import Repeats
from ship_tui.ui.screens import routes
from ship_tui.ui.screens.base import BaseScreen, PlainScreen
from ship_tui.words import problems

if TYPE_CHECKING:
    from ship_tui.ui.table import Table

_CSS_COLOURS = ("page", "panel", "text", "dim", "accent", "button", "stripe", "gold", "ink")


class ShipApp(App[None], inherit_bindings=False, inherit_css=False):
    TITLE = "ship-tui"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [
        Binding("ctrl+c,ctrl+q", "quit", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]

    def __init__(
        self, logbook: Logbook, flags: Mapping[str, Any], setup: Setup | None = None
    ) -> None:
        """With a `setup`, play it at once. `flags` are as `flags.grammar.parse` gives them."""
        super().__init__()
        # Neither is used, and each would add a widget and its styles to every screen.
        self._disable_tooltips = self._disable_notifications = True
        self.logbook = logbook
        self.table: Table | None = None
        self.notices = Notices(logbook.database)
        self.repeats = Repeats()
        self.keyboard = Keyboard(self, self.repeats, self._deliver)
        self._flags = dict(flags)
        self._first_setup = setup
        self._seed: int | None = flags.get("seed")
        self._phase: Phase | None = None
        self._key_screen: BaseScreen | None = None

        values, self._last_setup = settings.defaults(), None
        with self.notices.reporting():
            values, self._last_setup = settings.recall(logbook.database)
        values["language"] = flags.get("lang", values["language"])
        if "no_animation" in flags:
            values["animation"] = "off"
        self.preferences = Preferences(values, self.console.color_system)
        self.stylesheet.set_variables(self.get_css_variables())

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from ship_tui.ui.terminal import SturdyDriver

        return SturdyDriver

    def get_default_screen(self) -> PlainScreen:
        return PlainScreen()

    def get_css_variables(self) -> dict[str, str]:
        variables = super().get_css_variables()
        # Textual asks once before the preferences are read.
        palette = self.preferences.palette if hasattr(self, "preferences") else Palette()
        return variables | {f"ship-{name}": getattr(palette, name) for name in _CSS_COLOURS}

    def on_mount(self) -> None:
        if not self.is_headless:
            self._exit_on_signals()
        # A screen that is pushed during the mount gets a half-drawn first frame.
        self.call_later(self._open_first_screen)

    def _open_first_screen(self) -> None:
        if self._first_setup:
            self.start(self._first_setup)
        elif "resume" not in self._flags or not self.resume():
            self.show_setup()
        self.call_after_refresh(self._resume_collecting)

    def _resume_collecting(self) -> None:
        # What start-up made lives for good, so the collector need never look at it again.
        if not gc.isenabled():
            gc.freeze()
            gc.enable()

    def on_unmount(self) -> None:
        if self.table:
            self.table.session.retry_save()

    def parting_words(self) -> list[str]:
        """What must still be in view when the screen has gone."""
        words = []
        if aside := self.logbook.database.kept_aside:
            words.append(problems.kept_aside(aside))
        if self.table and self.table.session.fault:
            words.append(problems.not_saved(self.table.session.fault))
        return words

    def start(self, setup: Setup) -> None:
        setup = replace(setup, seed=self._seed)
        self._seed, self._last_setup = next_seed(self._seed), setup
        # The flags have had their say: from now on, the setup screen shows this game's choices.
        self._flags = {}
        self.sit(Session.start(self.logbook, setup))
        if self.table and not self.table.session.fault:
            with self.notices.reporting(problems.not_changed):
                settings.remember_setup(self.logbook.database, setup)

    def resume(self) -> bool:
        """Go on with the latest unfinished game, if there is one."""
        with self.notices.reporting():
            session, damaged = Session.latest(self.logbook)
            if session:
                self.sit(session)
            if damaged:
                self.notices.post(partial(problems.damaged_games, damaged))
            elif not session:
                self.notices.post(lambda: _("There is no unfinished game to continue."))
        return self.table is not None

    def catch_up(self) -> None:
        """Leave a game that another app has played on in, and join it where it is now."""
        with self.notices.reporting():
            if self.table:
                self.sit(Session.open(self.logbook, self.table.session.page.id))
                self.notices.post(
                    lambda: _("This game went on in another window. This is where it is now.")
                )

    def sit(self, session: Session) -> None:
        from ship_tui.ui.table import Table

        self._leave_table()
        self.table = Table(self, session)
        session.game.subscribe(self._follow_game)
        self._follow_game()

    def show_setup(self) -> None:
        self._leave_table()
        self._show(routes.setup(self._last_setup, self._flags))

    def stack(self, screen: BaseScreen) -> None:
        """Show a screen on top, and take no more keys until it is ready for them."""
        self.call_next(self.push_screen(screen))

    def change_setting(self, name: str, value: str) -> None:
        self.preferences.change(name, value)
        if name == "theme":
            self.refresh_css(animate=False)
        with self.notices.reporting(problems.not_changed):
            settings.remember(self.logbook.database, name, value)

    async def on_event(self, event: events.Event) -> None:
        """Keys and pastes are dealt with here, one by one, so that a burst keeps its order."""
        if isinstance(event, events.Key | events.MouseUp):
            right_of_way.claim()
        if isinstance(event, events.MouseUp) and not event.is_forwarded:
            self.repeats.clicked_at = event.time
        screen = self.screen if self.screen_stack else None
        if isinstance(event, events.Key) and len(self.screen_stack) == 1:
            # Typed ahead of the first screen, which is next in the queue.
            self.post_message(event)
        elif not isinstance(screen, BaseScreen):
            await super().on_event(event)
        elif isinstance(event, events.Key) and not event.is_forwarded:
            last_screen, self._key_screen = self._key_screen, screen
            await self.keyboard.press(event, screen.guards(event.key, last_screen))
        elif isinstance(event, events.Paste) and not event.is_forwarded:
            screen.paste(event.text)
        else:
            await super().on_event(event)

    async def _deliver(self, event: events.Key) -> None:
        if not (isinstance(self.screen, BaseScreen) and self.screen.intercept(event)):
            await super().on_event(event)

    def _follow_game(self) -> None:
        """The one place where the game's phase picks the screen."""
        if not self.table:
            return
        if self.table.game.state.phase is not self._phase:
            self._phase = self.table.game.state.phase
            self._show(routes.for_phase(self.table))
        elif self._phase is Phase.TURN and not self.table.game.state.turn.rolls:
            # A notice has been in view for long enough when the cup moves on.
            self.notices.post(None)
        self.notices.saving(self.table.session.fault)

    def _show(self, screen: BaseScreen) -> None:
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if len(self.screen_stack) == 2:
            self.notices.post(None)
            self.switch_screen(screen)
        else:
            self.stack(screen)

    def _leave_table(self) -> None:
        if self.table:
            self.table.session.retry_save()
            self.table.game.unsubscribe(self._follow_game)
            self.table.close()
        self.table = self._phase = None
        self.notices.saving(None)

    def _exit_on_signals(self) -> None:
        if sys.platform != "win32":
            for number in signal.SIGTERM, signal.SIGHUP, signal.SIGINT:
                asyncio.get_running_loop().add_signal_handler(number, self.exit, None, 128 + number)
