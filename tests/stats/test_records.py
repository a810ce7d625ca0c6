"""The records are fair, and true of the games that were played."""

import json
import random
from decimal import Decimal

import pytest

from ship_tui.game import (
    Declare,
    EndNow,
    HandOver,
    Join,
    LastRound,
    Leave,
    Level,
    Player,
    SetAnte,
    SitOut,
)
from ship_tui.stats.players import careers
from ship_tui.stats.records import Kind
from ship_tui.storage.logbook import Logbook
from ship_tui.text.records import read_out
from tests.games import ADMIRAL, play_changing, play_moves, play_out
from tests.storage.helpers import execute
from tests.ui.helpers import REAL_DICE, at_the_pub, by_scores
from tests.ui.person import stored


def played(*moves, players=2, rounds=1):
    game = stored(players, rounds=rounds, **REAL_DICE)
    for move in moves:
        game.play(Declare(move) if isinstance(move, int) else move)


@pytest.fixture
def records(service, monkeypatch):
    """Finds the records of one kind, and fails if that opens a game that is not `old`."""

    def find(kind, old=False):
        with monkeypatch.context() as patch:
            if not old:
                patch.delattr(Logbook, "open")
            found = service.history.records(service.history.games())
        return [record for record in found if record.kind is kind]

    return find


def held(records):
    return [
        (record.figure, *(holder.name for holder in record.holders.values())) for record in records
    ]


def forget_pots(logbook):
    """Leave the summaries as an earlier version stored them."""
    for id, summary in logbook.database.read("SELECT id, summary FROM games"):
        earlier = json.dumps(dict(list(json.loads(summary).items())[:9]))
        execute(logbook, "UPDATE games SET summary = ? WHERE id = ?", earlier, id)


def test_a_best_game_is_measured_against_games_as_long_and_the_usual_length_comes_first(records):
    for _ in range(4):
        played(9, 2)
    for times in range(3):
        assert held(records(Kind.GAME)) == [(9, "Ada")], times
        played(2, 8, 2, 8, rounds=2)
    assert held(records(Kind.GAME)) == [(9, "Ada"), (16, "Bo")]
    assert [record.rounds for record in records(Kind.GAME)] == [1, 2]


def test_only_a_persons_own_finished_game_for_points_is_a_best_game(records):
    played(3, 12, players=["Ada", ADMIRAL])
    played(12)
    played(12, HandOver(0, Level.MATE), 2)
    played(12, Leave(0), 2, 2, players=3)
    at_the_pub(2, 12, 2).play(EndNow())
    assert held(records(Kind.GAME)) == [(3, "Ada")]


def test_a_tie_is_shared_and_each_holder_has_the_day_that_they_first_got_there(
    records, logbook, wait
):
    for scores in (2, 9), (9, 9), (9, 2):
        played(*scores)
        wait(48)
    (record,), days = records(Kind.GAME), [entry.started for entry in logbook.entries()[::-1]]
    assert [holder[:2] for holder in record.holders.values()] == [("Bo", days[0]), ("Ada", days[1])]


@pytest.mark.parametrize(
    ("between", "players", "run"),
    [
        ((7, 7), 2, 4),
        ((2,), 2, 3),
        ((2, 9), ["Cy", "Di"], 3),
        ((9, 2), ["ADA", ADMIRAL], 4),
        ((2, 9), 2, 2),
        ((2, Leave(0), 9, 5), 3, 2),
        ((9, HandOver(0, Level.MATE), 2), 2, 2),
    ],
)
def test_only_a_finished_game_that_one_played_and_did_not_win_ends_a_run(
    records, between, players, run
):
    played(9, 2)
    played(9, 2)
    played(*between, players=players)
    played(9, 2)
    (record,) = records(Kind.RUN)
    assert (held([record]), record.holders["ada"].goes_on) == ([(run, "Ada")], run > 2)


def test_one_win_is_no_run_and_a_computer_has_none(records):
    for scores in (9, 2), (2, 9), (2, 9):
        played(*scores, players=["Ada", ADMIRAL])
    assert held(records(Kind.RUN)) == [(0,)]


def test_twelves_count_in_any_game_but_not_if_a_computer_threw_them(records):
    played(12, 12, HandOver(0, Level.MATE), 12, 12, rounds=9)
    played(HandOver(1, None), 2, 12, 2, 12, 2, 12, players=["Cy", ADMIRAL], rounds=9)
    assert held(records(Kind.TWELVES)) == [(2, "Bo")]


def test_a_home_has_no_pot_and_a_pub_no_best_game(records, logbook):
    played(9, 2)
    assert records(Kind.POT) == []
    logbook.delete(logbook.entries()[0].id)
    at_the_pub(2, 9, 2)
    assert records(Kind.GAME) == []


