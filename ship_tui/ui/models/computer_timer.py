"""Plays the computer players' moves, at a pace that can be watched."""

from textual.screen import Screen
from textual.timer import Timer

from ship_tui.game import State
from ship_tui.ui.models.game_view_model import GameViewModel
from ship_tui.ui.models.motion import Act


class ComputerTimer:
    def __init__(self, screen: Screen[None], model: GameViewModel) -> None:
        self._screen = screen
        self._model = model
        self._timer: Timer | None = None
        self._due_in: State | None = None

    @property
    def on(self) -> bool:
        return self._model.computer.plays_by_itself

    def schedule(self) -> None:
        """Schedule the next move, once the last has been shown. Extra calls are harmless."""
        model, state = self._model, self._model.game.state
        playing_out = model.motion.act not in (None, Act.PASS, Act.ROUND_WON)
        if (
            not (self.on and self._screen.is_active)
            or playing_out
            or model.paused
            or model.computer.undecided
            or model.computer.waits
        ):
            self.stop()
        elif self._due_in is not state:
            self.stop()
            # A choice or a result takes longer to read than a roll.
            beats = 1.5 if state.turn.choosing or state.turn.over else 0.8
            self._due_in = state
            # Textual drops a single timer that is overdue as it starts, but tries this one again.
            seconds = beats * model.preferences.computer_step
            self._timer = self._screen.set_interval(seconds, self._due)

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = self._due_in = None

    def skip(self) -> None:
        if self._model.computer.waits:
            self._model.wake_computer()
        elif self.on:
            self._screen.run_worker(self._fast_forward(), group="computer", exclusive=True)
        self._model.reveal()

    async def _fast_forward(self) -> None:
        """Play the computers' moves at once, until anything else changes the game."""
        model, steps = self._model, self._model.computer.steps()
        state = model.game.state
        while self.on and not model.computer.waits:
            await model.decided()
            if state is not model.game.state or not self._screen.is_active:
                return
            model.attempt(lambda: next(steps, None))
            if state is model.game.state:
                return
            state = model.game.state
            model.reveal()

    def _due(self) -> None:
        if self._due_in is self._model.game.state and self._screen.is_active:
            self.stop()
            self._model.attempt(self._model.computer.play)
