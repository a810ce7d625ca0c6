"""The corrections that were made in a game, so that each is taken back in its turn."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ship_tui.game import Game, Move
from ship_tui.game.errors import InTheWay
from ship_tui.text import undo

Deed = Callable[[], str]
"""What was taken back or put back. Worded when it is shown, as the language may change."""


class _Correction(NamedTuple):
    before: Sequence[Move]
    after: Sequence[Move]
    deed: Deed


class Corrections:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._made: list[_Correction] = []
        self._reverted: list[_Correction] = []

    def make(self, round: int, player: int, score: int) -> None:
        game, state, moves = self._game, self._game.state, self._game.moves
        try:
            game.correct(round, player, score)
        except InTheWay as error:
            kept = len(moves) - error.entries
            error.entries += sum(len(each.after) > kept for each in self._made)
            raise
        if game.state is not state:
            deed = partial(undo.correction, state, round, player, score)
            self._made.append(_Correction(moves, game.moves, deed))

    def undo(self) -> Deed:
        """A correction or a move, whichever came last."""
        game = self._game
        if self._made and self._made[-1].after == game.moves:
            game.revert(self._made[-1].before)
            self._reverted.append(self._made.pop())
            return self._reverted[-1].deed
        move = game.undo()
        return partial(undo.deed, game.state, move)

    def redo(self) -> Deed:
        game, state, moves = self._game, self._game.state, self._game.moves
        move = game.redo()
        if self._reverted and self._reverted[-1][:2] == (moves, game.moves):
            self._made.append(self._reverted.pop())
            return self._made[-1].deed
        return partial(undo.deed, state, move)
