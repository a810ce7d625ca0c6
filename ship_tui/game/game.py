"""The observable game: its moves so far and the state that they lead to."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import accumulate

from ship_tui.game.correction import changes_anything, corrected
from ship_tui.game.errors import CannotUndo, NoSuchPlayer, NothingToRedo, NothingToUndo
from ship_tui.game.moves import (
    Begin,
    Hold,
    Keep,
    Move,
    Pass,
    Rename,
    Stand,
    TableChange,
    is_rename_for_good,
)
from ship_tui.game.names import spelling_key
from ship_tui.game.observable import Observable
from ship_tui.game.setup import Setup
from ship_tui.game.state import State

Recorder = Callable[[Sequence[Move], State], None]
_Tail = tuple[int, list[Move]]
"""The moves from an index on."""


class Game(Observable):
    """A game in play. A move is checked, then recorded, then shown to observers.

    A method that raises changes nothing. The constructor raises `IllegalMove` for illegal `moves`.
    """

    def __init__(self, setup: Setup, moves: Iterable[Move] = ()) -> None:
        super().__init__()
        self.setup = setup
        self.recorder: Recorder | None = None
        self._moves: list[Move] = []
        self._taken_back: list[_Tail] = []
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
        """Make a move. Raises `IllegalMove`, or whatever the `recorder` raises."""
        state = self.state.after(move)
        self._change([*self._moves, move], [*self._states, state], [])

    def undo(self) -> Move:
        """Take back a move and return it. Raises `CannotUndo` or `NothingToUndo`.

        With real dice any move can be undone. Otherwise only a stand, a pass or a table change can,
        until the next throw.
        """
        index = self._latest_to_undo()
        move, moves, states = self._moves[index], self._moves[:index], self._states[: index + 1]
        for later in self._moves[index + 1 :]:
            try:
                states.append(states[-1].after(later))
                moves.append(later)
            except NoSuchPlayer:
                # The newcomer whom this renamed has just been taken back.
                continue
        self._change(moves, states, [*self._taken_back, (index, self._moves[index:])])
        return move

    def redo(self) -> Move:
        """Repeat the move that was last undone, and return it. Raises `NothingToRedo`."""
        if not self._taken_back:
            raise NothingToRedo
        index, tail = self._taken_back[-1]
        states = [
            *self._states[:index],
            *accumulate(tail, State.after, initial=self._states[index]),
        ]
        self._change(self._moves[:index] + tail, states, self._taken_back[:-1])
        return tail[0]

    def correct(self, round: int, player: int, score: int) -> None:
        """Replace a finished turn with `Declare(score)`. Raises `IllegalMove`.

        It needs real dice. Rounds and play-offs count from 1, as played. Later turns keep their
        players, by a `PassTo` if needed. The same score changes nothing.
        """
        if changes_anything(self.state, round, player, score):
            self._change(*corrected(self._moves, self._states, round, player, score), [])

    def revert(self, moves: Sequence[Move]) -> None:
        """Restore the moves from before a correction, as an undo. Raises `IllegalMove`."""
        states = list(accumulate(moves, State.after, initial=self._states[0]))
        self._change(list(moves), states, [*self._taken_back, (0, self._moves)])

    def relabel(self, currency: str) -> None:
        """Give the game another currency, and keep what can be redone. Nothing is recorded."""
        self.setup = replace(self.setup, rules=replace(self.setup.rules, currency=currency))
        self._states = list(accumulate(self._moves, State.after, initial=State.new(self.setup)))
        self.changed()

    def follow(self, other: "Game") -> None:
        """Take over the moves of another copy of this game. The recorder is not called."""
        self._moves, self._states, self._taken_back = other._moves, other._states, []
        self.setup = other.setup
        self.changed()

    @property
    def can_undo(self) -> bool:
        try:
            self._latest_to_undo()
        except (CannotUndo, NothingToUndo):
            return False
        return True

    @property
    def can_redo(self) -> bool:
        return bool(self._taken_back)

    def _latest_to_undo(self) -> int:
        real_dice, given = self.setup.real_dice, set()
        for index in reversed(range(len(self._moves))):
            move = self._moves[index]
            if is_rename_for_good(move):
                given.add(spelling_key(move.name))
                continue
            if (
                isinstance(move, Rename)
                and spelling_key(self._states[index].name(move.player)) in given
            ):
                # The old name has since gone to someone else.
                continue
            if isinstance(move, Begin) and not self.setup.has_roll_off:
                break
            if real_dice or isinstance(move, Stand | Pass | TableChange):
                return index
            if not isinstance(move, Keep | Hold):
                break
        else:
            if real_dice:
                raise NothingToUndo
        raise CannotUndo

    def _change(self, moves: list[Move], states: list[State], taken_back: list[_Tail]) -> None:
        # New lists, so that a reader in another thread keeps a consistent game.
        if self.recorder:
            self.recorder(moves, states[-1])
        self._moves, self._states, self._taken_back = moves, states, taken_back
        self.changed()
