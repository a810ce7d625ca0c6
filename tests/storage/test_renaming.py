"""A player is renamed in every stored game at once."""

import pytest

from ship_tui.application.session import Session
from ship_tui.game import Rename, Stand
from ship_tui.stats.players import careers
from ship_tui.storage.errors import SatTogether, Unavailable
from ship_tui.storage.logbook import rename
from ship_tui.summary import summary_of
from tests.storage.helpers import full_disk, store_round


def test_a_merge_is_a_rename_in_each_game_which_keeps_its_date_and_place(logbook):
    store_round(logbook, ["Mama", "Bo"], 7)
    store_round(logbook, ["Bo", "Mamma"], 2, 9)
    store_round(logbook, ["MAMA", "Cy: 100%"], 9, 2)
    before = [(entry.id, entry.played) for entry in logbook.entries()]
    rename(logbook, "Mama", "Mamma")
    assert [(entry.id, entry.played) for entry in logbook.entries()] == before
    assert next((r.name, r.wins) for r in careers(logbook.entries())) == ("Mamma", 2)
    for entry in logbook.entries():
        assert entry.summary == summary_of(logbook.open(entry.id)[0].state)
    game = Session.latest(logbook)[0].game
    assert game.moves[-1] == Rename(0, "Mamma", for_good=True)
    assert (game.undo(), game.state.name(0)) == (Stand(), "Mamma")
    assert Session.latest(logbook)[0].game.moves == game.moves


def test_a_rename_is_whole_or_not_at_all(logbook):
    store_round(logbook, ["Ada", "Bo"], 7, 9)
    store_round(logbook, ["Ada", "Cy"], 7, 9)
    before = logbook.entries()
    with pytest.raises(SatTogether):
        rename(logbook, "Ada", "bo")
    with full_disk(), pytest.raises(Unavailable):
        rename(logbook, "Ada", "Eva")
    assert logbook.entries() == before
