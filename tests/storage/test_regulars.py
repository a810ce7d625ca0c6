"""Renaming, rivals, tonight's wins and records."""

import time

import pytest

from ship_tui.application.session import Session
from ship_tui.game import Join, Leave, Level, Player, Rename, Stand
from ship_tui.ledger.nights import wins
from ship_tui.stats.players import recent_tables
from ship_tui.stats.records import Rivalry, broken_records, face_counts, records, rivalries
from ship_tui.storage.errors import SatTogether, Unavailable
from ship_tui.storage.renaming import rename
from ship_tui.summary import summary_of
from ship_tui.text.result import against
from tests.games import begin, begun, score, setup_of
from tests.storage.test_faults import full_disk


def played(logbook, names, *cargoes, **options):
    return score(begin(Session.start(logbook, setup_of(names, rounds=1, **options)).game), *cargoes)


def test_a_merge_is_a_rename_in_each_game_which_keeps_its_date_and_place(logbook):
    played(logbook, ["Mama", "Bo"], 7)
    played(logbook, ["Bo", "Mamma"], 2, 9)
    played(logbook, ["MAMA", "Cy: 100%"], 9, 2)
    before = [(entry.id, entry.played) for entry in logbook.entries()]
    rename(logbook, "Mama", "Mamma")
    assert [(entry.id, entry.played) for entry in logbook.entries()] == before
    assert next((r.name, r.wins) for r in records(logbook.entries())) == ("Mamma", 2)
    for entry in logbook.entries():
        assert entry.summary == summary_of(logbook.open(entry.id)[0].state)
    game = Session.latest(logbook)[0].game
    assert game.moves[-1] == Rename(0, "Mamma", for_good=True)
    assert (game.undo(), game.state.name(0)) == (Stand(), "Mamma")
    assert Session.latest(logbook)[0].game.moves == game.moves


def test_a_rename_is_whole_or_not_at_all(logbook):
    played(logbook, ["Ada", "Bo"], 7, 9)
    played(logbook, ["Ada", "Cy"], 7, 9)
    before = logbook.entries()
    with pytest.raises(SatTogether):
        rename(logbook, "Ada", "bo")
    with full_disk(), pytest.raises(Unavailable):
        rename(logbook, "Ada", "Eva")
    assert logbook.entries() == before


def test_whoever_left_has_their_turns_but_no_game_and_no_rivalry(logbook):
    game = played(logbook, ["Ada", "Bo", "Cy"], 12, 5)
    for move in Join(Player("Di")), Leave(0):
        game.play(move)
    score(game, 5, 9)
    ada = next(record for record in records(logbook.entries()) if record.name == "Ada")
    assert (ada.twelves, ada.games, ada.best_game) == (1, 0, 0)
    assert rivalries(logbook.entries(), "bo") == [Rivalry("Cy", level=1), Rivalry("Di", behind=1)]
    assert recent_tables(logbook.entries()) == [(Player("Bo"), Player("Cy"), Player("Di"))]


def test_tonight_is_every_game_since_six_in_the_morning(logbook, monkeypatch):
    hour, now = 3600, time.time()
    for hours_ago, names in (35, ["Di", "Bo"]), (13, ["bo", "Ada"]), (11, ["Cy", "Bo", "Ada"]):
        monkeypatch.setattr(time, "time", lambda ago=hours_ago: now - ago * hour)
        played(logbook, names, 9, *[2] * (len(names) - 1))
    monkeypatch.setattr(time, "time", lambda: now)
    played(logbook, ["Ada", "Bo"], 9)
    game = summary_of(played(logbook, ["Ada", "Bo", "Ed"], 7, 7, 0).state)
    won = wins(game, logbook.of_night(logbook.tonight()))
    assert won == {"Bo": 2, "Ada": 1, "Cy": 1, "Ed": 0}
    assert list(won.values()) == [2, 1, 1, 0]
    monkeypatch.setattr(time, "time", lambda: now + 12 * hour)
    assert list(logbook.of_night(logbook.tonight())) == []


@pytest.mark.parametrize(
    ("cargoes", "broken"),
    [((9, 5), []), ((9, 6), [("Bo", 6, 5, False)]), ((10, 5), [("Ada", 10, 9, True)])],
)
def test_a_record_must_beat_three_earlier_games_of_that_length(logbook, cargoes, broken):
    def broken_by(players=2, **options):
        game = score(begun(players, rounds=1, **options), *cargoes)
        return broken_records(summary_of(game.state), logbook.entries())

    score(begin(Session.start(logbook, setup_of(rounds=2)).game), 12, 12, 12, 12)
    played(logbook, 2, 12, 11, scoring="pot")
    for _ in range(3):
        assert broken_by() == []
        played(logbook, 2, 9, 5)
    assert broken_by() == broken
    assert broken_by(scoring="pot") == []
    assert broken_by([Player("Ada", Level.MATE), Player("Bo", Level.MATE)]) == []


def test_the_lasting_score_is_against_one_level(logbook):
    admiral, mate = Player("Salty", Level.ADMIRAL), Player("Salty", Level.MATE)
    for cargoes in (2, 9), (7, 7), (9, 2), (9, 2):
        played(logbook, ["ada", admiral], *cargoes)
    played(logbook, ["Ada", mate], 2, 9)
    played(logbook, ["Ada", "Bo", admiral], 2, 2, 9)
    assert against(logbook.entries(), "Ada", Level.ADMIRAL) == "Ada 2, Admiral 1; 2 in a row"
    played(logbook, ["Ada", mate], 2, 9)
    assert against(logbook.entries(), "Ada", Level.MATE) == "Ada 0, Mate 2; 2 in a row for Mate"


def test_players_level_on_wins_go_by_their_mean_turn(logbook):
    played(logbook, 4, 2, 9, 7, 12)
    assert [record.name for record in records(logbook.entries())] == ["Di", "Bo", "Cy", "Ada"]


def test_real_dice_are_counted_apart(logbook):
    played(logbook, 2, 12, real_dice=True)
    assert face_counts(logbook.entries()) == [0] * 6
    assert face_counts(logbook.entries(), real_dice=True) == [0, 0, 0, 1, 2, 6]
