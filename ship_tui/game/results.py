"""A game's phases, and the results of its turns and rounds."""

from enum import Enum, auto
from typing import NamedTuple

from ship_tui.game.money import Money


class Phase(Enum):
    ROLL_OFF = auto()
    TURN = auto()
    OVER = auto()


class Result(NamedTuple):
    """A finished turn."""

    player: int
    score: int
    found: int
    """How many of ship, captain and crew came aboard. 0 for a miss given as a score alone."""


class Declared(Result):
    """A turn that was given as its score alone."""

    __slots__ = ()


class HandOverAt(NamedTuple):
    """A seat went to a computer, or to a person, after it had had this many turns."""

    player: int
    turns: int
    to_computer: bool


class Pot(NamedTuple):
    """How a round of the pub game ended. With no taker, the coins carried over."""

    taker: int | None
    coins: Money


Round = tuple[Result, ...]


def best_of(results: Round) -> tuple[int, ...]:
    best = max((result.score for result in results), default=0)
    return tuple(result.player for result in results if result.score == best)
