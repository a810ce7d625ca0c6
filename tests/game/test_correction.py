"""A correction replaces a score and replays the later moves."""

import random
from collections import Counter
from itertools import chain, product

import pytest

from ship_tui.game import (
    Declare,
    EndNow,
    Game,
    Join,
    LastRound,
    Later,
    Leave,
    Pass,
    PassTo,
    Phase,
    Player,
    Rename,
    Reroll,
    Roll,
    errors,
)
from ship_tui.game.moves import TableChange
from ship_tui.game.turn import SCORES
from tests.games import EVERY_RULE, begun, play_changing, roll, score, setup_of, typed

PUB = {"scoring": "pot", "ante": 2, "winner_starts": True, "open_end": True}


def sheet(state, turn=None, right=None):
    """Who scored what in each round that has a score, in the order played."""
    return [
        [(r.player, right if (n, r.player) == turn else r.score) for r in results]
        for n, results in enumerate(state.all_rounds, 1)
        if results
    ]


def typed_right(game, round, player, right):
    """The game played afresh by a scorekeeper who hands the cup to whoever really had it.

    That turn is typed as its score. None if the game or its play-off leaves no room for an entry.
    """
    again, due, rolls = Game(game.setup), False, 0
    entries = list(zip([*game.moves, None], game.states, strict=True))

    def where(state):
        playing_off = state.playoffs and {r.player for r in state.this_round} | {
            state.turn.player,
            *state.waiting,
        }
        return state.phase, state.round, len(state.playoffs), playing_off

    for move, state in entries:
        its_turn = (len(state.all_rounds), state.turn.player) == (round, player)
        if due and (move is None or not (its_turn and state.turn.rolls and not state.winners)):
            again.play(Declare(right, rolls if again.state.sets_the_limit and rolls else None))
            due = False
        if move is None:
            return again
        of_a_turn = not isinstance(move, TableChange)
        if its_turn and of_a_turn:
            due, rolls = True, rolls + isinstance(move, Roll | Reroll)
            continue
        if not isinstance(move, Rename) and where(state) != where(again.state):
            return None
        if (of_a_turn or move == Later()) and again.state.turn.player != state.turn.player:
            again.play(PassTo(state.turn.player))
        again.play(move)
    raise AssertionError


def test_the_worked_correction():
    game = typed(9, Later(), 11, 5, 7, scoring="pot", ante=2, rounds=3)
    game.correct(1, 0, 12)
    assert (game.state.totals, game.state.pot) == ((2, -4, -4), 6)


@pytest.mark.parametrize(
    ("round_two", "cup", "starter"),
    [
        ((7, 11), 2, 0),
        ((), 1, 1),
        ((Join(Player("Di")),), 1, 1),
        ((PassTo(2),), 2, 2),
        ((Later(),), 1, 0),
    ],
)
def test_a_round_keeps_its_starter_once_it_is_under_way(round_two, cup, starter):
    game = typed(9, 5, 0, *round_two, **PUB)
    game.correct(1, 1, 12)
    state = game.state
    assert (state.totals[:3], state.turn.player, state.starter) == ((-4, 2, -4), cup, starter)


def test_every_correction_of_a_night_at_the_pub_is_made():
    rounds = (7, 9, 0, 5, 11, 4), (8, 10, 10, 3, 6, 0), (2, 5, 6, 12, 9, 7)
    night = typed(*chain(*rounds), players=6, **PUB)
    for round, player, right in product((1, 2, 3), range(6), SCORES):
        game = Game(night.setup, night.moves)
        game.correct(round, player, right)
        assert sheet(game.state) == sheet(night.state, (round, player), right)


def test_corrections_write_no_more_than_one_pass_into_a_round():
    game = typed(9, 5, 0, 7, **PUB)
    for right in 12, 5, 11:
        game.correct(1, 1, right)
    assert game.moves[1:] == [Declare(9), Declare(11), Declare(0), PassTo(0), Declare(7)]


def test_an_ending_with_nothing_to_split_splits_what_a_correction_leaves():
    game = typed(9, 5, 0, EndNow(), **PUB)
    game.correct(1, 1, 9)
    assert (game.state.totals, game.state.split) == ((0, 0, 0), 6)


def test_the_same_score_changes_nothing_and_keeps_the_throws():
    game = score(typed(), 7, 9)
    game.undo()
    before = game.state
    game.correct(1, 0, 7)
    assert (game.state is before, game.can_redo) == (True, True)


