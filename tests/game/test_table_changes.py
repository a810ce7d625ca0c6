"""Players join, leave and are renamed, and a game is ended early."""

import pytest

from ship_tui.game import (
    Begin,
    Declare,
    EndNow,
    Game,
    HandOver,
    InvalidSetup,
    Join,
    LastRound,
    Leave,
    Level,
    Phase,
    Player,
    Rename,
    Roll,
    Rules,
    Setup,
    Stand,
    errors,
)
from tests.games import begun, play_moves, roll, score, setup_of


def full_table():
    game = begun(32)
    game.play(Leave(5))
    return game


def test_a_name_changes_at_any_time_and_the_first_setup_stays():
    game = Game(setup_of(rounds=1))
    play_moves(game, Rename(0, "A"), Roll((6, 6)), Roll((1, 1)), Begin(), Roll((6, 5, 4, 1, 1)))
    play_moves(game, Rename(0, "a"), Stand())
    assert play_moves(score(game, 0), Rename(1, "B")).setup.players == (Player("a"), Player("B"))
    assert game.setup.players[0].name == "Ada"


def test_a_newcomer_plays_last_and_starts_level_with_the_lowest_before_this_round():
    game = score(begun(3), 5, 9, 8, 12)
    state = play_moves(game, Join(Player("Di")))
    assert (state.order, state.waiting, state.totals[3]) == ((0, 1, 2, 3), (2, 3), 5)
    assert score(game, 2, 2, 7).state.scores[3] == (7,)


def test_whoever_leaves_is_skipped_and_cannot_win():
    game = score(begun(3, rounds=2), 12, 2, 3)
    assert play_moves(game, Leave(0)).turn.player == 1
    state = score(game, 2, 2).state
    assert (state.winners, state.scores[0], list(state.places)) == ((2,), (12,), [2, 1, 0])
    assert [player.name for player in state.rematch().players] == ["Bo", "Cy"]


def test_leaving_with_the_cup_may_end_the_game():
    assert play_moves(score(begun(3, rounds=1), 5, 6), Leave(2)).winners == (1,)


def test_the_target_counts_only_among_those_at_the_table():
    game = score(begun(3, target=10, finish_round=True), 12)
    game.play(Leave(0))
    assert score(game, 2, 2).state.round == 2
    game.play(Join(Player("ada")))
    assert score(game, 2, 2).state.winners == (0,)


def test_someone_who_is_back_keeps_their_seat_and_rolls_from_the_next_round():
    game = score(begun(3), 5)
    state = play_moves(game, Leave(2), Join(Player(" CY".strip())))
    assert (state.at_table, state.waiting, state.name(2)) == ((0, 1, 2), (), "Cy")
    assert score(game, 5).state.waiting == (1, 2)


def test_a_seat_goes_to_a_computer_and_back():
    game = begun()
    assert play_moves(game, HandOver(1, "mate")).setup.players[1].level is Level.MATE
    assert play_moves(game, HandOver(1, None)).setup.players[1] == Player("Bo")


def test_the_last_round_is_played_out_unless_a_target_ends_it_sooner():
    game = begun(3, target=10)
    game.play(LastRound())
    assert score(game, 3, 4).state.phase is Phase.TURN
    assert score(game, 2).state.winners == (1,)
    game = begun(3, target=10)
    game.play(LastRound())
    assert score(game, 11).state.winners == (0,)


def test_ending_now_keeps_the_totals_and_the_rule_for_ties():
    assert play_moves(score(begun(), 7), EndNow()).winners == (0,)
    assert play_moves(score(begun(), 7, 7), EndNow()).winners == (0, 1)
    game = score(begun(ties="playoff"), 7, 7)
    game.play(EndNow())
    assert score(game, 2, 9).state.winners == (1,)


@pytest.mark.parametrize(
    ("game", "move", "error"),
    [
        (lambda: roll(begun(3), "11111"), Leave(1), errors.MidTurn),
        (lambda: roll(begun(), "11111"), LastRound(), errors.MidTurn),
        (lambda: score(begun(rounds=1, ties="playoff"), 7, 7), EndNow(), errors.InPlayoff),
        (lambda: score(begun(rounds=1), 7, 7), Join(Player("Cy")), errors.GameOver),
        (lambda: Game(setup_of()), Join(Player("Cy")), errors.RollOffUnsettled),
        (begun, Leave(0), errors.TooFewPlayers),
        (begun, Leave(-1), errors.NoSuchPlayer),
        (begun, Rename(2, "Cy"), errors.NoSuchPlayer),
        (begun, Rename(0, "BO"), errors.NameTaken),
        (begun, Rename(0, ""), errors.BadName),
        (begun, Join(Player("bo")), errors.NameTaken),
        (begun, Join(Player("x" * 25)), errors.NameTooLong),
        (begun, HandOver(0, "genius"), errors.NoSuchLevel),
        (begun, EndNow(), errors.NothingPlayed),
        (begun, Declare(7), errors.NotRealDice),
        (full_table, Join(Player("New")), errors.TooManyPlayers),
        (full_table, Leave(5), errors.NotAtTable),
        *((begun, junk, errors.NotAMove) for junk in (Stand, "stand", None)),
    ],
)
def test_a_refusal_is_specific_and_changes_nothing(game, move, error):
    game = game()
    before = game.state
    with pytest.raises(error) as refusal:
        game.play(move)
    assert isinstance(refusal.value, errors.IllegalMove)
    assert game.state is before


@pytest.mark.parametrize(
    "make",
    [
        lambda: Setup((Player("A", "genius"), Player("B"))),
        lambda: Setup((Player("A"), Player("B")), real_dice="no"),
        lambda: Rules(finish_round="no"),
        lambda: Rules(order="random"),
        lambda: Rules(ante=1),
        lambda: Rules(winner_starts=True),
        lambda: Rules(scoring="pot", ante=10_001),
        lambda: Rules(scoring="pot", ante=1, target=5),
    ],
)
def test_nonsense_is_refused(make):
    with pytest.raises(InvalidSetup):
        make()


def test_sensible_values_are_accepted():
    setup = Setup([Player("A", "mate"), Player("B")], Rules(finish_round=1))
    assert setup.players[0].level is Level.MATE
    assert setup.rules == Rules(finish_round=True)
