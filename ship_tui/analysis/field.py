"""Solves any table, assuming that this turn is played to win and later ones for points.

Players who play for points take no notice of each other. Their finishes are independent, so the
chance of having the highest is counted rank by rank, without visiting the combinations.
"""

from bisect import bisect
from itertools import accumulate, chain
from math import prod
from operator import mul
from typing import NamedTuple

from ship_tui.analysis import quadrature
from ship_tui.analysis.finishes import Finish, arrival, blend, gain
from ship_tui.analysis.position import HORIZON_POINTS, Position
from ship_tui.analysis.turn_plan import BY_SCORE, Spread, Worth, dot, points_plan
from ship_tui.game import TiedPot, Turn
from ship_tui.game.turn import BEST_CARGO, ROLLS

# Ranks so low or so high that the winner has them less often than this are skipped.
_RARE = 1e-6
# How many products an update may spend on each player. Narrow tables get exact ties.
_TIE_BUDGET = 250

Row = list[float]
"""A chance for each rank that matters, from the lowest up."""


class Beaten(NamedTuple):
    """One player's chance of losing to each rank. The two rows differ only on a tie."""

    if_seated_before: Row
    if_seated_after: Row


class Field:
    """Only the roller's prospects change during a turn, so all the rest is multiplied out once.

    A shared win is worth what a fair draw among the tied would give. So the winner is thought to
    draw a lot from 0 to 1, which beats a tied rival's with that chance, and every figure is a
    weighted sum over a few such lots.
    """

    def __init__(self, position: Position) -> None:
        self.position = position
        seat, totals = position.seat, position.totals
        self._count_arrivals()
        after_score = [self._finish(seat, totals[seat] + score) for score in BY_SCORE]
        finishes = [self._finish(other, total) for other, total in enumerate(totals)]
        start = _first_rank_above(finishes, _RARE) - 1
        end = _first_rank_above([*finishes, after_score[-1]], 1 - _RARE)

        self._roller_by_score = [finish.within(start, end) for finish in after_score]
        self._lots = self._choose_lots(end - start)
        ranks = [finish.within(start, end) for finish in finishes]
        self._claims = [self._claims_at(lot.at, ranks) for lot in self._lots]
        if position.rules.for_pot and start <= 0:
            # Nobody gets a pot with no cargo, even by a tie.
            for claim in chain(*self._claims):
                claim[-start] = 0.0

    def worth_of_scores(self) -> Worth:
        """The roller's win chance after each score that the current turn could make."""
        weights = [lot.weight for lot in self._lots]
        claims = [claims[self.position.seat] for claims in self._claims]
        return [
            dot(weights, (dot(ranks, claim) for claim in claims)) for ranks in self._roller_by_score
        ]

    def wins(self, spread: Spread) -> list[float]:
        """Every seat's win chance, when the current turn has this spread of scores."""
        roller, wins = self.position.seat, [0.0] * len(self.position.totals)
        ranks = [dot(spread, rank) for rank in zip(*self._roller_by_score, strict=True)]
        for lot, claims in zip(self._lots, self._claims, strict=True):
            beaten = self._beaten(lot.at, ranks)
            for seat, claim in enumerate(claims):
                if seat == roller:
                    needed = ranks
                else:
                    needed = beaten.if_seated_before if roller < seat else beaten.if_seated_after
                wins[seat] += lot.weight * dot(claim, needed)
        return wins

    def _count_arrivals(self) -> None:
        """Fill the cache all at once, so that no later update has to stop and count one."""
        rules = self.position.rules
        if rules.target is not None:
            for need in range(min(rules.target - min(self.position.totals), HORIZON_POINTS)):
                arrival(rules.cargo, need, rules.finish_round)

    def _finish(self, seat: int, total: int) -> Finish:
        """Where a seat ends up from `total`, by its turns after the one in hand."""
        rule, rolls = self.position.rules.cargo, self.position.rolls
        to_play = seat > self.position.seat
        if not to_play or rolls == ROLLS:
            return self._by_whole_turns(seat, total, to_play)
        spread = points_plan(rule).spread(Turn(seat, rule, limit=rolls))
        return blend(spread, [self._by_whole_turns(seat, total + n, False) for n in BY_SCORE])

    def _by_whole_turns(self, seat: int, total: int, to_play: bool) -> Finish:
        position, rules = self.position, self.position.rules
        if position.stop_at is not None:
            # Whoever gets there first wins, so an earlier seat's arrival ranks higher.
            arrived = position.stop_at + len(position.totals) - seat
            return gain(rules.cargo, int(to_play)).raised(total).capped(position.stop_at, arrived)
        if rules.target is None:
            return gain(
                rules.cargo, (rules.rounds or position.round) - position.round + to_play
            ).raised(total)
        finish = arrival(rules.cargo, rules.target - total, rules.finish_round)
        return finish.raised(BEST_CARGO if rules.finish_round else 1) if to_play else finish

    def _choose_lots(self, ranks: int) -> list[quadrature.Point]:
        rules = self.position.rules
        if (rules.for_pot and rules.tied_pot is TiedPot.CARRY) or rules.stops_at_target:
            # No win is shared, and a lot of 0 beats nobody.
            return [quadrature.Point(at=0.0, weight=1.0)]
        for_any_tie = (len(self.position.totals) + 1) // 2
        return quadrature.points(min(for_any_tie, max(1, _TIE_BUDGET // ranks)))

    def _claims_at(self, lot: float, ranks: list[Row]) -> list[Row]:
        """Each seat's chance of having a rank and beating the rest with it, the roller left out."""
        roller, sure = self.position.seat, [1.0] * len(ranks[0])
        beaten = [self._beaten(lot, own) for own in ranks]
        beaten[roller] = Beaten(sure, sure)
        from_first = (each.if_seated_before for each in beaten[:-1])
        from_last = (each.if_seated_after for each in reversed(beaten[1:]))
        all_before = accumulate(from_first, _times, initial=sure)
        all_after = reversed(list(accumulate(from_last, _times, initial=sure)))
        claims = list(map(_times, all_before, all_after))
        return [
            claim if seat == roller else _times(ranks[seat], claim)
            for seat, claim in enumerate(claims)
        ]

    def _beaten(self, lot: float, ranks: Row) -> Beaten:
        lower = _below(ranks)
        if self.position.rules.stops_at_target:
            # Of two who would arrive in the same round, the earlier seat gets there first.
            return Beaten(lower, [*lower[1:], 1.0])
        either = [below + lot * level for below, level in zip(lower, ranks, strict=True)]
        return Beaten(either, either)


def _first_rank_above(finishes: list[Finish], chance: float) -> int:
    """The lowest rank that everyone stays under with more than this chance."""
    ranks = range(max(f.lowest for f in finishes), max(f.end for f in finishes) + 1)
    return ranks[bisect(ranks, chance, key=lambda rank: prod(f.below(rank) for f in finishes))]


def _below(at: Row) -> Row:
    """The chance of a lower rank than each. Counted from the top, since low tails are cut off."""
    return [1 - above if above < 1 else 0.0 for above in accumulate(reversed(at))][::-1]


def _times(one: Row, other: Row) -> Row:
    return list(map(mul, one, other))
