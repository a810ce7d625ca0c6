"""Plays the computer players' moves, at a pace that can be watched."""

from textual.screen import Screen
from textual.timer import Timer

from ship_tui.game import Pass, Stand, State
from ship_tui.ui.preferences import Preferences
from ship_tui.ui.table import Table


class Autopilot:
    def __init__(self, screen: Screen[None], table: Table, preferences: Preferences) -> None:
        self._screen = screen
        self._table = table
        self._preferences = preferences
        self._timer: Timer | None = None
        self._due_in: State | None = None

    @property
    def on(self) -> bool:
        """Real dice need a hand to throw them, so then nothing plays by itself."""
        table = self._table
        return table.session.computer is not None and not table.game.setup.real_dice

    def nudge(self) -> None:
        """Set the next move going, once the last has been shown. Safe to call at any time."""
        table, state = self._table, self._table.game.state
        thinking = state.turn.choosing and not table.current
        if not (self.on and self._screen.is_active) or table.rolling or thinking:
            self.stop()
        elif self._due_in is not state:
            self.stop()
            # A choice or a result takes longer to read than a roll.
            beats = 1.5 if state.turn.choosing or state.turn.over else 0.8
            self._due_in = state
            self._timer = self._screen.set_timer(beats * self._preferences.computer_step, self._due)

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = self._due_in = None

    def skip(self) -> None:
        """Play on until a person has the cup, or for one lap of a table of computers."""
        table, turns = self._table, len(self._table.game.setup.players)
        while turns and self.on and self._step():
            turns -= isinstance(table.game.moves[-1], Stand | Pass)
        table.reveal()

    def _due(self) -> None:
        if self._due_in is self._table.game.state and self._screen.is_active:
            self._step()

    def _step(self) -> bool:
        return self._table.attempt(self._table.session.play_for_computer)
