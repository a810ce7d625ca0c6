"""Stored games add up to rivalries, tonight's wins and records."""

import time

import pytest

from ship_tui.application.session import Session
from ship_tui.game import HandOver, Join, Leave, Level, Player
from ship_tui.ledger.nights import tonight, wins
from ship_tui.stats.players import (
    Rivalry,
    careers,
    face_counts,
    lasting_score,
    personal_bests,
    rivalries,
)
from ship_tui.summary import recent_tables, summary_of
from ship_tui.text.result import against
from tests.games import ADMIRAL, begin, score, setup_of
from tests.storage.helpers import store_round
from tests.ui.person import stored


def test_a_game_whose_seat_was_handed_over_counts_for_no_level(logbook):
    score(stored(["Ada", ADMIRAL], rounds=1), 9, 2)
    game = score(stored(["Ada", Player("Gull", Level.DECKHAND)], rounds=1), 9)
    game.play(HandOver(1, Level.ADMIRAL))
    score(game, 2)
    wins = [lasting_score(logbook.entries(), "Ada", level).own for level in Level]
    assert wins == [0, 0, 1]


def test_whoever_left_has_played_the_game_but_has_no_best_game_and_no_rivalry(logbook):
    game = store_round(logbook, ["Ada", "Bo", "Cy"], 12, 5)
    for move in Join(Player("Di")), Leave(0):
        game.play(move)
    score(game, 5, 9)
    ada = next(career for career in careers(logbook.entries()) if career.name == "Ada")
    assert (ada.twelves, ada.games, ada.best_game) == (1, 1, 0)
    assert rivalries(logbook.entries(), "bo") == [Rivalry("Cy", level=1), Rivalry("Di", behind=1)]
    assert recent_tables(logbook.entries()) == [(Player("Bo"), Player("Cy"), Player("Di"))]


def test_tonight_is_every_game_since_six_in_the_morning(logbook, monkeypatch):
    hour, now = 3600, time.time()
    for hours_ago, names in (35, ["Di", "Bo"]), (13, ["bo", "Ada"]), (11, ["Cy", "Bo", "Ada"]):
        monkeypatch.setattr(time, "time", lambda ago=hours_ago: now - ago * hour)
        store_round(logbook, names, 9, *[2] * (len(names) - 1))
    monkeypatch.setattr(time, "time", lambda: now)
    store_round(logbook, ["Ada", "Bo"], 9)
    game = summary_of(store_round(logbook, ["Ada", "Bo", "Ed"], 7, 7, 0).state)
    won = wins(game, logbook.of_night(tonight()))
    assert won == {"Bo": 2, "Ada": 1, "Cy": 1, "Ed": 0}
    assert list(won.values()) == [2, 1, 1, 0]
    monkeypatch.setattr(time, "time", lambda: now + 12 * hour)
    assert list(logbook.of_night(tonight())) == []


@pytest.mark.parametrize(
    ("cargoes", "bests"), [((9, 5), []), ((9, 6), [("Bo", 6, 5)]), ((10, 5), [("Ada", 10, 9)])]
)
def test_a_personal_best_must_beat_three_earlier_games_of_that_length(logbook, cargoes, bests):
    def bests_of(players=2, **options):
        store_round(logbook, players, *cargoes, **options)
        game, *earlier = logbook.entries()
        logbook.delete(game.id)
        return personal_bests(game, earlier)

    score(begin(Session.start(logbook, setup_of(rounds=2)).game), 12, 12, 12, 12)
    store_round(logbook, 2, 12, 11, scoring="pot")
    for _ in range(3):
        assert bests_of() == []
        store_round(logbook, 2, 9, 5)
    assert bests_of() == bests
    assert bests_of(scoring="pot") == []
    assert bests_of([Player("Ada", Level.MATE), Player("Bo", Level.MATE)]) == []


def test_the_lasting_score_is_against_one_level(logbook):
    admiral, mate = Player("Salty", Level.ADMIRAL), Player("Salty", Level.MATE)
    for cargoes in (2, 9), (7, 7), (9, 2), (9, 2):
        store_round(logbook, ["ada", admiral], *cargoes)
    store_round(logbook, ["Ada", mate], 2, 9)
    store_round(logbook, ["Ada", "Bo", admiral], 2, 2, 9)

    def told(computer):
        return against(logbook.entries(), Player("Ada"), computer).replace("\u00a0", " ")

    assert told(admiral) == "Wins in all: Ada 2, Salty 1. Ada has won 2 in a row!"
    assert told(mate) == "Wins in all: Ada 0, Salty 1."
    store_round(logbook, ["Ada", mate], 2, 9)
    assert told(mate) == "Wins in all: Ada 0, Salty 2. Salty has won 2 in a row!"


def test_players_level_on_wins_go_by_their_mean_turn(logbook):
    store_round(logbook, 4, 2, 9, 7, 12)
    assert [career.name for career in careers(logbook.entries())] == ["Di", "Bo", "Cy", "Ada"]


def test_real_dice_are_counted_apart(logbook):
    store_round(logbook, 2, 12, real_dice=True)
    assert face_counts(logbook.entries()) == [0] * 6
    assert face_counts(logbook.entries(), real_dice=True) == [0, 0, 0, 1, 2, 6]
