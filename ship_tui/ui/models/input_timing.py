"""Times keys and clicks against what was on the screen, so that none acts on the unseen."""

from math import inf

from textual.message import Message

from ship_tui.game import State

# Presses that are closer than this are one run, in which nobody looks at the screen.
_QUICK = 0.25
_TIME_TO_READ = 0.7


def _throw(state: State) -> object:
    """A key that changes with every throw, and whenever the cup moves."""
    return state.cup_at, state.turn.rolls, state.roll_off


class InputTiming:
    def __init__(self, state: State) -> None:
        self.had_time_to_read = True
        """Whether the screen stood still, and nothing was pressed, before the latest press."""
        self._shown = self._seen = _throw(state)
        self._shown_at = self._pressed_at = -inf

    def show(self, state: State) -> None:
        if _throw(state) != self._shown:
            self._shown = _throw(state)
            self.restart()

    def restart(self) -> None:
        # A message has the time by the clock that keys are stamped with.
        self._shown_at = Message().time

    def press(self, time: float) -> None:
        if time - self._pressed_at >= _QUICK:
            self._seen = self._shown
        self.had_time_to_read = time - max(self._pressed_at, self._shown_at) >= _TIME_TO_READ
        self._pressed_at = time

    def has_seen(self, state: State) -> bool:
        """Whether that throw was in view before the present run of presses began."""
        return _throw(state) == self._seen
