import random

import pytest

from ship_tui.analysis.forecast import Forecast
from ship_tui.analysis.position import Position
from ship_tui.analysis.sailing import sail_within
from ship_tui.analysis.turn_plan import REROLL, TurnPlan, dot, mean, points_plan, points_spread
from ship_tui.analysis.turn_worth import MISS, sailing_worth
from ship_tui.game import Cargo, Rules


@pytest.mark.parametrize(
    ("found", "rolls", "chance"),
    [
        (0, 1, 205 / 1296),
        (0, 2, 3589927 / 10077696),
        (0, 3, 42314697971 / 78364164096),
        (1, 1, 151 / 648),
        (1, 2, 48851 / 104976),
        (2, 1, 91 / 216),
        (2, 2, 31031 / 46656),
    ],
)
def test_the_chance_to_sail(found, rolls, chance):
    assert sail_within(rolls, found) == pytest.approx(chance, abs=1e-14)


@pytest.mark.parametrize(
    ("rule", "numerator"),
    [(Cargo.BOTH, 160042333703), (Cargo.EITHER, 169123624727), (Cargo.NONE, 136499708327)],
)
def test_the_mean_turn(rule, numerator):
    assert mean(points_spread(rule)) == pytest.approx(numerator / 39182082048, abs=1e-13)
    assert sum(points_spread(rule)) == pytest.approx(1, abs=1e-14)


@pytest.mark.parametrize(("rolls_left", "points"), [(1, 7), (2, 287 / 36)])
def test_the_mean_of_rerolling(rolls_left, points):
    assert mean(points_plan(Cargo.BOTH).choices((1, 1), rolls_left)[REROLL]) == pytest.approx(
        points
    )


@pytest.mark.parametrize(
    ("rules", "chance"),
    [
        (Rules(rounds=1), 0.4943618594),
        (Rules(rounds=10), 0.4982951361),
        (Rules(rounds=10, cargo="either"), 0.4990306352),
        (Rules(target=50), 0.5402273744),
    ],
)
def test_the_first_of_two_players(rules, chance):
    forecast = Forecast(Position(rules, (0, 0), 0))
    chances = forecast.chances(forecast.plan.spread())
    assert chances.wins == pytest.approx((chance, 1 - chance), abs=1e-9)
    assert chances.exact


@pytest.mark.parametrize("rule", Cargo)
def test_the_fast_worth_of_a_turn_agrees_with_the_full_plan(rule):
    rng = random.Random(1)
    for _ in range(30):
        worth = sorted(rng.random() ** 3 for _ in range(13))
        planned = dot(TurnPlan(rule, worth).spread(), worth)
        assert MISS * worth[0] + sailing_worth(rule, worth) == pytest.approx(planned, abs=1e-12)
