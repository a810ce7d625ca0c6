"""Where one player ends up, when every turn to come is played for points."""

from functools import cache, lru_cache
from itertools import count
from operator import add
from typing import NamedTuple

from ship_tui.analysis.turn_plan import BY_SCORE, Spread, dot, points_spread
from ship_tui.game import Cargo
from ship_tui.game.turn import BEST_CARGO

# Tails thinner than this are dropped, which keeps an update to a few milliseconds.
NEGLIGIBLE = 1e-7


class Finish(NamedTuple):
    """The chances of consecutive ranks, from `lowest` up. The highest rank wins the game."""

    lowest: int
    chances: list[float]

    @property
    def end(self) -> int:
        return self.lowest + len(self.chances)

    def raised(self, by: int) -> "Finish":
        return Finish(self.lowest + by, self.chances)

    def within(self, start: int, end: int) -> list[float]:
        """The chance of each rank from `start` up to `end`."""
        before = [0.0] * min(max(self.lowest - start, 0), end - start)
        inside = self.chances[max(start - self.lowest, 0) : max(end - self.lowest, 0)]
        return before + inside + [0.0] * (end - start - len(before) - len(inside))

    def capped(self, limit: int, rank: int) -> "Finish":
        """Every rank from `limit` up becomes `rank`, which is higher."""
        if self.end <= limit:
            return self
        lowest, short = min(self.lowest, limit), self.within(min(self.lowest, limit), limit)
        return Finish(lowest, [*short, *[0.0] * (rank - limit), 1 - self.below(limit)])

    def below(self, rank: int) -> float:
        """Counted from the top, since the low tail may be cut off."""
        return 1 - sum(self.chances[max(rank - self.lowest, 0) :])


def blend(weights: Spread, finishes: list[Finish]) -> Finish:
    """The finish of a player who has each of `finishes` with the matching weight."""
    parts = [(w, finish) for w, finish in zip(weights, finishes, strict=True) if w]
    lowest = min(finish.lowest for _, finish in parts)
    chances = [0.0] * (max(finish.end for _, finish in parts) - lowest)
    for weight, finish in parts:
        span = slice(finish.lowest - lowest, finish.end - lowest)
        chances[span] = map(add, chances[span], [weight * c for c in finish.chances])
    return Finish(lowest, chances)


def _trimmed(finish: Finish, negligible: float) -> Finish:
    kept = [index for index, chance in enumerate(finish.chances) if chance > negligible]
    return Finish(finish.lowest + kept[0], finish.chances[kept[0] : kept[-1] + 1])


@cache
def _gains(rule: Cargo) -> list[Finish]:
    return [Finish(0, [1.0])]


def gain(rule: Cargo, turns: int) -> Finish:
    """The cargo that a number of turns adds up to."""
    gains = _gains(rule)
    while len(gains) <= turns:
        more = blend(points_spread(rule), [gains[-1].raised(score) for score in BY_SCORE])
        gains.append(_trimmed(more, NEGLIGIBLE / 1e4))
    return gains[turns]


@lru_cache(maxsize=512)
def arrival(rule: Cargo, need: int, by_total: bool) -> Finish:
    """How a player who needs `need` points reaches the target.

    Rank 0 is to be there already, and each turn that it takes is one step lower. With
    `by_total`, a step is split into BEST_CARGO ranks by how far the target is passed.
    """
    if need <= 0:
        return Finish(-need if by_total else 0, [1.0])
    spread = points_spread(rule)
    steps: list[list[float]] = []
    for turns in count():
        gained = gain(rule, turns)
        if gained.lowest >= need or gained.below(need) < NEGLIGIBLE:
            break
        short = gained.within(need - BEST_CARGO, need)[::-1]
        passed = [dot(short, spread[over + 1 :]) for over in range(BEST_CARGO)]
        steps.append(passed if by_total else [sum(passed)])
    chances = [chance for step in reversed(steps) for chance in step]
    return _trimmed(Finish(-len(chances), chances), 0.0)
