"""The slow clock by which the harbour moves between moves."""

from time import monotonic

from textual.message_pump import MessagePump
from textual.timer import Timer

from ship_tui.game.observable import Observable

TICK = 0.4
STILL_AFTER = 29.5


class IdleAnimation(Observable):
    """The timer stops after a while without input."""

    def __init__(self, owner: MessagePump) -> None:
        super().__init__()
        self.ticks = 0
        self._owner = owner
        self._until = 0.0
        self._timer: Timer | None = None

    def keep_moving(self) -> None:
        self._until = monotonic() + STILL_AFTER
        self._timer = self._timer or self._owner.set_interval(TICK, self._tick)

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = None

    def _tick(self) -> None:
        if monotonic() >= self._until:
            self.stop()
        else:
            self.ticks += 1
            self.changed()
