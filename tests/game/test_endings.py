"""How games end, under the standard rules and under each house rule."""

import pytest

from ship_tui.game import Hold, LastRound, Pass, Phase, Reroll, Rules, Stand, errors
from tests.games import begun, roll, score


def test_the_highest_total_wins_after_the_last_round():
    game = score(begun(rounds=2), 7, 9, 4)
    assert game.state.phase is Phase.TURN
    assert game.state.last_turn
    state = score(game, 0).state
    assert (state.phase, state.totals, state.winners) == (Phase.OVER, (11, 9), (0,))
    with pytest.raises(errors.GameOver):
        game.play(Pass())


def test_level_players_share_the_win_and_the_place():
    state = score(begun(3, rounds=1), 7, 3, 7).state
    assert state.winners == (0, 2)
    assert state.places == {0: 1, 2: 1, 1: 3}


def test_a_target_ends_the_game_at_once_but_only_when_the_turn_has_ended():
    game = roll(begun(3, target=10), "65466")
    assert (game.state.phase, game.state.totals) == (Phase.TURN, (0, 0, 0))
    game.play(Reroll((1, 1)))
    game.play(Stand())
    state = score(game, 10).state
    assert (state.winners, state.scores) == ((1,), ((2,), (10,), ()))


def test_finish_round_gives_everyone_equal_turns():
    game = score(begun(3, target=10, finish_round=True), 0, 10)
    assert game.state.last_round
    assert score(game, 11).state.winners == (2,)


def test_cargo_either_lets_a_held_die_be_rolled_next():
    game = roll(begun(cargo="either"), "65451")
    game.play(Hold(0))
    game.play(Reroll((6,), held=0))
    assert game.state.turn.cargo == (5, 6)
    game.play(Reroll((2,), held=1))
    assert game.state.totals == (8, 0)


def test_cargo_none_ends_the_turn_on_sailing():
    game = roll(begun(cargo="none"), "65411")
    assert game.state.totals == (2, 0)
    with pytest.raises(errors.TurnOver):
        game.play(Reroll((6, 6)))


def test_a_three_way_playoff_drops_whoever_falls_behind():
    game = score(begun(4, rounds=1, ties="playoff"), 8, 2, 8, 8)
    for player, cargo in [(0, 9), (2, 4), (3, 9), (0, 0), (3, 0), (0, 5), (3, 6)]:
        assert (game.state.phase, game.state.turn.player) == (Phase.TURN, player)
        score(game, cargo)
    state = game.state
    assert (state.winners, state.totals) == ((3,), (8, 2, 8, 8))
    assert state.scores == ((8,), (2,), (8,), (8,))
    assert state.places == {3: 1, 0: 2, 2: 3, 1: 4}


def test_a_pot_carries_over_twice_and_the_first_roll_moves_on():
    game = begun(3, rounds=4, scoring="pot", last_pot="lapses")
    openers = []
    for cargoes, pot in [((9, 9, 2), 1), ((0, 0, 0), 2), ((5, 8, 0), 3), ((4, 4, 0), 1)]:
        assert game.state.pot == pot
        openers.append(game.state.turn.player)
        score(game, *cargoes)
    assert openers == [0, 1, 2, 0]
    assert game.state.pots == ((None, 1), (None, 2), (0, 3), (None, 1))
    assert (game.state.totals, game.state.winners) == ((3, 0, 0), (0,))


def test_a_pot_target_counts_coins():
    game = score(begun(target=2, scoring="pot"), 12, 3)
    assert game.state.phase is Phase.TURN
    assert score(game, 2, 3).state.winners == (0,)


def test_an_open_end_lasts_until_it_is_called_or_for_100_rounds():
    game = score(begun(open_end=True), *[7, 2] * 99, 7)
    assert game.state.last_round
    assert score(game, 2).state.winners == (0,)
    game = score(begun(open_end=True), *[7, 2] * 12)
    game.play(LastRound())
    assert score(game, 2, 2).state.round == 13
    assert game.state.winners == (0,)


@pytest.mark.parametrize("other", ["rounds", "target"])
def test_an_open_end_is_a_length_of_its_own(other):
    with pytest.raises(errors.RoundsAndTarget):
        Rules(open_end=True, **{other: 5})
