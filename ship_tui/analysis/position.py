"""Reduces a state to what the win chances depend on."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ship_tui.game import Rules, Scoring, State, Ties
from ship_tui.game.cup import line_up
from ship_tui.game.house_rules import in_force, is_solved
from ship_tui.game.turn import BEST_CARGO, ROLLS

HORIZON_ROUNDS = 20
HORIZON_POINTS = 100


def _one_round(rules: Rules) -> Rules:
    return replace(rules, rounds=1, target=None, open_end=False)


class Position(NamedTuple):
    """`totals` are in turn order, and `seat`, from 0, is about to roll."""

    rules: Rules
    totals: tuple[int, ...]
    seat: int
    round: int = 1
    stop_at: int | None = None
    """A total that wins at once, in a race to a target whose last round has been called."""
    rolls: int = ROLLS
    """The rolls that each of the later seats gets in this round."""

    @classmethod
    def of_cargoes(cls, rules: Rules, cargoes: Sequence[int], seats: int) -> "Position":
        """A round that is a game of its own, after the seats that made `cargoes`."""
        return cls(_one_round(rules), (*cargoes, *[0] * (seats - len(cargoes))), len(cargoes))

    @property
    def last_regular_turn(self) -> bool:
        last_seat = self.seat == len(self.totals) - 1
        return last_seat and self.rules.is_last_round(self.round, self.totals)

    @property
    def within_horizon(self) -> bool:
        """Whether the end is near enough for win chances to be worth their time."""
        if self.rules.target is not None:
            return self.rules.target - max(self.totals) <= HORIZON_POINTS
        return not self.rules.open_end and self.turns_left(self.seat) <= HORIZON_ROUNDS

    def turns_left(self, seat: int) -> int:
        """How many turns a seat has to come in a game of rounds, the current turn included."""
        return (self.rules.rounds or self.round) - self.round + (seat >= self.seat)

    def out_of_reach(self, seat: int, scores: tuple[int, ...]) -> bool:
        """Whether a seat cannot win at all, when the current turn makes one of `scores`."""
        rules, totals = self.rules, list(self.totals)
        if not is_solved(rules):
            # Every certainty comes from here, and an unknown rule may well overturn it.
            return False
        totals[self.seat] += max(scores) if seat == self.seat else min(scores)
        if self.stop_at is not None and totals[self.seat] >= self.stop_at:
            return seat != self.seat
        if rules.target is not None and max(totals) < rules.target:
            return False
        to_come = 0 if rules.stops_at_target else self.turns_left(seat) - (seat == self.seat)
        best = totals.pop(seat) + to_come * BEST_CARGO
        return best < max(totals) + rules.for_pot


def position_of(state: State) -> tuple[Position, tuple[int, ...]]:
    """The position at the start of the current turn, and the player in each of its seats.

    A play-off, or a round of the pub game, is a one-round game of its own.
    """
    (position, seats), turn = _position_of(state), state.turn
    rolls = turn.rolls if state.sets_the_limit and turn.sails else turn.limit
    return position._replace(rolls=rolls), seats


def _position_of(state: State) -> tuple[Position, tuple[int, ...]]:
    rules, to_play = state.rules, (state.turn.player, *state.waiting)
    cargoes = {result.player: result.score for result in state.contenders}
    # Someone who came back during the round has no turn in it, which is as good as a miss.
    order = state.at_table if rules.for_pot else line_up(state)
    done = tuple(cargoes) if state.playoffs else tuple(p for p in order if p not in to_play)
    seats = (*done, *to_play)
    if state.playoffs:
        # A play-off has no pot, but keeps the rules that need none.
        kept = {field: each.value for field, each in in_force(rules).items() if not each.need}
        rules = Rules(**dict[str, Any](kept, scoring=Scoring.TOTAL, ties=Ties.PLAYOFF))
    if state.playoffs or rules.for_pot:
        return Position.of_cargoes(rules, [cargoes.get(p, 0) for p in done], len(seats)), seats
    totals = tuple(int(state.totals[player]) for player in seats)
    if not (state.last_round if rules.open_end else state.last_round_called):
        return Position(rules, totals, len(done), state.round), seats
    stop_at = rules.target if rules.stops_at_target else None
    return Position(_one_round(rules), totals, len(done), 1, stop_at), seats


def keeps_its_order(state: State, seats: tuple[int, ...]) -> bool:
    """Whether later rounds are played in the order of these seats, as the solvers take it."""
    return bool(
        state.last_round or state.rules.for_pot or seats == line_up(state) or state.playoffs
    )
