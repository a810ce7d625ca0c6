"""Renaming, rivals, tonight's wins and records."""

import time

import pytest

from ship_tui.evening.session import Session
from ship_tui.game import Join, Leave, Player, Rename, Stand
from ship_tui.storage import codec
from ship_tui.storage.errors import SatTogether, Unavailable
from ship_tui.storage.records import Rivalry, face_counts, records, rivalries
from ship_tui.storage.regulars import recent_tables
from ship_tui.storage.renaming import rename
from ship_tui.storage.tonight import EVENING, broken_records, wins_tonight
from tests.games import begin, score, setup_of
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
        assert entry.summary == codec.summary_of(logbook.open(entry.id)[0].state)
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


def test_tonight_counts_the_same_people_within_twelve_hours(logbook):
    played(logbook, ["bo", "Ada"], 9, 2)
    played(logbook, ["Ada", "Bo", "Cy"], 9, 2, 2)
    played(logbook, ["Ada", "Bo"], 9)
    earlier = logbook.entries()
    game = codec.summary_of(played(logbook, ["Ada", "Bo"], 7, 7).state)
    assert wins_tonight(game, earlier, time.time()) == {"Bo": 2, "Ada": 1}
    assert wins_tonight(game, earlier, time.time() + EVENING + 1) == {}


@pytest.mark.parametrize(
    ("cargoes", "broken"),
    [((9, 5), []), ((9, 6), [("Bo", 6, 5, False)]), ((10, 5), [("Ada", 10, 9, True)])],
)
def test_a_record_must_beat_an_earlier_one(logbook, cargoes, broken):
    first = played(logbook, ["Ada", "Bo"], 9, 5)
    assert broken_records(codec.summary_of(first.state), []) == []
    earlier = logbook.entries()
    assert broken_records(codec.summary_of(played(logbook, 2, *cargoes).state), earlier) == broken


def test_real_dice_are_counted_apart(logbook):
    played(logbook, 2, 12, real_dice=True)
    assert face_counts(logbook.entries()) == [0] * 6
    assert face_counts(logbook.entries(), real_dice=True) == [0, 0, 0, 1, 2, 6]
