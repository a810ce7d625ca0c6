"""A player plays later, the cup is passed, and seats change."""

import pytest

from ship_tui.analysis.forecast import advise, win_chances
from ship_tui.game import Declare, Game, Join, Later, Leave, PassTo, Player, Reseat, errors
from ship_tui.storage import codec
from ship_tui.summary import recent_tables
from tests.games import begun, roll, score, setup_of, typed

ADA, BO, CY, DI = range(4)


def turns(game, count):
    players = []
    for _ in range(count):
        players.append(game.state.turn.player)
        game.play(Declare(0))
    return players


@pytest.mark.parametrize(
    ("before", "rules", "following"),
    [
        ([], {"scoring": "pot"}, [CY, DI, ADA, BO, DI]),
        ([9], {"scoring": "pot"}, [CY, DI, BO, BO]),
        ([], {"scoring": "pot", "winner_starts": True}, [CY, DI, ADA, BO, CY]),
        ([], {}, [CY, DI, ADA, BO, CY, DI, ADA, BO, CY]),
        ([9], {}, [CY, DI, BO, ADA]),
        ([9, Later()], {}, [CY, DI, BO, ADA]),
    ],
)
def test_play_goes_on_from_whoever_the_cup_is_passed_to(before, rules, following):
    game = typed(*before, players=4, **rules)
    was = game.state
    game.play(PassTo(CY))
    assert (game.state.totals, game.state.pot) == (was.totals, was.pot)
    assert turns(game, len(following)) == following


@pytest.mark.parametrize(
    ("word", "following"), [("T0", [ADA, BO, CY, DI]), ("T0:0", [ADA, DI, BO, CY])]
)
def test_a_latecomer_keeps_their_seat_when_the_cup_is_passed_except_in_old_games(word, following):
    game = typed(9, 0, 0, Join(Player("Di")), scoring="pot")
    assert game.state.turn.player == BO
    moves = " ".join([*map(codec.encode_move, game.moves), word])
    game = codec.decode_game(codec.encode_setup(game.setup), moves)
    assert (game.moves[-1] == PassTo(ADA)) is (word == "T0")
    assert codec.encode_move(game.moves[-1]) == word
    assert turns(game, 4) == following


def test_the_worked_change_of_seats():
    game = typed(9, Join(Player("Di")), Reseat(DI, BO))
    assert game.state.order == (ADA, BO, DI, CY)
    assert turns(game, 7) == [BO, DI, CY, ADA, BO, DI, CY]
    rematch = game.state.rematch()
    assert [player.name for player in rematch.players] == ["Ada", "Bo", "Di", "Cy"]
    assert rematch.colours == (ADA, BO, DI, CY)


def test_whoever_has_the_cup_keeps_it_and_a_later_newcomer_sits_last():
    game = typed(9, Reseat(BO, None), Join(Player("Di")))
    assert game.state.order == (BO, ADA, CY, DI)
    assert turns(game, 5) == [BO, CY, DI, BO, ADA]


def test_passing_the_cup_to_someone_who_has_come_back_brings_them_in():
    game = typed(Leave(CY), Join(Player("Cy")), PassTo(CY), 9, 5, 7)
    assert [result.player for result in game.state.rounds[0]] == [CY, ADA, BO]


def test_a_recent_table_has_the_new_seats(logbook):
    game = typed(Reseat(CY, None))
    logbook.new_game(game.setup).save(game.moves, game.state)
    assert recent_tables(logbook.entries()) == [game.state.rematch().players]


@pytest.mark.parametrize(
    ("game", "move", "error"),
    [
        (typed(9), PassTo(ADA), errors.AlreadyPlayed),
        (typed(9, 9), PassTo(CY), errors.LastInRound),
        (typed(Leave(CY)), PassTo(CY), errors.NotAtTable),
        (typed(), PassTo(-1), errors.NoSuchPlayer),
        (typed(), PassTo(True), errors.NoSuchPlayer),
        (roll(typed(), "11223"), PassTo(BO), errors.MidTurn),
        (typed(7, 7, 7, rounds=1, ties="playoff"), PassTo(BO), errors.InPlayoff),
        (typed(), Reseat(BO, BO), errors.AfterOneself),
        (typed(), Reseat(BO, 3), errors.NoSuchPlayer),
        (typed(Leave(CY)), Reseat(CY, ADA), errors.NotAtTable),
        (typed(Leave(CY)), Reseat(ADA, CY), errors.NotAtTable),
        (roll(typed(), "11223"), Reseat(BO, None), errors.MidTurn),
        (typed(7, 7, 7, rounds=1, ties="playoff"), Reseat(BO, None), errors.InPlayoff),
    ],
)
def test_what_is_refused(game, move, error):
    before = game.state
    with pytest.raises(error):
        game.play(move)
    assert game.state is before


@pytest.mark.parametrize("move", [PassTo(CY), Reseat(CY, None)])
def test_each_is_taken_back_until_the_next_throw(move):
    game = begun(3)
    game.play(move)
    assert (game.undo(), game.redo()) == (move, move)
    assert not roll(game, "11223").can_undo


@pytest.mark.parametrize("rules", [{"rounds": 3}, {"target": 20}, {"scoring": "pot", "ante": 1}])
@pytest.mark.parametrize(
    ("players", "moves", "seats"),
    [
        (2, [PassTo(BO)], [BO, ADA]),
        (3, [PassTo(CY)], [CY, ADA, BO]),
        (3, [Reseat(CY, ADA)], [ADA, CY, BO]),
    ],
)
def test_the_chances_and_hints_are_those_of_a_table_that_sat_so(players, moves, seats, rules):
    sat_so = begun(players, **rules)
    changed = Game(sat_so.setup, [*sat_so.moves, *moves])
    for cargo in 9, 4, 0, 8:
        ours, theirs = (win_chances(score(game, cargo).state) for game in (changed, sat_so))
        assert [ours.wins[player] for player in seats] == pytest.approx(theirs.wins)
        assert ours.exact == theirs.exact
    assert advise(roll(changed, "65434").state) == advise(roll(sat_so, "65434").state)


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
