"""The solver against the real game model."""

import random
from functools import cache

import pytest

from ship_tui.analysis.forecast import Forecast, choose, win_chances
from ship_tui.analysis.position import Position
from ship_tui.analysis.turn_plan import STAND, points_spread
from ship_tui.game import Cargo, Level, Pass, Phase, Reroll, Roll, Rules, Stand
from ship_tui.game.turn import SCORES
from tests.games import begun, score, throw


def simulate(start, level_of, games, done=lambda state: state.phase is Phase.OVER):
    """Play on from `start` many times, and yield each state that `done` stops at."""
    rng, choices = random.Random(2), {}
    for _ in range(games):
        state = start
        while not done(state):
            turn = state.turn
            if turn.over:
                move = Pass()
            elif not turn.sails:
                move = Roll(throw(rng, len(turn.cup)))
            else:
                level = level_of(state)
                table = (state.totals, state.round, state.this_round, turn.player)
                key = (level, turn.cargo, turn.rolls, table if level is Level.ADMIRAL else None)
                choice = choices.get(key) or choices.setdefault(key, choose(level, state))
                held = choice.held_die(turn.cargo)
                faces = throw(rng, 2 if held is None else 1)
                move = Stand() if choice == STAND else Reroll(faces, held)
            state = state.after(move)
        yield state


def win_rates(ends):
    ends = list(ends)
    players = range(len(ends[0].totals))
    return [sum((p in s.winners) / len(s.winners) for s in ends) / len(ends) for p in players]


def as_forecast(start):
    """The play that the approximation describes: this turn to win, the rest for points."""
    return lambda state: (
        Level.ADMIRAL if (state.rounds, state.playoffs) == (start.rounds, ()) else Level.MATE
    )


@pytest.mark.sweep
@pytest.mark.parametrize("rule", Cargo)
def test_the_spread_of_a_turn(rule):
    ends = simulate(begun(cargo=rule).state, lambda _: Level.MATE, 6000, lambda s: s.this_round)
    scores = [state.this_round[0].score for state in ends]
    for cargo in SCORES:
        assert scores.count(cargo) / 6000 == pytest.approx(points_spread(rule)[cargo], abs=0.015)


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [
        {"rounds": 2},
        {"rounds": 2, "cargo": "either"},
        {"rounds": 2, "cargo": "none"},
        {"rounds": 2, "ties": "playoff"},
        {"target": 12},
        {"target": 12, "finish_round": True},
    ],
    ids=str,
)
def test_three_players_are_within_a_point_and_a_half(rules):
    start = score(begun(3, **rules), 7, 3, 5, 0).state
    rates = win_rates(simulate(start, as_forecast(start), 5000))
    assert rates == pytest.approx(win_chances(start).wins, abs=0.015)


@pytest.mark.slow
@pytest.mark.parametrize("rules", [{"target": 9, "finish_round": True}, {"rounds": 2}], ids=str)
def test_two_admirals_with_a_playoff(rules):
    start = score(begun(ties="playoff", **rules), 4, 6).state
    rates = win_rates(simulate(start, lambda _: Level.ADMIRAL, 5000))
    assert rates == pytest.approx(win_chances(start).wins, abs=0.015)


@pytest.mark.slow
def test_the_pot():
    start = score(begun(4, scoring="pot"), 8).state
    takers = [s.pots[0].taker for s in simulate(start, as_forecast(start), 6000, lambda s: s.pots)]
    rates = [takers.count(taker) / 6000 for taker in (0, 1, 2, 3, None)]
    assert rates == pytest.approx(win_chances(start).shares, abs=0.015)


@cache
def first_seat_wins(levels, turn=0, lead=0):
    """The chance of the first of two computers over ten rounds, counted exactly."""
    if turn == 20:
        return 0.5 if lead == 0 else float(lead > 0)
    seat = turn % 2
    if levels[seat] is Level.ADMIRAL:
        totals = (max(lead, 0), max(-lead, 0))
        spread = Forecast(Position(Rules(), totals, seat, turn // 2 + 1)).plan.spread()
    else:
        spread = points_spread(Cargo.BOTH if levels[seat] is Level.MATE else Cargo.NONE)
    step = -1 if seat else 1
    return sum(spread[s] * first_seat_wins(levels, turn + 1, lead + step * s) for s in SCORES)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "rival", "rate"),
    [
        (Level.ADMIRAL, Level.DECKHAND, 0.6355),
        (Level.ADMIRAL, Level.MATE, 0.5027),
        (Level.MATE, Level.DECKHAND, 0.6335),
    ],
)
def test_each_level_wins_at_its_computed_rate(level, rival, rate):
    levels = (level, rival)
    either_seat = (first_seat_wins(levels) + 1 - first_seat_wins(levels[::-1])) / 2
    assert either_seat == pytest.approx(rate, abs=0.00005)
    ends = simulate(begun().state, lambda state: levels[state.turn.player], 700)
    assert win_rates(ends)[0] == pytest.approx(first_seat_wins(levels), abs=0.05)
