"""Solves exactly a two-player game for points in which both play to win."""

from functools import cache, lru_cache

from ship_tui.analysis.position import HORIZON_POINTS, Position
from ship_tui.analysis.turn_plan import BY_SCORE, EQUAL, Worth
from ship_tui.analysis.turn_worth import MISS, sailing_worth
from ship_tui.game import Cargo, Ties
from ship_tui.game.turn import BEST_CARGO

# The tables grow with the square of the distance, so a far end is left to the approximation.
MAX_ROUNDS = 25
MAX_NEED = HORIZON_POINTS + 50
# A need of 0 or less has reached the target, by that much.
_LOWEST_NEED = 1 - BEST_CARGO


def solvable(position: Position) -> bool:
    rules = position.rules
    if len(position.totals) != 2 or rules.for_pot or position.stop_at:
        return False
    if rules.target is None:
        return position.turns_left(position.seat) <= MAX_ROUNDS
    return rules.target - min(position.totals) <= MAX_NEED


def worth_of_scores(position: Position) -> Worth:
    """The roller's win chance after each score that the current turn could make."""
    rules, seat = position.rules, position.seat
    own, other = position.totals[seat], position.totals[1 - seat]
    tie = _playoff(rules.cargo) if rules.ties is Ties.PLAYOFF else 0.5
    if rules.target is None:
        turns = position.turns_left(0) + position.turns_left(1)
        return _rounds(rules.cargo, tie).worth(turns, own - other)
    race = _race(rules.cargo, rules.finish_round, tie)
    return race.worth(seat, rules.target - own, rules.target - other)


def _turn(rule: Cargo, worth: Worth) -> float:
    return MISS * worth[0] + sailing_worth(rule, worth)


class _Rounds:
    """Win chances by the turns left in the game and the roller's lead."""

    def __init__(self, rule: Cargo, tie: float) -> None:
        self.rule = rule
        # Row n: the chance of whoever has just played, with n turns left, by their lead.
        self.rows = [{0: 1 - tie}]

    def worth(self, turns: int, lead: int) -> Worth:
        while len(self.rows) < turns:
            left = len(self.rows)
            leads = range(-BEST_CARGO * (left // 2), BEST_CARGO * ((left + 1) // 2) + 1)
            self.rows.append({n: 1 - _turn(self.rule, self.worth(left, -n)) for n in leads})
        row = self.rows[turns - 1]
        # A lead that is not in the row cannot be caught.
        return [row.get(n, float(n > 0)) for n in range(lead, lead + BEST_CARGO + 1)]


class _Race:
    """Win chances by what each player still needs to reach the target."""

    def __init__(self, rule: Cargo, finish_round: bool, tie: float) -> None:
        self.rule = rule
        self.finish_round = finish_round
        self.tie = tie
        # For each seat and each need of its rival: the seat's chance just after its own turn,
        # by its own need, from _LOWEST_NEED up.
        self.played: tuple[dict[int, list[float]], ...] = ({}, {})

    def worth(self, seat: int, need: int, rival_need: int) -> Worth:
        if rival_need <= 0:
            return self._final_turn(need, rival_need)
        first, second = (need, rival_need) if seat == 0 else (rival_need, need)
        self._solve_up_to(first, second)
        return self._row(seat, rival_need)[need - 1 : need + BEST_CARGO][::-1]

    def _final_turn(self, need: int, rival_need: int) -> Worth:
        """The second seat's closing turn, after the first has reached the target."""
        margins = (rival_need - need + score for score in BY_SCORE)
        return [float(margin > 0) if margin else 1 - self.tie for margin in margins]

    def _row(self, seat: int, rival_need: int) -> list[float]:
        rows = self.played[seat]
        if rival_need not in rows:
            answered = self.finish_round and seat == 0 and rival_need <= BEST_CARGO
            rows[rival_need] = [
                1 - _turn(self.rule, self._final_turn(rival_need, need)) if answered else 1.0
                for need in range(_LOWEST_NEED, 1)
            ]
        return rows[rival_need]

    def _solve_up_to(self, first_need: int, second_need: int) -> None:
        """Smaller needs come first, since every cargo leads to one."""
        for second in range(1, second_need + 1):
            first_played = self._row(0, second)
            for first in range(len(first_played) + _LOWEST_NEED, first_need + 1):
                self._solve_next(first_played, self._row(1, first))

    def _solve_next(self, first_played: list[float], second_played: list[float]) -> None:
        """Add one pair of needs to the two seats' rows.

        A miss hands the cup over with the needs unchanged, so the chances of the seat that is about
        to roll depend on each other, and are solved as two equations:

            first_rolls = first_sails + MISS * (1 - second_rolls)
            second_rolls = second_sails + MISS * (1 - first_rolls)
        """
        first_sails, second_sails = self._by_sailing(first_played), self._by_sailing(second_played)
        first_rolls = (first_sails + MISS * (1 - second_sails - MISS)) / (1 - MISS * MISS)
        second_rolls = second_sails + MISS * (1 - first_rolls)
        first_played.append(1 - second_rolls)
        second_played.append(1 - first_rolls)

    def _by_sailing(self, played: list[float]) -> float:
        """The chance of winning by way of a cargo now. One of n leads n places back in the row."""
        return sailing_worth(self.rule, [0.0, *reversed(played[-BEST_CARGO:])])


_rounds = lru_cache(maxsize=4)(_Rounds)
_race = lru_cache(maxsize=4)(_Race)


@cache
def _playoff(rule: Cargo) -> float:
    """The first seat's chance in a play-off.

    A play-off is a game of one round in which a tie is worth another play-off. So its value is
    guessed, and fed back in as the worth of a tie until it stops changing.
    """
    chance, previous = 0.5, 0.0
    while abs(chance - previous) > EQUAL / 100:
        previous = chance
        chance = _turn(rule, _Rounds(rule, tie=previous).worth(turns=2, lead=0))
    return chance
