"""Animation. It only ever shows what has already happened."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from time import monotonic

from textual.message_pump import MessagePump
from textual.timer import Timer

from ship_tui.analysis import right_of_way
from ship_tui.game import Hold, Keep, Move, Pass, Phase, Rename, Reroll, Roll, Stand, State
from ship_tui.game.observable import Observable

_FRAME = 1 / 30


class Act(Enum):
    ROLL = auto()
    BOARD = auto()
    MISS = auto()
    SAIL = auto()
    CHEER = auto()


SECONDS = {Act.ROLL: 0.3, Act.BOARD: 0.15, Act.MISS: 0.6, Act.SAIL: 0.9, Act.CHEER: 2.6}


def acts_for(before: State, move: Move, after: State) -> Iterator[Act]:
    if isinstance(move, Rename):
        return
    if after.phase is Phase.OVER:
        yield Act.CHEER
    elif isinstance(move, Roll | Reroll):
        if not after.setup.real_dice:
            yield Act.ROLL
        if len(after.turn.reserved) > before.turn.found:
            yield Act.BOARD
        if after.turn.over and not after.turn.sails:
            yield Act.MISS
    elif isinstance(move, Keep | Hold) and after.turn.reserved != before.turn.reserved:
        yield Act.BOARD
    elif isinstance(move, Stand | Pass) and before.turn.sails:
        yield Act.SAIL


class Motion(Observable):
    """Plays acts in turn, and changes with each frame. No timer runs while nothing moves."""

    def __init__(self, owner: MessagePump, before: State, on_new_act: Callable[[], None]) -> None:
        super().__init__()
        self.before = before
        """The state that the acts start from."""
        self.progress = 0.0
        self.acts: list[Act] = []
        self._owner = owner
        self._on_new_act = on_new_act
        self._started = 0.0
        self._timer: Timer | None = None

    @property
    def act(self) -> Act | None:
        return self.acts[0] if self.acts else None

    def play(self, before: State, acts: list[Act]) -> None:
        self.stop()
        self.before, self.acts, self.progress, self._started = before, acts, 0.0, monotonic()
        if acts:
            self._timer = self._owner.set_interval(_FRAME, self._frame)

    def stop(self) -> None:
        self.acts = []
        if self._timer:
            self._timer.stop()
        self._timer = None

    def _frame(self) -> None:
        act = self.act
        while self.acts and monotonic() - self._started >= SECONDS[self.acts[0]]:
            self._started += SECONDS[self.acts.pop(0)]
        if self.act:
            self.progress = (monotonic() - self._started) / SECONDS[self.act]
        else:
            self.stop()
        right_of_way.claim()
        self.changed()
        if self.act is not act:
            self._on_new_act()
