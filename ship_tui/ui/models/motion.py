"""Animation. It only ever shows what has already happened."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from time import monotonic

from textual.message_pump import MessagePump
from textual.timer import Timer

from ship_tui.analysis.stakes import is_tense
from ship_tui.game import Move, Phase, State, Turn, moves
from ship_tui.game.observable import Observable
from ship_tui.game.turn import BEST_CARGO

_FRAME = 1 / 50
TICK = 0.4
STILL_AFTER = 29.5


class Act(Enum):
    ROLL = auto()
    TENSE_ROLL = auto()
    BOARD = auto()
    LOAD = auto()
    FULL_HOLD = auto()
    MISS = auto()
    PASS = auto()
    ROUND_END = auto()
    ROUND_WON = auto()
    CHEER = auto()


SECONDS = {
    Act.ROLL: 0.56,
    Act.TENSE_ROLL: 1.16,
    Act.BOARD: 0.3,
    Act.LOAD: 0.35,
    Act.FULL_HOLD: 0.8,
    Act.MISS: 0.6,
    Act.PASS: 0.7,
    Act.ROUND_END: 1.8,
    Act.ROUND_WON: 1.0,
    Act.CHEER: 2.6,
}


def as_shown(turn: Turn) -> Turn:
    """Return the turn with a complete crew aboard, which the rules leave to a later move."""
    return turn.keep_due() if turn.sails else turn


def acts_for(before: State, move: Move, after: State) -> Iterator[Act]:
    turn = after.turn
    if isinstance(move, moves.Rename):
        return
    if after.phase is Phase.OVER:
        yield Act.CHEER
        return
    if isinstance(move, moves.Roll | moves.Reroll):
        if not after.setup.real_dice:
            yield Act.TENSE_ROLL if is_tense(before) else Act.ROLL
        if len(as_shown(turn).reserved) > before.turn.found:
            yield Act.BOARD
        if turn.sails:
            yield Act.LOAD
        if turn.score == BEST_CARGO:
            yield Act.FULL_HOLD
        if turn.over and not turn.sails:
            yield Act.MISS
    elif isinstance(move, moves.Keep) and not turn.sails:
        yield Act.BOARD
    elif isinstance(move, moves.Stand | moves.Pass | moves.Declare | moves.Later | moves.PassTo):
        yield Act.PASS
        if isinstance(move, moves.Declare) and not after.this_round:
            yield Act.ROUND_END
            return
    if (ended := after.finished_rounds) > before.finished_rounds and after.winners_of(ended):
        yield Act.ROUND_WON


def eased(progress: float) -> float:
    """Map progress to a curve from 0 to 1 that slows at the end."""
    return 1 - (1 - min(max(progress, 0.0), 1.0)) ** 2


class Motion(Observable):
    """Motion plays acts in order, and notifies of each frame. Its timer stops when idle."""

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

    def through(self, act: Act) -> float:
        """Return an act's progress: 0 while it is queued, and 1 if it is not queued."""
        return self.progress if act is self.act else float(act not in self.acts)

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
        self.changed()
        if self.act is not act:
            self._on_new_act()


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
