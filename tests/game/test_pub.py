"""The pub game, and a score alone."""

import pytest

from ship_tui.analysis.forecast import advise, win_chances
from ship_tui.game import Declare, EndNow, Join, LastRound, Leave, Player, errors
from tests.games import begun, roll, score


def pub(players=3, **rules):
    return begun(players, scoring="pot", order="seated", real_dice=True, **rules)


def declare(game, *scores):
    for each in scores:
        game.play(Declare(each))
    return game.state


def test_the_worked_game():
    game = pub(ante=2, rounds=1)
    state = declare(game, 10, 10, 0)
    assert (state.pot, state.turn.player, state.totals) == (12, 1, (-4, -4, -4))
    state = declare(game, 0, 7, 5)
    assert (state.totals, state.winners) == ((-4, -4, 8), (2,))


def test_the_last_pot_is_played_unless_it_is_said_to_lapse():
    assert declare(pub(rounds=1, last_pot="lapses"), 10, 10, 0).winners == (0, 1, 2)
    assert declare(pub(rounds=1), 10, 10, 0, 3, 0, 0).totals == (0, 2, 0)


def test_the_winner_starts_and_after_a_carry_over_the_same_player_or_the_next():
    game = pub(winner_starts=True)
    assert declare(game, 2, 3, 9).turn.player == 2
    assert declare(game, 0, 0, 0).turn.player == 2
    declare(game, 0)
    game.play(Leave(2))
    assert declare(game, 0, 0).turn.player == 0


def test_the_start_moves_on_from_whoever_was_first_handed_the_cup():
    game = pub(4)
    game.play(Leave(0))
    assert declare(game, 2, 3, 4).turn.player == 1


def test_an_ante_comes_back_only_from_a_fresh_round_and_a_newcomer_pays():
    game = pub(4, ante=3)
    game.play(Leave(3))
    assert (game.state.totals, game.state.pot) == ((-3, -3, -3, 0), 9)
    declare(game, 5)
    for move in Leave(2), Join(Player("Ed")), Join(Player("Di")):
        game.play(move)
    assert (game.state.totals, game.state.pot) == ((-3, -3, -3, 0, -3), 12)


def test_the_pot_is_for_those_at_the_table_when_the_round_ends():
    for back, taker in (False, 1), (True, 0):
        game = pub()
        declare(game, 12)
        game.play(Leave(0))
        if back:
            game.play(Join(Player("Ada")))
        assert declare(game, 5, 0).pots[0].taker == taker


def test_a_lone_miss_takes_no_pot():
    game = pub()
    for move in Leave(2), Join(Player("Cy")), Declare(0), Leave(1):
        game.play(move)
    assert game.state.pots[0].taker is None


def test_ending_now_gives_back_the_antes_of_a_fresh_round():
    game = pub(ante=1)
    declare(game, 7, 7, 0, 9, 0, 0)
    game.play(EndNow())
    assert (game.state.totals, game.state.pot, game.state.round) == ((-2, 4, -2), 0, 2)


@pytest.mark.parametrize("bad", [1, 13, -1, 7.0, "7", None])
def test_only_a_possible_score_can_be_declared(bad):
    with pytest.raises(errors.BadScore):
        pub().play(Declare(bad))


def test_a_score_alone_comes_before_any_throw_and_counts_no_faces():
    game = pub()
    assert not any(declare(game, 7).tally)
    with pytest.raises(errors.MidTurn):
        roll(game, "11111").play(Declare(7))


@pytest.mark.parametrize(("last_pot", "rerolls"), [("lapses", True), ("played", False)])
def test_a_tie_is_worth_keeping_when_the_pot_is_played_again(last_pot, rerolls):
    game = pub(rounds=1, last_pot=last_pot)
    declare(game, 10, 0)
    advice = advise(roll(game, "65455").state)
    assert advice.best.reroll is rerolls
    assert max(advice.wins.values()) == pytest.approx(0.16 if rerolls else 1 / 3, abs=0.04)


def test_a_called_last_round_is_solved_as_one_and_the_target_still_wins_at_once():
    called, one_round = begun(), begun(rounds=1)
    called.play(LastRound())
    assert win_chances(called.state) == win_chances(one_round.state)
    game = score(begun(target=20), 10, 12, 0, 7)
    game.play(LastRound())
    roll(game, "11111", "11111", "65455")
    assert win_chances(game.state).wins == (1, 0)
    game = score(begun(target=20), 10, 12, 0, 7)
    game.play(LastRound())
    assert not advise(roll(game, "65455").state).best.reroll


def test_chances_are_approximate_while_someone_who_is_back_sits_out():
    game = score(begun(3), 5)
    for move in Leave(2), Join(Player("Cy")), Leave(0):
        game.play(move)
    assert not win_chances(game.state).exact
    assert win_chances(score(game, 5).state).exact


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
