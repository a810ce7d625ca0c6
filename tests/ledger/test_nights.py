"""A night has a start, an end and a name."""

import time

import pytest

from ship_tui.i18n import date
from ship_tui.ledger.nights import tonight
from ship_tui.text.money import title
from tests.nights import debts, every_line, paid, pay, play, tab


@pytest.mark.parametrize(("hours", "games"), [(-13, 2), (8, 2), (11, 1), (-15, 1)])
def test_a_night_runs_from_six_to_six(service, wait, hours, games):
    play(service, 9, 2, players=2)
    wait(hours)
    play(service, 9, 2, players=2)
    assert len(tab(service).games) == games


def test_a_night_is_named_for_the_date_on_which_it_starts(service, wait):
    today = date(time.time())
    wait(6)
    play(service, 9, 2, players=2)
    wait(24)
    assert title(tab(service), tonight()) == f"The tab of {today}, 1 game, in coins"


def test_a_game_just_after_the_clocks_beginning_keeps_its_payment(service, monkeypatch):
    monkeypatch.setenv("TZ", "UTC")
    time.tzset()
    monkeypatch.setattr(time, "time", lambda: 300.0)
    play(service, 9, 2, players=2)
    pay(service)
    assert (str(tab(service).nights[0]), paid(), debts()) == ("1969-12-31", [("Bo", "Ada", 2)], [])


def test_a_night_keeps_its_date_after_a_flight_to_the_east(service, monkeypatch):
    # It is 20:00 on 8 January in the first zone, and two hours later 10:00 on the 9th in the other.
    for zone, now in ("UTC", 1_799_438_400.0), ("EAST-12", 1_799_445_600.0):
        monkeypatch.setenv("TZ", zone)
        time.tzset()
        monkeypatch.setattr(time, "time", lambda now=now: now)
        play(service, 9, 2, players=2)
    assert [str(each.nights[0]) for each in service.history.books().tabs] == [
        "2027-01-08",
        "2027-01-09",
    ]
    assert every_line() == [[("Bo", "Ada", 2)]] * 2
