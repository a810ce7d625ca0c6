"""Stored games and payments are read into each night's tab."""

import shutil
import sqlite3
import time
from contextlib import closing

import pytest

from ship_tui.application.options import Options
from ship_tui.application.session import Session
from ship_tui.cli import history_report
from ship_tui.game import Declare, EndNow, Leave, Rename
from ship_tui.i18n import date
from ship_tui.ledger.nights import tonight
from ship_tui.storage.database import Database
from ship_tui.storage.logbook import Logbook
from ship_tui.text.money import damage as damage_told
from ship_tui.text.money import title
from tests.games import setup_of
from tests.nights import PUB, debts, enter, pay, play, tab
from tests.storage.helpers import SAMPLES, execute, full_disk


def test_the_tab_follows_a_correction_a_rename_and_a_deleted_game(service):
    session = play(service, 9, 2, players=2)
    pay(service)
    session.change_table(Rename(1, "Bob"))
    assert debts() == []
    session.correct(1, 1, 12)
    assert debts() == [("Ada", "Bob", 4)]
    service.rename("Ada", "Ann")
    assert debts() == [("Ann", "Bob", 4)]
    other = play(service, 9, 2, players=["Cy", "Di"])
    service.logbook.delete(session.saved.id)
    balances = {each.name: each.balance for each in tab(service).ranking}
    assert balances == {"Ann": -2, "Bob": 2, "Cy": 2, "Di": -2}
    service.logbook.delete(other.saved.id)
    for table in "payments", "combinings":
        assert service.logbook.database.read(f"SELECT * FROM {table}") == []


def test_a_night_keeps_its_tab_whatever_is_done_later(service, wait):
    old = play(service, 9, 2, 2, rounds=2)
    pay(service, "Bo")
    wait(12)
    assert debts() == [("Cy", "Ada", 2)]
    assert title(tab(service), tonight()).startswith("The tab of 2")
    play(service, 2, 9, players=2)
    again = Session.open(service.logbook, old.saved.id)
    again.correct(1, 2, 12)
    assert service.logbook.entries()[1].played < time.time() - 11 * 3600
    for score in 0, 9, 0:
        again.play(Declare(score))
    assert debts() == [("Ada", "Bo", 2)]
    assert service.history.tab(old.saved.tab_id).debts == [("Ada", "Cy", 6), ("Bo", "Cy", 2)]


def test_ending_last_weeks_game_leaves_each_night_its_own_tab(service, wait):
    old, today = play(service, 9, 2, players=2, rounds=9).saved, date(time.time())
    wait(7 * 24)
    service.resume()
    assert f"on the tab of {today}" in service.notices.text
    enter(service.session, EndNow())
    assert history_report.report(service.logbook, service.logbook.entries(), Options()).startswith(
        today
    )
    play(service, 2, 9, players=2)
    assert debts() == [("Ada", "Bo", 2)]
    assert service.history.tab(old.tab_id).debts == [("Bo", "Ada", 2)]


def test_a_game_in_the_morning_does_not_join_two_nights(service, wait):
    play(service, 9, 2, players=2)
    wait(11)
    service.start(setup_of())
    wait(10)
    play(service, 9, 2, players=2)
    assert len(tab(service).games) == 1


def test_the_latest_tab_is_that_of_the_game_begun_last_whatever_the_clock_said(service, wait):
    wait(365 * 24)
    play(service, 9, 2, players=2)
    wait(-365 * 24)
    play(service, 2, 9, players=2)
    for hours in 0, 48:
        wait(hours)
        assert debts() == [("Ada", "Bo", 2)]


