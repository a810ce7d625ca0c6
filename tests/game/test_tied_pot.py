"""A tied pot is carried over, played off or split."""

import random
from decimal import Decimal

import pytest

from ship_tui.analysis.forecast import win_chances
from ship_tui.game import CarryOver, Declare, Game, Join, Leave, Player, Rules, Setup, errors
from ship_tui.game.pot import as_if_ended, so_far
from ship_tui.storage import codec
from tests.games import play_changing, roll, setup_of, typed

PUB = {"scoring": "pot", "ante": 2, "winner_starts": True, "open_end": True}
PLAYOFF, SPLIT = PUB | {"tied_pot": "playoff"}, PUB | {"tied_pot": "split"}


def results(game):
    return so_far(game.state).totals


def test_a_split_pot_is_shared_and_the_first_to_have_rolled_starts():
    assert results(typed(9, 9, 3, **SPLIT)) == (1, 1, -2)
    state = typed(3, 9, 9, **SPLIT).state
    assert (state.takers, state.turn.player, state.pot) == (((1, 2),), 1, 6)


@pytest.mark.parametrize(("ante", "odd"), [(1, 1), (Decimal("0.05"), Decimal("0.03"))])
def test_an_odd_unit_goes_to_the_first_in_the_order_of_play(ante, odd):
    game = typed(0, 0, 9, 9, 9, 0, **SPLIT | {"ante": ante})
    before = results(typed(0, 0, 9, **SPLIT | {"ante": ante}))
    gains = [now - was for now, was in zip(results(game), before, strict=True)]
    assert gains == [odd, -ante, ante - odd]


@pytest.mark.parametrize("rules", [PLAYOFF, SPLIT])
def test_the_pot_carries_over_if_nobody_sails(rules):
    state = typed(0, 0, 0, **rules).state
    assert (state.round, state.pot, state.playoffs) == (2, 12, ())


def test_a_playoff_uses_no_round_adds_nothing_and_allows_no_change():
    game = typed(9, 9, 3, **PLAYOFF)
    state = game.state
    assert (state.round, state.pot, state.turn.player, state.waiting) == (1, 6, 0, (1,))
    assert results(game) == as_if_ended(state) == (0, 0, 0)
    with pytest.raises(errors.InPlayoff):
        game.play(Leave(2))
    for score in 0, 0, 7, 5:
        game.play(Declare(score))
    assert (results(game), game.state.round, game.state.turn.player) == ((4, -2, -2), 2, 0)
    assert (game.state.round_numbers, game.state.scores) == ([1, -1, -2, 2], ((9,), (9,), (3,)))


def test_a_leaver_takes_no_part_in_a_tie():
    assert typed(9, 9, Leave(0), 3, **PLAYOFF).state.takers == ((1,),)


def test_a_playoff_for_the_last_pot_ends_the_game():
    rules = PLAYOFF | {"open_end": False, "rounds": 1}
    assert typed(9, 9, 3, 5, 7, **rules).state.winners == (1,)


def test_a_tie_that_a_correction_makes_carries_over_once_later_scores_have_followed():
    game = typed(9, 8, 3, 6, 5, 0, **PLAYOFF)
    game.correct(1, 1, 9)
    assert (game.state.takers, results(game)) == (((), (0,)), (8, -4, -4))
    assert CarryOver() in game.moves
    game.correct(1, 1, 10)
    assert (game.state.takers, CarryOver() in game.moves) == (((1,), (0,)), False)


def test_a_tie_that_a_correction_makes_in_the_latest_round_is_played_off():
    game = typed(9, 8, 3, **PLAYOFF)
    game.correct(1, 1, 9)
    assert (game.state.playoffs, game.state.round) == (((),), 1)
    with pytest.raises(errors.InTheWay):
        typed(9, 8, 3, Join(Player("Di")), **PLAYOFF).correct(1, 1, 9)


def test_a_playoff_can_be_corrected_and_goes_with_its_tie():
    game = typed(9, 9, 3, 7, 5, 6, 0, 0, **PLAYOFF)
    game.correct(2, 1, 8)
    assert game.state.takers == ((1,), (0,))
    game.correct(1, 0, 10)
    assert (game.state.takers, game.state.pot_playoffs) == (((0,), (0,)), ())


def test_a_pot_is_carried_over_by_a_move_only_before_its_playoff_begins():
    for scores in (9, 8, 3), (9, 9, 3, 7):
        with pytest.raises(errors.NotAMove):
            typed(*scores, CarryOver(), **PLAYOFF)


@pytest.mark.parametrize("seed", range(6))
def test_any_correction_keeps_every_rounds_scores_and_all_the_money(seed):
    rng, made = random.Random(seed), 0
    for _ in range(12):
        setup = setup_of(3, real_dice=True, **PLAYOFF | {"open_end": False, "rounds": 4})
        game = play_changing(Game(setup), rng)
        for _ in range(5):
            before = game.state
            turns = [(n, r) for n, own in enumerate(before.all_rounds, 1) for r in own]
            place, (player, *_) = rng.choice(turns)
            try:
                game.correct(place, player, score := rng.choice((0, 7, 12)))
            except errors.InTheWay:
                assert game.state is before
                continue
            number, state, made = before.round_numbers[place - 1], game.state, made + 1
            sheet = {(n, r.player): r.score for n, own in enumerate(before.rounds, 1) for r in own}
            now = {(n, r.player): r.score for n, own in enumerate(state.rounds, 1) for r in own}
            assert now == sheet | ({(number, player): score} if number > 0 else {})
            assert sum(state.totals) + state.pot == 0
            stored = codec.encode_setup(setup), " ".join(map(codec.encode_move, game.moves))
            assert codec.decode_game(*stored).state == state
    assert made > 30


@pytest.mark.parametrize("rules", [PLAYOFF, SPLIT])
def test_the_chances_count_a_tie_as_half_and_are_rough(rules):
    chances = win_chances(roll(typed(12, 0, **rules), "65466").state)
    assert chances.shares == pytest.approx((0.5, 0, 0.5, 0), abs=1e-4)
    assert not chances.exact
    assert win_chances(typed(0, 0, **rules).state).carry_over == pytest.approx(0.46, abs=0.01)


@pytest.mark.parametrize(
    ("rules", "error"),
    [({"tied_pot": "playoff"}, errors.NeedsPot), (SPLIT | {"ante": 0}, errors.NeedsAnte)],
)
def test_a_combination_that_makes_no_sense_is_refused(rules, error):
    with pytest.raises(error):
        Rules(**rules)


def test_a_game_without_the_rule_is_stored_without_its_key():
    players = Player("Ada"), Player("Bo")
    assert "tied_pot" not in codec.encode_setup(Setup(players, Rules(**PUB)))


@pytest.mark.parametrize("later", [(), (8,)])
def test_a_playoff_still_holds_between_those_whom_a_correction_leaves_tied(later):
    game = typed(9, 9, 9, 5, 7, 12, *later, **PLAYOFF)
    game.correct(1, 2, 3)
    assert game.state.takers == ((1,),)
