"""Each round's pot is won, carried over or split."""

from ship_tui.game import Declare, EndNow, Join, Leave, Player
from tests.games import begun, declare, pot_game, score


def test_the_worked_game():
    game = pot_game(ante=2, rounds=1)
    state = declare(game, 10, 10, 0)
    assert (state.pot, state.turn.player, state.totals) == (12, 1, (-4, -4, -4))
    state = declare(game, 0, 7, 5)
    assert (state.totals, state.winners) == ((-4, -4, 8), (2,))


def test_the_last_pot_is_played_unless_it_is_said_to_lapse():
    assert declare(pot_game(rounds=1, last_pot="lapses"), 10, 10, 0).winners == (0, 1, 2)
    assert declare(pot_game(rounds=1), 10, 10, 0, 3, 0, 0).totals == (0, 2, 0)


def test_the_winner_starts_and_after_a_carry_over_the_same_player_or_the_next():
    game = pot_game(winner_starts=True)
    assert declare(game, 2, 3, 9).turn.player == 2
    assert declare(game, 0, 0, 0).turn.player == 2
    declare(game, 0)
    game.play(Leave(2))
    assert declare(game, 0, 0).turn.player == 0


def test_the_start_moves_on_from_whoever_was_first_handed_the_cup():
    game = pot_game(4)
    game.play(Leave(0))
    assert declare(game, 2, 3, 4).turn.player == 1


def test_an_ante_comes_back_only_from_a_fresh_round_and_a_newcomer_pays():
    game = pot_game(4, ante=3)
    game.play(Leave(3))
    assert (game.state.totals, game.state.pot) == ((-3, -3, -3, 0), 9)
    declare(game, 5)
    for move in Leave(2), Join(Player("Ed")), Join(Player("Di")):
        game.play(move)
    assert (game.state.totals, game.state.pot) == ((-3, -3, -3, 0, -3), 12)


def test_the_pot_is_for_those_at_the_table_when_the_round_ends():
    for back, taker in (False, 1), (True, 0):
        game = pot_game()
        declare(game, 12)
        game.play(Leave(0))
        if back:
            game.play(Join(Player("Ada")))
        assert declare(game, 5, 0).pots[0].taker == taker


def test_a_lone_miss_takes_no_pot():
    game = pot_game()
    for move in Leave(2), Join(Player("Cy")), Declare(0), Leave(1):
        game.play(move)
    assert game.state.pots[0].taker is None


def test_ending_now_gives_back_the_antes_of_a_fresh_round():
    game = pot_game(ante=1)
    declare(game, 7, 7, 0, 9, 0, 0)
    game.play(EndNow())
    assert (game.state.totals, game.state.pot, game.state.round) == ((-2, 4, -2), 0, 2)


def test_the_worked_closing_time():
    game = score(begun(3, scoring="pot", ante=2), 10, 10, 0)
    game.play(Leave(2))
    game.play(EndNow())
    assert (game.state.totals, game.state.pot, game.state.round) == ((1, 1, -2), 0, 1)


def test_the_odd_coins_go_to_the_first_and_the_houses_lapse():
    game = score(begun(5, scoring="pot", ante=1), 7)
    for move in Leave(0), Leave(3), EndNow():
        game.play(move)
    assert game.state.totals == (-1, 1, 1, -1, 0)
    game = score(begun(scoring="pot"), 9, 2, 7, 7, 4)
    game.play(EndNow())
    assert (game.state.totals, game.state.pot) == ((1, 0), 0)