@pytest.mark.parametrize(
    ("game", "right", "refusal"),
    [
        (typed(9, 5, Rename(0, "Al", True), 4, target=10), 10, (1, 1, 2, False)),
        (typed(9, Leave(2), target=10), 10, (1, None, 1, False)),
        (typed(5, 7, 7, 3, rounds=1, ties="playoff"), 7, (2, 1, 1, True)),
        (typed(5, 7, 7, 3, rounds=1, ties="playoff"), 8, (2, 1, 1, False)),
    ],
)
def test_a_later_entry_with_no_place_is_in_the_way(game, right, refusal):
    with pytest.raises(errors.InTheWay) as raised:
        game.correct(1, 0, right)
    error = raised.value
    assert (error.round, error.player, error.entries, error.playoff) == refusal


def test_a_correction_can_end_a_game_and_open_it_again():
    game = typed(9, 5, target=10)
    game.correct(1, 1, 10)
    assert game.state.winners == (1,)
    game.correct(1, 1, 0)
    assert (game.state.phase, game.state.turn.player) == (Phase.TURN, 2)


def test_a_head_start_follows_and_a_play_off_goes_on_from_the_last_round():
    game = typed(9, 5, Join(Player("Cy")), players=2)
    game.correct(1, 1, 7)
    assert game.state.head_starts == (0, 0, 7)
    game = typed(7, 7, 3, 9, players=2, rounds=1, ties="playoff")
    game.correct(2, 0, 12)
    assert game.state.winners == (0,)


@pytest.mark.parametrize("passed", [True, False])
def test_a_thrown_turn_is_replaced_whole_and_what_was_said_during_it_stays(passed):
    game = roll(typed(9, players=2), "11223")
    game.play(Rename(1, "Bob"))
    roll(game, "11223", "11223").play(LastRound())
    if passed:
        game.play(Pass())
    game.correct(1, 1, 12)
    assert game.moves[2:] == [Rename(1, "Bob"), LastRound(), Declare(12)]
    assert (game.state.round, game.state.winners) == (1, (1,))


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ((1, 0, 13), errors.BadScore),
        ((1, 0, "7"), errors.BadScore),
        ((1, 3, 7), errors.NoSuchPlayer),
        ((1, -1, 7), errors.NoSuchPlayer),
        ((0, 0, 7), errors.NoSuchRound),
        ((2, 0, 7), errors.NoSuchRound),
        ((1, 1, 7), errors.NoSuchTurn),
    ],
)
def test_a_bad_correction_names_its_cause(arguments, error):
    game = roll(typed(9), "65411")
    moves = game.moves
    with pytest.raises(error):
        game.correct(*arguments)
    assert game.moves == moves


def test_the_apps_dice_are_never_corrected():
    with pytest.raises(errors.CannotCorrect):
        score(begun(), 7).correct(1, 0, 12)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_a_correction_keeps_every_later_turn_or_is_refused_with_nothing_changed(seed):
    rng, outcomes = random.Random(seed), Counter()
    # A correction can add or remove a play-off for a pot, which test_tied_pot.py covers.
    for rules in [each for each in EVERY_RULE if each["tied_pot"] != "playoff"][seed::3]:
        length = {"target": 3 if rules["scoring"] == "pot" else 20}
        length = length if rng.random() < 0.4 and not rules.get("ante") else {"rounds": 3}
        whole = play_changing(Game(setup_of(3, real_dice=True, **rules, **length)), rng)
        played = Game(whole.setup, whole.moves[: rng.choice((None, rng.randrange(60)))])
        turns = [(n, r) for n, own in enumerate(played.state.all_rounds, 1) for r in own]
        for round, (player, old, _) in rng.sample(turns, min(len(turns), 4)):
            game = Game(played.setup, played.moves)
            right, before, told = rng.choice([s for s in SCORES if s != old]), game.states, []
            expected, moves = typed_right(game, round, player, right), game.moves
            game.recorder = lambda moves, state, told=told: told.append(state)
            try:
                game.correct(round, player, right)
            except errors.InTheWay as error:
                assert (expected, game.states, told) == (None, before, [])
                game = Game(game.setup, moves[: -error.entries])
                game.correct(round, player, right)
                outcomes["refused"] += 1
                continue
            state = game.state
            assert sheet(state) == sheet(before[-1], (round, player), right)
            for field in "totals", "pot", "pots", "head_starts", "winners", "left", "order":
                assert getattr(state, field) == getattr(expected.state, field)
            assert (told, Game(game.setup, game.moves).state) == ([state], state)
            assert (round - 1, player) in state.declared
            outcomes["made"] += 1
            game.revert(moves)
            assert game.states == before
            game.redo()
            assert game.state == state
    assert 0 < outcomes["refused"] < outcomes.total() / 2
