"""What both views leave to the session."""

import pytest

from ship_tui.application.digits import NotAScore, SumAlone
from ship_tui.application.session import Session
from ship_tui.game import (
    Begin,
    Declare,
    Join,
    LastRound,
    Leave,
    Level,
    Pass,
    Phase,
    Player,
    Rename,
    Reroll,
    Roll,
    Stand,
    errors,
)
from ship_tui.storage.logbook import rename
from tests.games import begin, roll, score, settle_roll_off, setup_of

MATE = Player("Mate", Level.MATE)
MISS = "11111", "11111", "11111"


@pytest.fixture
def start(logbook):
    def start(players=2, play=begin, **options):
        session = Session.start(logbook, setup_of(players, **options))
        play(session.game)
        return session

    return start


@pytest.mark.parametrize(
    ("throws", "text", "swap", "move"),
    [
        ([], "7", None, Declare(7)),
        ([], " 12. ", None, Declare(12)),
        ([], "6, 5-4 3\n1", None, Roll((6, 5, 4, 3, 1))),
        (["65111"], "123", None, Roll((1, 2, 3))),
        (["65452"], "12", None, Reroll((1, 2))),
        (["65452"], "6", None, Reroll((6,), 0)),
        (["65452"], "6", 0, Reroll((6,), 1)),
    ],
)
def test_what_digits_mean(start, throws, text, swap, move):
    session = start(real_dice=True, cargo="either")
    roll(session.game, *throws)
    session.play_digits(text, swap)
    assert session.game.moves[-1] == move


@pytest.mark.parametrize("text", ["-7", "+7", "1 2", "1\n2", "1,2", "1.2", "1x2", "-"])
def test_what_is_no_plain_score_is_refused(start, text):
    with pytest.raises(NotAScore):
        start(real_dice=True).play_digits(text)


@pytest.mark.parametrize("text", [str(n) for n in range(2, 11)])
def test_a_sum_in_the_roll_off_is_refused(start, text):
    with pytest.raises(SumAlone):
        start(play=str, real_dice=True).play_digits(text)


def test_the_move_that_comes_by_itself(start):
    assert start(play=str).computer.forced_move() is None
    assert start(play=settle_roll_off).computer.forced_move() == Begin()
    for players, throws, move in [
        (2, [], None),
        (2, MISS, Pass()),
        (2, ["65466"], None),
        ([MATE, "Bo"], ["65466"], Stand()),
        ([MATE, "Bo"], ["65411"], None),
    ]:
        session = start(players)
        roll(session.game, *throws)
        assert session.computer.forced_move() == move


@pytest.mark.parametrize("change", [Leave(2), Join(Player("Di")), Rename(0, "Ann"), LastRound()])
def test_a_computer_waits_after_a_change_or_an_undo_until_it_is_woken(start, change):
    session = start(["Ada", MATE, "Cy"])
    score(session.game, 7)
    assert not session.computer.waits
    session.change_table(change)
    assert session.computer.waits
    session.computer.wake()
    assert not session.computer.waits
    session.undo()
    assert session.computer.waits
    session.computer.play()
    assert not session.computer.waits


@pytest.mark.parametrize("rules", [{}, {"scoring": "pot", "ante": 2}])
def test_the_last_round_is_the_one_in_view_and_is_called_once(start, rules):
    session = start(rounds=8, **rules)
    before = roll(score(session.game, 5, 6, 7), *MISS).state
    session.change_table(LastRound())
    with pytest.raises(errors.AlreadyLastRound):
        session.change_table(LastRound())
    end = session.game.state.after(Pass())
    assert (end.phase, end.round, end.totals) == (Phase.OVER, 2, before.totals)
    session.undo()
    assert session.game.state == before


def corrected(start):
    session = start(real_dice=True, order="seated")
    for each in 9, 5, 7:
        session.play(Declare(each))
    session.correct(1, 0, 12)
    return session


@pytest.mark.parametrize("entries_since", [0, 2])
@pytest.mark.parametrize("renamed", [False, True])
def test_an_undo_says_once_that_an_earlier_correction_stays(start, logbook, entries_since, renamed):
    session = corrected(start)
    for _ in range(entries_since):
        session.play(Declare(4))
    if renamed:
        rename(logbook, "Ada", "Ida")
    session = Session.open(logbook, session.saved.id)
    for _ in range(entries_since):
        session.undo()
    with pytest.raises(errors.EarlierCorrection):
        session.undo()
    assert session.game.state.totals == (19, 5)
    session.undo()
    session.play(Declare(3))
    session = Session.open(logbook, session.saved.id)
    session.undo()
    assert session.game.state.totals == (12, 5)


def test_a_correction_that_was_taken_back_is_in_no_undos_way(start, logbook):
    session = corrected(start)
    session.undo()
    session = Session.open(logbook, session.saved.id)
    session.undo()
    assert session.game.state.totals == (9, 5)
