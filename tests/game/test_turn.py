from itertools import product

import pytest

from ship_tui.game import Begin, Declare, Hold, Keep, Pass, Reroll, Roll, Stand, Turn, errors
from tests.games import begun, declare, faces, pot_game, roll


@pytest.mark.parametrize("bad", [1, 13, -1, 7.0, "7", None])
def test_only_a_possible_score_can_be_declared(bad):
    with pytest.raises(errors.BadScore):
        pot_game().play(Declare(bad))


def test_a_score_alone_comes_before_any_throw_and_counts_no_faces():
    game = pot_game()
    assert not any(declare(game, 7).tally)
    with pytest.raises(errors.MidTurn):
        roll(game, "11111").play(Declare(7))


@pytest.mark.parametrize(
    ("throws", "found", "score"),
    [
        ("64331 6541", [1, 3], 7),
        ("65464", [3], 10),
        ("62214 5413 11", [1, 3, 3], 2),
        ("55432 64433 5435", [0, 1, 3], 8),
        ("66654", [3], 12),
        ("65112 543", [2, 3], 8),
        ("65411 22 12", [3, 3, 3], 3),
        ("65666 666 556", [2, 2, 2], 0),
    ],
)
def test_worked_turns(throws, found, score):
    game = begun()
    for throw, expected in zip(throws.split(), found, strict=True):
        game.play((Reroll if game.state.turn.sails else Roll)(faces(throw)))
        assert game.state.turn.found == expected
    assert game.state.turn.over == (len(found) == 3)
    game.play(Pass() if game.state.turn.over else Stand())
    assert game.state.totals == (score, 0)
    assert game.state.turn.player == 1


def test_exactly_1230_of_all_first_rolls_sail():
    sailed = 0
    for throw in product(range(1, 7), repeat=5):
        turn = Turn(0).roll(throw)
        assert turn.sails == ({4, 5, 6} <= set(throw))
        assert turn.score == (sum(throw) - 15 if turn.sails else 0)
        sailed += turn.sails
    assert sailed == 1230


@pytest.mark.parametrize(
    ("throws", "move", "error"),
    [
        ("", Keep(6), errors.NotRolled),
        ("", Stand(), errors.NotRolled),
        ("", Pass(), errors.NotRolled),
        ("", Begin(), errors.AlreadyBegun),
        ("", Roll((1, 2, 3, 4)), errors.WrongDiceCount),
        ("", Roll((1, 2, 3, 4, 7)), errors.BadFace),
        ("", Roll((0, 2, 3, 4, 5)), errors.BadFace),
        ("55432", Keep(5), errors.NeedsShip),
        ("64432", Keep(4), errors.NeedsCaptain),
        ("64432", Keep(3), errors.NeverKept),
        ("64432", Keep(5), errors.NoSuchDie),
        ("64432 6111", Keep(6), errors.AlreadyAboard),
        ("64432", Stand(), errors.NotSailing),
        ("64432", Pass(), errors.NotSailing),
        ("64432", Reroll((1, 1)), errors.NotSailing),
        ("64432", Roll((1, 1, 1, 1, 1)), errors.WrongDiceCount),
        ("65432", Roll((1, 1)), errors.CargoChoice),
        ("65432", Pass(), errors.CargoChoice),
        ("65432", Hold(0), errors.NoHolding),
        ("65432", Reroll((1,), 0), errors.NoHolding),
        ("11111 11111 65432", Reroll((6, 6)), errors.TurnOver),
        ("11111 11111 65432", Stand(), errors.TurnOver),
        ("11111 11111 11111", Roll((6, 5, 4, 3, 2)), errors.TurnOver),
    ],
)
def test_an_illegal_move_is_refused_and_changes_nothing(throws, move, error):
    game = roll(begun(), *throws.split())
    state, moves, calls = game.state, list(game.moves), []
    game.subscribe(lambda: calls.append(1))
    with pytest.raises(error):
        game.play(move)
    assert (game.state, game.moves, calls) == (state, moves, [])


def test_a_fourth_roll_is_refused():
    game = roll(begun(), "65411")
    game.play(Reroll((2, 2)))
    game.play(Reroll((1, 2)))
    with pytest.raises(errors.TurnOver):
        game.play(Reroll((6, 6)))


def test_dice_are_kept_in_order_and_one_of_each():
    game = roll(begun(), "45664")
    game.play(Keep(6))
    assert game.state.turn.aboard == (6,)
    game.play(Keep(4))
    assert game.state.turn.aboard == (6, 5, 4)
    assert game.state.turn.cargo == (6, 4)


def test_rolling_first_keeps_what_is_due():
    turn = roll(begun(), "16253", "111").state.turn
    assert (turn.aboard, turn.dice) == ((6, 5), (1, 6, 1, 5, 1))


def test_real_dice_go_aboard_by_themselves():
    assert roll(begun(real_dice=True), "16253").state.turn.aboard == (6, 5)
