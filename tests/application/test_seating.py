"""Spellings that differ only in typography are one person."""

import pytest

from ship_tui.cli.parser import BadFlag, parse, setup_from
from ship_tui.game import Join, Leave, Player, Rename
from ship_tui.game.errors import NameTaken
from ship_tui.storage.errors import SatTogether
from tests.nights import debts, enter, play, restarted


@pytest.mark.parametrize(
    ("one", "other"),
    [("O'Neil", "O’Neil"), ("O´Neil", "oʼneil"), ("Mai-Li", "Mai–Li"), ('"Doc"', "«Doc»")],
)
def test_two_spellings_on_one_night_are_one_person(service, one, other):
    play(service, 9, 0, players=[one, "Bo"])
    play(service, 0, 9, players=[other, "Bo"])
    assert debts() == []


def test_nobody_gets_a_second_seat_by_another_apostrophe(service):
    with pytest.raises(BadFlag, match="Already taken"):
        setup_from(parse(["-p", "O'Neil", "-p", "O’Neil"]))
    session = play(service, players=["O'Neil", "Bo", "Cy"], rounds=3)
    for change in Join(Player("O’Neil")), Rename(1, "O’Neil"):
        assert isinstance(session.why_not(change), NameTaken)
    state = enter(session, Leave(0), Join(Player("O’Neil")), Rename(0, "O’Neil")).game.state
    assert (state.names, state.left) == (("O’Neil", "Bo", "Cy"), set())


def test_an_old_game_that_seats_both_spellings_still_opens(service):
    session = play(service, 9, 0, players=["O'Neil", "O’Neil", "Bo"], rounds=3)
    for move in Leave(2), Rename(2, "D'Arcy"), Join(Player("D’Arcy")):
        session.game.play(move)
    enter(session, 0, 0, 9)
    assert restarted().logbook.open(session.saved.id)[0].state == session.game.state
    assert len(session.game.state.names) == 4
    assert [debt.coins for debt in debts()] == [2]
    with pytest.raises(SatTogether):
        service.rename("O'Neil", "Neil")
