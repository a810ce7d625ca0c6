"""Any table: the turn in hand is played to win, and every later turn for points.

Players who play for points take no notice of each other. Their finishes are independent, so the
chance of having the highest is counted rank by rank, without visiting the combinations.
"""

from bisect import bisect
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from math import cos, pi, prod
from operator import mul

from ship_tui.analysis.finishes import Finish, arrival, gain
from ship_tui.analysis.position import HORIZON_POINTS, Position
from ship_tui.analysis.turn_plan import BY_SCORE, Spread, Worth, dot
from ship_tui.game.turn import BEST_CARGO

# Ranks so low or so high that the winner has them less often than this are skipped.
_RARE = 1e-6
# How many products an update may spend on each player. Narrow tables get exact ties.
_TIE_BUDGET = 250

Row = list[float]


class Field:
    def __init__(self, position: Position) -> None:
        self.position = position
        rules, seat, totals = position.rules, position.seat, position.totals
        if rules.target is not None:
            # All at once, so that no later update has to stop and count one.
            for need in range(min(rules.target - min(totals), HORIZON_POINTS)):
                arrival(rules.cargo, need, rules.finish_round)
        own = [self._finish(seat, totals[seat] + score) for score in BY_SCORE]
        finishes = [self._finish(other, total) for other, total in enumerate(totals)]
        start = _first_rank_above(finishes, _RARE) - 1
        end = _first_rank_above([*finishes, own[-1]], 1 - _RARE)
        # The chance of each rank that matters: for the roller after each score, and for each seat.
        self._own = [finish.within(start, end) for finish in own]
        at = [finish.within(start, end) for finish in finishes]
        self._lots = _gauss(min((len(at) + 1) // 2, max(1, _TIE_BUDGET // (end - start))))

        # Only the roller's prospects change during a turn, so all the rest is multiplied out once:
        # for each lot and seat, the chance of having a rank and beating everyone else with it.
        sure = at[seat] = [1.0] * (end - start)
        self._claims: list[tuple[float, list[Row]]] = []
        for weight, earlier, later in self._beaten(at):
            earlier[seat] = later[seat] = sure
            before = accumulate(earlier[:-1], _times, initial=sure)
            after = list(accumulate(later[:0:-1], _times, initial=sure))[::-1]
            self._claims.append((weight, list(map(_times, at, map(_times, before, after)))))

    def worth_of_scores(self) -> Worth:
        """The roller's win chance after each score that the turn in hand could make."""
        seat = self.position.seat
        return [sum(w * dot(at, claims[seat]) for w, claims in self._claims) for at in self._own]

    def wins(self, spread: Spread) -> list[float]:
        """Every seat's win chance, when the turn in hand has this spread of scores."""
        roller, wins = self.position.seat, [0.0] * len(self.position.totals)
        own = [dot(spread, rank) for rank in zip(*self._own, strict=True)]
        lots = zip(self._claims, self._beaten([own]), strict=True)
        for (weight, claims), (_, [earlier], [later]) in lots:
            for seat, claim in enumerate(claims):
                needed = own if seat == roller else earlier if roller < seat else later
                wins[seat] += weight * dot(claim, needed)
        return wins

    def _finish(self, seat: int, total: int) -> Finish:
        """Where a seat ends up from `total`, by its turns after the one in hand."""
        position, rules = self.position, self.position.rules
        if rules.target is None:
            turns = position.turns_left(seat) - (seat == position.seat)
            return gain(rules.cargo, turns).raised(total)
        finish = arrival(rules.cargo, rules.target - total, rules.finish_round)
        step = BEST_CARGO if rules.finish_round else 1
        return finish.raised(step) if seat > position.seat else finish

    def _beaten(self, at: list[Row]) -> Iterator[tuple[float, list[Row], list[Row]]]:
        """Each player's chance of losing to each rank: if seated before its owner, and if after.

        The two differ only on a tie. A shared win is worth what a fair draw among the tied would
        give, so each player draws a lot from 0 to 1, and weighted lots stand in for the integral.
        """
        rules, below = self.position.rules, list(map(_below, at))
        if rules.for_pot:
            yield 1.0, below, below
        elif rules.stops_at_target:
            yield 1.0, below, [[*row[1:], 1.0] for row in below]
        else:
            for lot, weight in self._lots:
                pairs = zip(below, at, strict=True)
                rows = [[b + lot * a for b, a in zip(*pair, strict=True)] for pair in pairs]
                yield weight, rows, rows


def _first_rank_above(finishes: list[Finish], chance: float) -> int:
    """The lowest rank that everyone stays under with more than this chance."""
    ranks = range(max(f.lowest for f in finishes), max(f.end for f in finishes) + 1)
    return ranks[bisect(ranks, chance, key=lambda rank: prod(f.below(rank) for f in finishes))]


def _below(at: Row) -> Row:
    """The chance of a lower rank than each. Counted from the top, since low tails are cut off."""
    return [1 - above if above < 1 else 0.0 for above in accumulate(reversed(at))][::-1]


def _times(one: Row, other: Row) -> Row:
    return list(map(mul, one, other))


@cache
def _gauss(count: int) -> list[tuple[float, float]]:
    """Gauss-Legendre points and weights on 0..1: exact for ties of up to 2 * count players."""
    points = []
    for index in range(count):
        x, slope = cos(pi * (index + 0.75) / (count + 0.5)), 1.0
        for _ in range(8):
            lower, value = 1.0, x
            for n in range(2, count + 1):
                lower, value = value, ((2 * n - 1) * x * value - (n - 1) * lower) / n
            slope = count * (x * value - lower) / (x * x - 1)
            x -= value / slope
        points.append(((x + 1) / 2, 1 / ((1 - x * x) * slope * slope)))
    return points
