"""Plays the computer players' moves, at a pace that can be watched."""

from textual.screen import Screen
from textual.timer import Timer

from ship_tui.game import State
from ship_tui.ui.models.motion import Act
from ship_tui.ui.models.shown_game import ShownGame


class Autopilot:
    def __init__(self, screen: Screen[None], shown: ShownGame) -> None:
        self._screen = screen
        self._shown = shown
        self._timer: Timer | None = None
        self._due_in: State | None = None

    @property
    def on(self) -> bool:
        return self._shown.session.plays_by_itself

    def nudge(self) -> None:
        """Set the next move going, once the last has been shown. Safe to call at any time."""
        shown, state = self._shown, self._shown.game.state
        playing_out = shown.motion.act not in (None, Act.PASS)
        if (
            not (self.on and self._screen.is_active)
            or playing_out
            or shown.paused
            or shown.session.undecided
            or shown.session.computer_waits
        ):
            self.stop()
        elif self._due_in is not state:
            self.stop()
            # A choice or a result takes longer to read than a roll.
            beats = 1.5 if state.turn.choosing or state.turn.over else 0.8
            self._due_in = state
            # Textual drops a single timer that is overdue as it starts, but tries this one again.
            seconds = beats * shown.preferences.computer_step
            self._timer = self._screen.set_interval(seconds, self._due)

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = self._due_in = None

    def skip(self) -> None:
        if self._shown.session.computer_waits:
            self._shown.wake_computer()
        elif self.on:
            self._screen.run_worker(self._hurry(), group="computer", exclusive=True)
        self._shown.reveal()

    async def _hurry(self) -> None:
        """It stops if anyone does anything else while a computer thinks."""
        shown, steps = self._shown, self._shown.session.computers_steps()
        state = shown.game.state
        while shown.session.plays_by_itself and not shown.session.computer_waits:
            await shown.decided()
            if state is not shown.game.state or not self._screen.is_active:
                return
            shown.attempt(lambda: next(steps, None))
            if state is shown.game.state:
                return
            state = shown.game.state
            shown.reveal()

    def _due(self) -> None:
        if self._due_in is self._shown.game.state and self._screen.is_active:
            self.stop()
            self._shown.attempt(self._shown.session.play_for_computer)
