"""The observable game: its moves so far and the state that they lead to."""

from collections.abc import Callable, Iterable, Sequence

from ship_tui.game.errors import CannotUndo, NothingToUndo
from ship_tui.game.moves import Move
from ship_tui.game.observable import Observable
from ship_tui.game.setup import Setup
from ship_tui.game.state import State

Recorder = Callable[[Sequence[Move], State], None]


class Game(Observable):
    """A move is checked, then recorded, then shown to observers. One that fails changes nothing."""

    def __init__(self, setup: Setup, moves: Iterable[Move] = ()) -> None:
        super().__init__()
        self.setup = setup
        self.recorder: Recorder | None = None
        self._moves: list[Move] = []
        self._states = [State.new(setup)]
        for move in moves:
            self._states.append(self.state.after(move))
            self._moves.append(move)

    @property
    def state(self) -> State:
        return self._states[-1]

    @property
    def moves(self) -> Sequence[Move]:
        return self._moves

    @property
    def states(self) -> Sequence[State]:
        """The state before each move, and then the present one."""
        return self._states

    def play(self, move: Move) -> None:
        state = self.state.after(move)
        self._change([*self._moves, move], [*self._states, state])

    def undo(self) -> Move:
        """Take back the last move of a game with real dice, and return it."""
        if not self.setup.real_dice:
            raise CannotUndo
        if not self._moves:
            raise NothingToUndo
        move = self._moves[-1]
        self._change(self._moves[:-1], self._states[:-1])
        return move

    def notify(self) -> None:
        """Call every observer, as a move does."""
        self.changed()

    def _change(self, moves: list[Move], states: list[State]) -> None:
        # New lists, so that a reader in another thread keeps a consistent game.
        if self.recorder:
            self.recorder(moves, states[-1])
        self._moves, self._states = moves, states
        self.changed()
