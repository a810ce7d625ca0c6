"""One turn, solved exactly for any goal.

A goal is a *worth*: what each final score, 0 to 12, is worth to the player. The same list shape
holds the *spread* of a turn: the chance of each score.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from operator import mul
from typing import NamedTuple

from ship_tui.analysis.sailing import first_cargoes, sail_within
from ship_tui.game import Cargo, Faces, Turn
from ship_tui.game.dice import FACES
from ship_tui.game.turn import BEST_CARGO

BY_SCORE = range(BEST_CARGO + 1)
# Chances closer than this differ only by rounding.
EQUAL = 1e-12

Worth = Sequence[float]
Spread = Sequence[float]

POINTS: Worth = tuple(map(float, BY_SCORE))
_FAIR = (1 / 6,) * 6


class Choice(NamedTuple):
    """What to do with the cargo. A re-roll may hold the die that shows `hold`."""

    reroll: bool
    hold: int | None = None

    def held_die(self, cargo: Faces) -> int | None:
        return None if self.hold is None else cargo.index(self.hold)


STAND, REROLL = Choice(reroll=False), Choice(reroll=True)


def dot(spread: Iterable[float], worth: Iterable[float]) -> float:
    total: float = sum(map(mul, spread, worth))
    return total


def mean(spread: Spread) -> float:
    return dot(spread, POINTS)


def certain(score: int) -> Spread:
    return [float(other == score) for other in BY_SCORE]


def _mix(weights: Sequence[float], spreads: Iterable[Spread]) -> Spread:
    return [dot(weights, column) for column in zip(*spreads, strict=True)]


class TurnPlan:
    """The best way to play a turn for one worth: most worth, then most points, then to stand."""

    def __init__(self, rule: Cargo, worth: Worth = POINTS) -> None:
        self.rule = rule
        self.worth = worth
        self._cargoes: dict[tuple[int, int, int], Spread] = {}
        # By the face held (0 for none) and the rolls left after the throw.
        self._holding: dict[tuple[int, int], Spread] = {}

    def choices(self, cargo: Faces, rolls_left: int) -> dict[Choice, Spread]:
        """Where each legal choice leads, when the rest of the turn is played best."""
        choices = {STAND: certain(sum(cargo))}
        if rolls_left and self.rule is not Cargo.NONE:
            choices[REROLL] = self._throw_both(rolls_left - 1)
            if self.rule is Cargo.EITHER:
                for face in sorted(cargo):
                    choices[Choice(True, face)] = self._throw_one(face, rolls_left - 1)
        return choices

    def best(self, choices: dict[Choice, Spread]) -> Choice:
        worths = {choice: dot(spread, self.worth) for choice, spread in choices.items()}
        most = max(worths.values())
        points = {c: mean(choices[c]) for c, worth in worths.items() if worth > most - EQUAL}
        most = max(points.values())
        return next(choice for choice, own in points.items() if own > most - EQUAL)

    def spread(self, turn: Turn | None = None) -> Spread:
        """The chance of each score from this point of a turn, or from its start."""
        turn = turn or Turn(0, self.rule)
        if turn.sails:
            return self._with(turn.cargo, turn.rolls_left)
        weights, spreads = [1 - sail_within(turn.rolls_left, turn.found)], [certain(0)]
        for rolls, cargoes in enumerate(first_cargoes(turn.found, turn.rolls_left), 1):
            weights += cargoes.values()
            spreads += (self._with(cargo, turn.rolls_left - rolls) for cargo in cargoes)
        return _mix(weights, spreads)

    def _with(self, cargo: Faces, rolls_left: int) -> Spread:
        key = (min(cargo), max(cargo), rolls_left)
        if key not in self._cargoes:
            choices = self.choices(cargo, rolls_left)
            self._cargoes[key] = choices[self.best(choices) if len(choices) > 1 else STAND]
        return self._cargoes[key]

    def _throw_one(self, held: int, rolls_left: int) -> Spread:
        if (held, rolls_left) not in self._holding:
            outcomes = (self._with((held, face), rolls_left) for face in FACES)
            self._holding[held, rolls_left] = _mix(_FAIR, outcomes)
        return self._holding[held, rolls_left]

    def _throw_both(self, rolls_left: int) -> Spread:
        if (0, rolls_left) not in self._holding:
            outcomes = (self._throw_one(face, rolls_left) for face in FACES)
            self._holding[0, rolls_left] = _mix(_FAIR, outcomes)
        return self._holding[0, rolls_left]


@cache
def points_plan(rule: Cargo) -> TurnPlan:
    return TurnPlan(rule)


@cache
def points_spread(rule: Cargo) -> Spread:
    """The chance of each score in a whole turn that is played for points."""
    return points_plan(rule).spread()
