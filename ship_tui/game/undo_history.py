"""Takes back moves and corrections in the order in which they were made, and puts them back."""

from collections.abc import Sequence
from typing import NamedTuple

from ship_tui.game.errors import EarlierCorrection, InTheWay
from ship_tui.game.game import Game
from ship_tui.game.moves import Move, is_rename_for_good
from ship_tui.game.state import State


class Played(NamedTuple):
    before: State
    move: Move


class Correction(NamedTuple):
    before: State
    round: int
    player: int
    score: int


class _Made(NamedTuple):
    before: Sequence[Move]
    after: Sequence[Move]
    correction: Correction


class UndoHistory:
    """`Game.undo` knows only of moves, so the corrections are remembered here."""

    def __init__(self, game: Game, corrected_at: int | None = None) -> None:
        self._game = game
        self._earlier = corrected_at
        self._made: list[_Made] = []
        self._reverted: list[_Made] = []

    @property
    def corrected_at(self) -> int | None:
        """How many moves had been made at the latest correction, in this run or before."""
        return len(self._made[-1].after) if self._made else self._earlier

    def correct(self, round: int, player: int, score: int) -> Correction:
        """Raises as `Game.correct` does."""
        game, moves = self._game, self._game.moves
        correction = Correction(game.state, round, player, score)
        try:
            game.correct(round, player, score)
        except InTheWay as error:
            kept = len(moves) - error.entries
            error.entries += sum(len(each.after) > kept for each in self._made)
            raise
        if game.state is not correction.before:
            self._made.append(_Made(moves, game.moves, correction))
        return correction

    def undo(self) -> Played | Correction:
        game = self._game
        if self._made and self._made[-1].after == game.moves:
            game.revert(self._made[-1].before)
            self._reverted.append(self._made.pop())
            return self._reverted[-1].correction
        if self._earlier is not None and all(map(is_rename_for_good, game.moves[self._earlier :])):
            # Whoever asks means the correction, and must not lose a score unawares.
            self._earlier = None
            raise EarlierCorrection
        move = game.undo()
        return Played(game.state, move)

    def redo(self) -> Played | Correction:
        game, state, moves = self._game, self._game.state, self._game.moves
        move = game.redo()
        if self._reverted and self._reverted[-1][:2] == (moves, game.moves):
            self._made.append(self._reverted.pop())
            return self._made[-1].correction
        return Played(state, move)
