import pytest

from ship_tui.game import Begin, Game, Roll, errors
from tests.games import setup_of, two_dice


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