def test_each_currency_has_its_own_biggest_pot(records, wait):
    at_the_pub(3, 7, 7, 0, 2, 9, 0, ante=10, currency="kr")
    wait(24)
    at_the_pub(2, 9, 2, ante="0.5", currency="€")
    wait(24)
    at_the_pub(2, 9, 2, ante=20, currency="KR")
    assert held(records(Kind.POT)) == [(60, "Cy"), (Decimal(1), "Ada")]
    assert "60\u00a0kr, by Cy" in next(read_out(records(Kind.POT)))


def test_a_pot_is_a_persons_only_if_they_played_that_turn(records):
    moves = 9, 2, 2, HandOver(0, Level.MATE), 7, 7, 7, 2, 9, 2
    assert by_scores(*moves, scoring="pot", ante=1).state.pots[-1] == (0, 6)
    assert held(records(Kind.POT)) == [(3, "Ada")]


@pytest.mark.parametrize("change", [SetAnte(5), SitOut(2), Join(Player("Di")), Leave(2)])
def test_an_old_game_whose_table_changed_has_the_same_biggest_pot(records, logbook, change):
    by_scores(9, 2, 2, change, 2, 9, 2, 2, scoring="pot", ante=1)
    stored_pot = held(records(Kind.POT))
    forget_pots(logbook)
    assert held(records(Kind.POT, old=True)) == stored_pot != []


@pytest.mark.parametrize("ante", [0, 2, "0.35"])
@pytest.mark.parametrize("play", [play_out, play_changing])
@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(12))
def test_the_biggest_pot_is_the_one_that_was_taken(records, logbook, play, ante, seed):
    game = stored(3, scoring="pot", ante=ante, rounds=6, **REAL_DICE)
    state = play(game, random.Random(seed)).state
    stored_pot = records(Kind.POT)[0].figure
    if not (state.handed_over or any(player.level for player in state.setup.players)):
        assert stored_pot == max((c for taker, c in state.pots if taker is not None), default=0)
    forget_pots(logbook)
    (record,) = records(Kind.POT, old=True)
    assert record.figure == stored_pot


def test_those_who_share_a_record_are_named_or_counted(records):
    played(*[12] * 5, players=5)
    (line,) = read_out(records(Kind.TWELVES))
    assert line.startswith("Most twelves in a game: 1 twelve, by Ada (")
    assert ("and Cy (" in line, line.endswith("). Shared with 2 more.")) == (True, True)


@pytest.mark.parametrize(
    ("moves", "length", "best"),
    [
        ([2, 3, Join(Player("Cy")), 2, 3, 12], {"rounds": 2}, [(6, "Bo")]),
        ([2, 3, 4, SitOut(2), 2, 3], {"rounds": 2, "players": 3}, [(6, "Bo")]),
        ([2, 2, 12, EndNow()], {"rounds": 2}, [(0,)]),
        ([12, 2, EndNow()], {"rounds": 2}, [(0,)]),
        ([LastRound(), 12, 2], {"rounds": 2}, [(0,)]),
        ([LastRound(), 12, 2], {"open_end": True}, [(0,)]),
        ([9, 2, EndNow()], {"target": 12}, [(0,)]),
        ([9, 11, 3], {"target": 12}, [(12, "Ada")]),
    ],
)
def test_a_best_game_takes_every_turn_of_a_game_that_ran_to_its_length(
    records, logbook, moves, length, best
):
    game = stored(**REAL_DICE | length)
    play_moves(game, *(Declare(move) if isinstance(move, int) else move for move in moves))
    assert held(records(Kind.GAME)) == best
    assert max(career.best_game for career in careers(logbook.entries())) == best[0][0]


def test_the_end_of_a_game_announces_each_record_that_it_broke_and_no_other(play):
    def announced(scores, flags=""):
        text = play(f"-p Ada -p Bo --order seated --real-dice --rounds 2 {flags}", scores)
        return [line for line in text.splitlines() if "record" in line or "best for" in line]

    assert announced("12|2|2|2") == []
    assert announced("2|12|2|2") == []
    assert announced("7|12|8|12") == [
        "A new record for Bo! Best game of 2 rounds: 24 points.",
        "A new record for Bo! Most wins in a row: 2 wins.",
        "A new record for Bo! Most twelves in a game: 2 twelves.",
    ]
    assert announced("8|2|8|2") == ["A personal best for Ada: 16 points, up from 15."]
    assert announced("2|9|9|2", "--ante 1") == []
    assert announced("5|5|9|2", "--ante 1")[-1] == "A new record for Bo! Biggest pot: 4 coins."
