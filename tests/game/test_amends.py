"""Later, correcting a score, and putting back."""

import random

import pytest

from ship_tui.game import (
    Declare,
    EndNow,
    Game,
    IllegalMove,
    Join,
    LastRound,
    Later,
    Leave,
    Pass,
    Phase,
    Player,
    Rename,
    errors,
)
from ship_tui.game.moves import TableChange
from ship_tui.game.turn import SCORES
from tests.games import EVERY_RULE, begun, play_changing, roll, score, setup_of


def typed(*entries, players=3, **rules):
    game = begun(players, real_dice=True, order="seated", **rules)
    for entry in entries:
        game.play(Declare(entry) if isinstance(entry, int) else entry)
    return game


def test_later_changes_only_the_order_of_this_round():
    game = typed(9, scoring="pot", ante=2)
    before = game.state
    game.play(Later())
    assert game.state._replace(turn=before.turn, waiting=before.waiting) == before
    assert (game.state.turn.player, game.state.waiting) == (2, (1,))
    game.play(Declare(4))
    game.play(Declare(5))
    assert (game.state.turn.player, game.state.waiting) == (1, (2, 0))


def test_later_is_taken_back_until_the_next_throw():
    game = begun(3)
    game.play(Later())
    assert (game.undo(), game.state.turn.player) == (Later(), 0)
    assert (game.redo(), game.state.turn.player) == (Later(), 1)
    assert not roll(game, "11223").can_undo


@pytest.mark.parametrize(
    ("game", "error"),
    [
        (roll(begun(), "11223"), errors.MidTurn),
        (score(begun(), 7), errors.LastInRound),
        (score(begun(rounds=1, ties="playoff"), 7, 7), errors.InPlayoff),
        (Game(setup_of()), errors.RollOffUnsettled),
    ],
)
def test_when_later_is_refused(game, error):
    with pytest.raises(error):
        game.play(Later())


def test_the_worked_correction():
    game = typed(9, Later(), 11, 5, 7, scoring="pot", ante=2, rounds=3)
    game.correct(1, 0, 12)
    assert (game.state.totals, game.state.pot) == ((2, -4, -4), 6)


def test_the_worked_correction_is_refused_when_the_winner_starts():
    game = typed(9, Later(), 11, 5, 7, scoring="pot", ante=2, rounds=3, winner_starts=True)
    with pytest.raises(errors.InTheWay) as refusal:
        game.correct(1, 0, 12)
    assert (refusal.value.round, refusal.value.player) == (2, 2)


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


def typed_right(game, round, player, right):
    """The game played afresh, with that turn typed as its score. None if it cannot be."""
    again, due = Game(game.setup), False

    def whose(state):
        return len(state.rounds), len(state.playoffs), state.phase, state.turn.player

    for move, state in zip([*game.moves, None], game.states, strict=True):
        its_turn = (len(state.all_rounds), state.turn.player) == (round, player)
        if due and (move is None or not (its_turn and state.turn.rolls and not state.winners)):
            again.play(Declare(right))
            due = False
        if move is None:
            return again
        of_a_turn = not isinstance(move, TableChange)
        if its_turn and of_a_turn:
            due = True
        elif (of_a_turn or move == Later()) and whose(state) != whose(again.state):
            return None
        else:
            try:
                again.play(move)
            except IllegalMove:
                return None
    raise AssertionError


@pytest.mark.parametrize("seed", range(6))
def test_a_corrected_game_is_the_game_typed_right_or_is_refused_with_nothing_changed(seed):
    rng, outcomes = random.Random(seed), set()
    for rules in EVERY_RULE[seed::3]:
        length = {"target": 3 if rules["scoring"] == "pot" else 20}
        length = length if rng.random() < 0.4 and not rules.get("ante") else {"rounds": 3}
        whole = play_changing(Game(setup_of(3, real_dice=True, **rules, **length)), rng)
        game = Game(whole.setup, whole.moves[: rng.choice((None, rng.randrange(60)))])
        turns = [(n, r.player) for n, own in enumerate(game.state.all_rounds, 1) for r in own]
        for round, player in rng.sample(turns, min(len(turns), 1)):
            right, before, told = rng.choice(SCORES), list(game.states), []
            expected = typed_right(game, round, player, right)
            game.recorder = lambda moves, state, told=told: told.append(state)
            try:
                game.correct(round, player, right)
            except errors.InTheWay:
                assert (expected, game.states, told) == (None, before, [])
            else:
                assert (game.moves, game.states) == (expected.moves, expected.states)
                assert told == [game.state]
                assert (round - 1, player) in game.state.declared
            outcomes.add(bool(told))
    assert outcomes == {True, False}