def test_last_weeks_game_stays_in_its_night_when_a_save_of_it_fails(service, wait):
    old = play(service, 9, 2, players=2).saved
    wait(7 * 24)
    latest = play(service, 2, 9, players=2).saved.tab_id
    service.resume(old.id)
    with closing(sqlite3.connect(service.logbook.database.path)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        service.session.correct(1, 1, 12)
        assert (service.session.fault is not None, tab(service).ids) == (True, {old.tab_id})
        assert service.history.tab(latest).debts == tab(service).debts == [("Ada", "Bo", 2)]
    play(service, 2, 9, players=2)
    assert (tab(service).ids, len(tab(service).games)) == ({latest}, 2)


def test_a_game_in_a_play_off_counts_with_its_totals(service):
    service.start(setup_of(4, rounds=2, **PUB | {"ante": 3, "ties": "playoff"}))
    for move in *map(Declare, (9, 5, 0, 0, 5)), Leave(3), Declare(9), Declare(0):
        service.session.game.play(move)
    assert service.session.game.state.playoffs
    assert [each.balance for each in tab(service).accounts.values()] == [6, -6, 6, -6]


def test_the_copy_of_a_game_is_on_no_tab_and_says_so(service):
    session = play(service, 9, 2, players=2, rounds=3)
    with full_disk():
        session.play(Declare(5))
    Session.open(Logbook(Database()), session.saved.id).play(Declare(6))
    session.play(Declare(7))
    assert (len(service.logbook.entries()), "on no tab" in service.notices.text) == (2, True)
    Session.open(service.logbook, session.saved.id).play(Declare(8))
    assert debts() == [("Bo", "Ada", 2)]


@pytest.mark.parametrize(
    "damage", ["amount = 'x'", "amount = -1", "payer = x'ff'", "void = 'x'", "tab_id = 'x'"]
)
def test_a_payment_that_cannot_be_read_is_told_of(service, damage):
    play(service, 9, 2, players=2)
    pay(service)
    execute(service.logbook, f"UPDATE payments SET {damage}")
    assert damage_told(tab(service)).startswith("1 payment cannot be read")


def test_a_disk_that_cannot_be_read_splits_no_night_and_hides_no_debt(service):
    # The third score is in the log, which cannot be read on a full disk.
    play(service, 9, 2, 0, players=2, rounds=2)
    with full_disk():
        for _ in range(2):
            play(service, 9, 2, players=2)
        assert "cannot be read now" in damage_told(tab(service))
    service.end()
    assert debts() == [("Bo", "Ada", 6)]


def test_games_of_an_earlier_release_are_on_no_tab(service):
    path = service.logbook.database.path
    path.parent.mkdir()
    shutil.copy(SAMPLES / "format-2.db", path)
    execute(service.logbook, f"UPDATE games SET played = {time.time()}")
    session = Session.open(service.logbook, service.logbook.entries()[-1].id)
    assert session.game.setup.rules.ante
    session.correct(1, 0, 12)
    session.undo()
    session.redo()
    assert (len(list(service.history.games_of(tonight()))), debts()) == (4, [])
    session.change_table(Rename(0, "Played on"))
    assert debts()


def test_a_game_that_could_not_be_saved_is_on_the_tab(service):
    play(service, 9, 2, players=2)
    with closing(sqlite3.connect(service.logbook.database.path)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        assert play(service, 9, 2, players=2).fault
        assert tab(service).debts == [("Bo", "Ada", 4)]


def test_the_tab_is_rescued_from_a_damaged_file(service):
    play(service, 9, 2, 2)
    pay(service, "Bo")
    service.logbook.database.close()
    path = service.logbook.database.path
    path.write_bytes(b"x" + path.read_bytes()[1:])
    assert debts() == [("Cy", "Ada", 2)]


def test_a_list_of_games_gives_the_tabs_figure_and_the_json_the_total(service):
    play(service, *[9, 0, 0] * 3, rounds=9, ante=20, winner_starts=True)
    entries = service.logbook.entries()
    assert "Ada (120), Bo (-60), Cy (-60)" in history_report.report(
        service.logbook, entries, Options()
    )
    assert '"total": 100' in history_report.report(service.logbook, entries, Options(json=True))
