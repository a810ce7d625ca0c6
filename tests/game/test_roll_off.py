"""The roll-off settles the order of play."""

import pytest

from ship_tui.game import Begin, Game, Phase, Roll, errors
from tests.games import play_moves, setup_of, two_dice


def test_clockwise_rolls_again_only_for_first_and_goes_round():
    game = Game(setup_of(4, order="clockwise"))
    play_moves(game, *(Roll(two_dice(total)) for total in (5, 5, 9, 9)))
    assert game.state.roll_off.contest == (2, 3)
    state = play_moves(game, Roll((6, 6)), Roll((1, 2)))
    assert (state.roll_off.settled, state.order) == (True, (2, 3, 0, 1))


def test_seated_is_settled_from_the_start_and_its_begin_stays():
    game = Game(setup_of(3, order="seated", real_dice=True))
    assert (game.state.phase, game.state.roll_off.settled) == (Phase.ROLL_OFF, True)
    assert play_moves(game, Begin()).order == (0, 1, 2)
    with pytest.raises(errors.CannotUndo):
        game.undo()


def test_the_worked_roll_off():
    game = Game(setup_of(5))
    throws = "Ada 8, Bo 8, Cy 5, Di 5, Ed 11, Ada 3, Bo 3, Ada 2, Bo 4, Cy 12, Di 9"
    for name, total in map(str.split, throws.split(", ")):
        assert game.state.name(game.state.roll_off.roller) == name
        with pytest.raises(errors.RollOffUnsettled):
            game.play(Begin())
        game.play(Roll(two_dice(int(total))))
    assert [game.state.name(p) for p in game.state.order] == ["Ed", "Bo", "Ada", "Cy", "Di"]
    with pytest.raises(errors.NotBegun):
        game.play(Roll((1, 1)))
    game.play(Begin())
    assert game.state.name(game.state.turn.player) == "Ed"


def test_only_level_players_are_tied_and_only_once_all_have_thrown():
    game = Game(setup_of(3), [Roll((3, 3)), Roll((2, 4))])
    assert not game.state.roll_off.tied(0)
    game.play(Roll((1, 1)))
    assert [game.state.roll_off.tied(p) for p in range(3)] == [True, True, False]
