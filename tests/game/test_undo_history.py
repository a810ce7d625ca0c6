"""Moves are taken back and put back."""

import pytest

from ship_tui.game import EndNow, Join, Keep, LastRound, Leave, Pass, Player, Rename, Stand, errors
from tests.games import begun, play_moves, roll, score, typed


def test_what_was_taken_back_is_put_back_until_another_move():
    game = typed(9, 5, Leave(2), EndNow())
    end = game.state
    taken = [game.undo() for _ in range(3)]
    assert [game.redo() for _ in range(3)] == taken[::-1]
    assert game.state == end
    game.undo()
    game.correct(1, 0, 2)
    with pytest.raises(errors.NothingToRedo):
        game.redo()


def test_with_the_apps_dice_undo_goes_back_to_the_latest_throw():
    game = roll(begun(), "11111", "11111", "11111")
    thrown = game.state
    play_moves(game, Pass(), Join(Player("Cy")), LastRound())
    assert [game.undo() for _ in range(3)] == [LastRound(), Join(Player("Cy")), Pass()]
    assert game.state == thrown
    with pytest.raises(errors.CannotUndo):
        game.undo()


def test_keeping_a_die_does_not_hide_a_new_name_from_undo():
    game = roll(begun(), "61111")
    play_moves(game, Rename(0, "A"), Keep(6))
    game.undo()
    assert (game.state.name(0), game.state.turn.aboard) == ("Ada", (6,))


def test_undo_passes_over_a_name_that_was_given_for_good():
    game = score(begun(), 7)
    play_moves(
        game, Join(Player("Cy")), Rename(0, "A", for_good=True), Rename(2, "C", for_good=True)
    )
    assert [game.undo(), game.undo()] == [Join(Player("Cy")), Stand()]
    assert game.state.setup.players == (Player("A"), Player("Bo"))


def test_undo_passes_over_a_rename_whose_old_name_has_gone_to_another():
    game = score(begun(), 7)
    play_moves(game, Rename(1, "Zed"), Rename(0, "Bo", for_good=True))
    assert game.undo() == Stand()
    assert game.state.setup.players == (Player("Bo"), Player("Zed"))
