"""Nobody gets more rolls than the round's first player took."""

import pytest

from ship_tui.analysis.forecast import advise, choose, win_chances
from ship_tui.game import Declare, Later, Leave, Level, Pass, PassTo, Reroll, Stand, errors
from tests.games import play_moves, roll, typed

RULE = {"leader_rolls": True, "rounds": 3}


def stood_at_once(**rules):
    game = roll(typed(**RULE | rules), "65443")
    game.play(Stand())
    return game


def test_the_others_get_one_roll_and_the_next_round_starts_afresh_one_seat_on():
    game = roll(stood_at_once(), "65411")
    with pytest.raises(errors.TurnOver):
        game.play(Reroll((6, 6)))
    game.play(Pass())
    state = play_moves(roll(game, "65111"), Pass())
    assert (state.scores, state.turn.player, state.turn.rolls_left) == (((7,), (2,), (0,)), 1, 3)


def test_only_the_first_turn_sets_the_limit():
    game = roll(typed(**RULE), "11111", "65443")
    game.play(Stand())
    assert play_moves(roll(game, "65466"), Stand()).turn.limit == 2


def test_a_score_alone_sets_no_limit_and_lifts_none():
    assert typed(7, **RULE).state.turn.limit == 3
    assert play_moves(stood_at_once(), Declare(0)).turn.limit == 1


@pytest.mark.parametrize("change", [Later(), PassTo(2), Leave(0), Leave(1)])
def test_the_limit_holds_when_the_table_changes(change):
    assert play_moves(stood_at_once(), change).turn.limit == 1


def test_the_start_moves_on_from_whoever_was_passed_the_cup():
    assert typed(PassTo(1), 0, 0, 0, **RULE).state.turn.player == 2


def test_a_correction_changes_no_limit_and_no_later_score():
    game = roll(stood_at_once(), "65111")
    game.play(Pass())
    for score in 0, 12:
        game.correct(1, 0, score)
        assert (game.state.scores, game.state.turn.limit) == (((score,), (0,), ()), 1)


def test_a_playoff_has_no_limit():
    game = roll(typed(7, 7, 0, **RULE | {"rounds": 1, "ties": "playoff"}), "65443")
    assert play_moves(game, Stand()).turn.limit == 3


def test_only_the_leaders_turn_can_be_given_its_rolls():
    for moves in (Declare(7, 4),), (7, Declare(7, 1)):
        with pytest.raises(errors.BadScore):
            typed(*moves, **RULE)


def test_the_chances_know_of_the_limit_and_are_rough():
    game = roll(typed(players=2, scoring="pot", **RULE), "65411")
    game.play(Stand())
    chances = win_chances(game.state)
    # One roll sails 15.8% of the time.
    assert (chances.wins[0], chances.exact) == (pytest.approx(0.842, abs=0.001), False)


def test_the_admiral_stands_early_to_leave_the_others_one_roll():
    led, standard = (roll(typed(scoring="pot", leader_rolls=on), "65432").state for on in (1, 0))
    assert [choose(Level.ADMIRAL, state).reroll for state in (led, standard)] == [False, True]
    assert not advise(led).exact


def test_the_leader_plays_for_points_once_the_game_is_decided():
    game = roll(typed(0, 12, 12, 0, players=2, **RULE), "65411")
    assert advise(game.state).best.reroll


@pytest.mark.parametrize("throw", ["65433", "65465"])
def test_the_leaders_chance_is_that_of_the_best_choice(throw):
    state = roll(typed(**RULE), throw).state
    assert win_chances(state).wins[0] == pytest.approx(max(advise(state).wins.values()), abs=0.005)
