import random

import pytest

from ship_tui.analysis.review import reviewing
from ship_tui.analysis.turn_plan import REROLL, STAND, mean, points_spread
from ship_tui.game import Cargo, Game, Pass, Reroll, Stand
from tests.games import EVERY_HOUSE_RULE, begun, play_out, roll, score, setup_of


def reviewed(game):
    return list(reviewing(game.states, game.moves))[-1]


def test_a_right_gamble_that_fails_is_bad_luck():
    game = roll(score(begun(rounds=1), 10), "61111", "5445")
    game.play(Reroll((1, 1)))
    game.play(Pass())
    verdict = reviewed(game).verdicts[1]
    assert (verdict.choices, verdict.best_choices, verdict.costliest) == (1, 1, None)
    # The 9 was above an average turn, and the 2 was five below an average re-roll.
    assert verdict.luck == pytest.approx(9 - mean(points_spread(Cargo.BOTH)) - 5)


def test_the_costliest_choice_names_what_was_better():
    game = roll(score(begun(rounds=1), 10), "61111", "5445")
    game.play(Stand())
    slip = reviewed(game).verdicts[1].costliest
    assert (slip.made, slip.better) == (STAND, REROLL)
    assert slip.win_cost == pytest.approx(1 / 8)


def test_the_turning_roll_and_the_race():
    result = reviewed(score(begun(rounds=2), 10, 0, 0, 11))
    assert result.turning_roll.state.turn.last_throw == (6, 5, 4, 5, 6)
    assert (result.turning_roll.winner, result.turning_roll.after) == (1, 1)
    assert [number for number, _ in result.race] == [1, 1, 1, 2, 2]
    assert result.race[-1][1].wins == (0, 1)


def test_a_long_game_is_charted_from_the_horizon():
    result = reviewed(score(begun(rounds=22), *[3, 2] * 22))
    assert result.race[0][0] == 2
    assert [verdict.choices for verdict in result.verdicts] == [22, 22]


@pytest.mark.parametrize("house", EVERY_HOUSE_RULE[::5], ids=str)
def test_every_choice_is_judged(house):
    game = play_out(Game(setup_of(3, rounds=3, **house)), random.Random(4))
    choices = sum(isinstance(move, Stand | Reroll) for move in game.moves)
    assert sum(verdict.choices for verdict in reviewed(game).verdicts) == choices


def test_each_round_of_the_pub_game_ends_on_whoever_took_its_pot():
    race = reviewed(score(begun(rounds=3, scoring="pot"), 9, 2, 7, 7, 3, 12)).race
    assert [chances.shares for _, chances in race[2::2]] == [(1, 0, 0), (0, 0, 1), (0, 1, 0)]
