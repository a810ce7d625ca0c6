"""Sitting out a round, and changing the ante."""

from decimal import Decimal

import pytest

from ship_tui.analysis.forecast import win_chances
from ship_tui.game import (
    Declare,
    EndNow,
    Join,
    Leave,
    PassTo,
    Player,
    Rules,
    SetAnte,
    SitOut,
    errors,
)
from ship_tui.summary import tab_of
from tests.games import begun

ADA, BO, CY, DI = range(4)
PUB = {"scoring": "pot", "order": "seated", "real_dice": True, "open_end": True}


def played(*entries, players=3, ante=10, **rules):
    game = begun(players, ante=ante, **PUB | rules)
    for entry in entries:
        game.play(Declare(entry) if isinstance(entry, int) else entry)
    return game


def test_the_worked_night():
    state = played(9, 5, 0, SetAnte(20), 7, 7, 3, SitOut(ADA), 4, 8).state
    assert (state.pots[-1], tab_of(state)) == ((BO, 100), [0, 50, -50])
    assert ADA in state.in_this_round
    assert state.rematch().rules.ante == 20


def test_a_new_ante_holds_from_the_next_round_once_this_one_has_a_score():
    game = played(9, SetAnte(20), Join(Player("Di")))
    assert game.state.pot == 40
    for score in 0, 0, 0:
        game.play(Declare(score))
    assert game.state.pot == 80


def test_whoever_sits_out_last_ends_the_round():
    state = played(9, 5, SitOut(CY)).state
    assert (state.pots, tab_of(state)) == (((ADA, 20),), [10, -10, 0])


def test_someone_sitting_out_shares_a_carried_pot_but_not_this_rounds_antes():
    state = played(7, 7, 0, SitOut(ADA), 9, EndNow()).state
    assert state.totals == (0, 0, 0)
    state = played(7, 7, 0, 0, SitOut(ADA), 9, Leave(DI), EndNow(), players=4, ante=3).state
    assert state.totals == (1, 3, 2, -6)


def test_those_sitting_out_are_brought_back_if_a_leaver_would_leave_one():
    state = played(SitOut(DI), SitOut(BO), 9, Leave(CY), players=4).state
    assert (state.turn.player, state.waiting, state.pot) == (DI, (BO,), 40)


@pytest.mark.parametrize(
    ("before", "pot"),
    [
        ((SitOut(CY),), 30),
        ((Leave(CY), Join(Player("Cy"))), 30),
        ((9, Leave(CY), Join(Player("Cy"))), 30),
    ],
)
def test_passing_the_cup_brings_someone_in_for_one_ante(before, pot):
    state = played(*before, PassTo(CY)).state
    assert (state.turn.player, state.pot, state.totals[CY], state.sitting_out) == (
        CY,
        pot,
        -10,
        set(),
    )


def test_someone_sitting_out_has_no_chance_of_the_pot():
    assert win_chances(played(SitOut(BO)).state).wins[BO] == 0


@pytest.mark.parametrize(
    ("game", "move", "error"),
    [
        (played(SitOut(ADA)), SitOut(BO), errors.TooFewInRound),
        (played(9), SitOut(ADA), errors.AlreadyPlayed),
        (played(SitOut(BO), players=4), SitOut(BO), errors.SitsOut),
        (
            played(7, 7, 7, ante=0, scoring="total", open_end=False, rounds=1, ties="playoff"),
            SitOut(BO),
            errors.InPlayoff,
        ),
        (played(9, Leave(ADA), Join(Player("Ada"))), PassTo(ADA), errors.AlreadyPlayed),
        (played(ante=0), SetAnte(5), errors.NoAnte),
        *(
            (played(), SetAnte(bad), errors.BadAnte)
            for bad in (0, -1, 10_001, 0.5, "0.005", "NaN", True)
        ),
    ],
)
def test_a_refused_move_changes_nothing(game, move, error):
    before = game.state
    with pytest.raises(error):
        game.play(move)
    assert game.state is before


@pytest.mark.parametrize(
    ("ante", "totals"), [(1, [1, 0, 0, -1]), ("0.50", ["0.17", "0.17", "0.16", "-0.50"])]
)
def test_a_pot_is_split_in_whole_units_only_if_every_ante_was_whole(ante, totals):
    state = played(9, Leave(DI), EndNow(), players=4, ante=ante).state
    assert [n if isinstance(n, int) else str(n) for n in state.totals] == totals


def test_a_whole_ante_is_an_int_however_it_is_given():
    assert [type(Rules(scoring="pot", ante=n).ante) for n in (5, "5.00", Decimal(5))] == [int] * 3
