"""Nights, their tabs, and the till."""

import shutil
import sqlite3
import time
from contextlib import closing
from functools import partial

import pytest

from ship_tui.application.options import Options
from ship_tui.application.payments import Offer
from ship_tui.application.service import GameService
from ship_tui.application.session import Session
from ship_tui.cli import history_report
from ship_tui.game import Declare, EndNow, Join, Leave, Player, Rename
from ship_tui.i18n import date
from ship_tui.ledger import errors
from ship_tui.storage.database import Database
from ship_tui.storage.logbook import Logbook
from ship_tui.text import undo
from ship_tui.text.money import damage as damage_told
from ship_tui.text.money import to_pay
from tests.games import setup_of
from tests.nights import PUB, debts, enter, paid, pay, play, restarted, tab
from tests.storage.test_faults import execute, full_disk
from tests.storage.test_formats import SAMPLES


@pytest.fixture
def service(logbook):
    return GameService(logbook, Options())


@pytest.mark.parametrize(("pays_between", "each"), [(False, 4), (True, 2)])
def test_two_games_are_paid_once(service, pays_between, each):
    play(service, 9, 2, 2)
    if pays_between:
        pay(service)
    play(service, 9, 2, 2, players=["ADA", "Bo", "Cy"])
    assert debts() == [("Bo", "ADA", each), ("Cy", "ADA", each)]


def test_whoever_goes_home_is_paid_off_and_is_in_no_later_payment(service):
    session = play(service, 2, 3, 9, rounds=2)
    session.change_table(Leave(2))
    assert pay(service, "Cy") == [("Ada", "Cy", 2), ("Bo", "Cy", 2)]
    for score in 9, 2:
        session.play(Declare(score))
    assert debts() == [("Ada", "Bo", 2)]


def test_a_payment_that_is_taken_back_is_void_and_can_be_restored(service):
    play(service, 9, 2, 2)
    pay(service, "Bo")
    before = tab(service)
    service.payments.take_back(before, before.payments)
    assert (len(debts()), paid(), len(tab(service).recorded)) == (2, [], 1)
    service.payments.restore(before, before.payments)
    assert tab(service) == before


def test_a_payment_that_has_been_made_over_again_is_not_restored(service):
    play(service, 9, 2, 2)
    pay(service, "Bo")
    before = tab(service)
    service.payments.take_back(before, before.payments)
    service.payments.give(tab(service), "Bo", "Ada", "1")
    with pytest.raises(errors.PaidSince):
        service.payments.restore(before, before.payments)
    assert paid() == [("Bo", "Ada", 1)]


def test_a_debt_that_was_paid_and_taken_back_twice_is_restored_only_once(service):
    play(service, 9, 2, 2)
    for _ in range(2):
        pay(service, "Bo")
        service.payments.take_back(tab(service), tab(service).payments)
    first, second = tab(service).recorded
    service.payments.restore(tab(service), [first])
    with pytest.raises(errors.PaidSince):
        service.payments.restore(tab(service), [second])
    assert paid() == [("Bo", "Ada", 2)]


def test_leaving_paid_is_not_undone_while_its_payments_cannot_be_read(service):
    session = play(service, 9, 2, 2, rounds=9)
    leave_paid(service, 2)
    execute(service.logbook, "PRAGMA user_version = 99")
    with pytest.raises(errors.NotStored):
        session.undo()
    assert session.game.state.left == {2}


def test_a_game_that_was_deleted_is_not_said_to_be_saved(service):
    service.delete(play(service, 9).saved.id)
    assert service.end() == []


def test_an_undone_rename_moves_no_payment(service):
    play(service, 12, 0, 0)
    session = play(service, 12, 0, 0, players=["Ada", "Bo", "Di"])
    pay(service, "Di")
    enter(session, Rename(2, "Cy"))
    assert (debts(), paid()) == ([("Bo", "Ada", 4), ("Cy", "Ada", 2)], [("Cy", "Ada", 2)])
    session.undo()
    assert (debts(), paid()) == ([("Bo", "Ada", 4), ("Cy", "Ada", 2)], [("Di", "Ada", 2)])


def test_a_rename_in_the_logbook_keeps_a_payment_with_its_payer(service):
    play(service, 9, 2, players=2)
    session = play(service, 9, 2, players=2)
    service.payments.give(tab(service), "Bo", "Ada", "2")
    enter(session, Rename(1, "Eve"))
    service.rename("Bo", "Bob")
    assert paid() == [("Bob", "Ada", 2)]


def test_a_payment_between_two_spellings_counts_for_nothing_once_they_are_merged(service):
    play(service, 9, 2, players=["Ada", "Bo"])
    play(service, 9, 2, players=["Bob", "Ada"])
    service.payments.give(tab(service), "Bo", "Bob", "2")
    assert paid() == [("Bo", "Bob", 2)]
    service.rename("Bob", "Bo")
    assert (debts(), paid()) == ([], [])


@pytest.mark.parametrize("goes_by", ["leaving", "the next game"])
def test_what_a_leaver_was_told_stands(service, goes_by):
    session = play(service, 9, 2, 2, rounds=9, winner_starts=True)
    if goes_by == "leaving":
        enter(session, Leave(2))
    else:
        session = play(service, players=2, rounds=9, winner_starts=True)
    enter(session, 2, 9, 9, 2, 9, 2)
    assert debts() == [("Ada", "Bo", 4), ("Cy", "Ada", 2)]
    # Ada is 2 down, but may pay all of her line.
    service.payments.give(tab(service), "Ada", "Bo", "4")
    assert debts() == [("Cy", "Ada", 2)]


def test_a_leavers_lines_are_worked_out_again_only_for_a_change_of_their_own(service):
    session = play(service, 9, 2, 2, Leave(2), rounds=9)
    session.correct(1, 1, 12)
    assert debts() == [("Ada", "Bo", 4), ("Cy", "Ada", 2)]
    service.payments.give(tab(service), "Cy", "Bo", "1")
    assert debts() == [("Ada", "Bo", 2), ("Cy", "Bo", 1)]
    service.payments.take_back(tab(service), tab(service).payments)
    session.correct(1, 1, 2)
    session.correct(1, 2, 12)
    assert debts() == [("Ada", "Cy", 2), ("Bo", "Cy", 2)]


def test_someone_whose_leaving_was_undone_is_told_afresh_when_they_go(service):
    session = play(service, 9, 2, 2, Leave(2), rounds=9)
    session.undo()
    session.correct(1, 1, 12)
    enter(session, Leave(2))
    assert debts() == [("Ada", "Bo", 2), ("Cy", "Bo", 2)]


def leave_paid(service, player):
    session, leave = service.session, Leave(player)
    offer = service.payments.pay_off(session, session.game.state.after(leave), player)
    service.payments.leave_paid(session, leave, offer)


def test_leaving_paid_is_one_action_even_after_a_restart(service):
    play(service, 9, 2, 2, rounds=9)
    leave_paid(service, 2)
    (service := restarted()).resume()
    session = service.session
    session.undo()
    assert (paid(), undo.news(session.event)) == (
        [],
        "Took back Cy's leaving. Taken back: Cy paid Ada 2.",
    )
    session.redo()
    assert (paid(), session.game.state.left) == ([("Cy", "Ada", 2)], {2})
    session.undo()
    pay(service, "Cy")
    with pytest.raises(errors.PaidSince):
        session.redo()
    assert (paid(), session.game.state.left) == ([("Cy", "Ada", 2)], set())


def test_leaving_paid_is_not_done_or_undone_by_halves(service):
    session = play(service, 9, 2, 2, rounds=9)
    with full_disk(), pytest.raises(errors.NotStored):
        leave_paid(service, 2)
    assert (paid(), session.game.state.left) == ([], set())
    leave_paid(service, 2)
    with full_disk(), pytest.raises(errors.NotStored):
        session.undo()
    assert (paid(), session.game.state.left) == ([("Cy", "Ada", 2)], {2})


def test_nobody_owes_anything_only_when_every_night_is_settled(service, wait):
    old = play(service, 9, 2, 2).saved.night
    wait(24)
    play(service, 9, 2, 2)
    pay(service)
    assert to_pay(tab(service)) == ["This night is settled; others are not"]
    service.payments.pay(Offer(service.history.tab(old)))
    assert to_pay(tab(service)) == ["Nobody owes anything"]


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
    for table in "payments", "seats", "departures", "open_nights":
        assert service.logbook.database.read(f"SELECT * FROM {table}") == []


def test_a_night_keeps_its_tab_whatever_is_done_later(service, wait):
    old = play(service, 9, 2, 2, rounds=2)
    pay(service, "Bo")
    wait(12)
    assert debts() == [("Cy", "Ada", 2)]
    assert service.history.title(tab(service)).startswith("The tab of 2")
    play(service, 2, 9, players=2)
    again = Session.open(service.logbook, old.saved.id)
    again.correct(1, 2, 12)
    assert service.logbook.entries()[1].played < time.time() - 11 * 3600
    for score in 0, 9, 0:
        again.play(Declare(score))
    assert debts() == [("Ada", "Bo", 2)]
    assert service.history.tab(old.saved.night).debts == [("Ada", "Cy", 6), ("Bo", "Cy", 2)]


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
    assert service.history.title(tab(service)) == f"The tab of {today}, 1 game"


def test_ending_last_weeks_game_leaves_each_night_its_own_tab(service, wait):
    old, today = play(service, 9, 2, players=2, rounds=9).saved, date(time.time())
    wait(7 * 24)
    service.resume()
    assert f"on the tab of {today}" in service.notices.text
    enter(service.session, EndNow())
    assert history_report.report(service.logbook.entries(), False).startswith(today)
    play(service, 2, 9, players=2)
    assert debts() == [("Ada", "Bo", 2)]
    assert service.history.tab(old.night).debts == [("Bo", "Ada", 2)]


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


def test_new_games_join_a_stored_night_that_began_within_this_one(service):
    play(service, 9, 2, players=2)
    execute(service.logbook, "UPDATE games SET night = started - 3600")
    play(service, 9, 2, players=2)
    assert debts() == [("Bo", "Ada", 4)]


def test_last_weeks_game_stays_in_its_night_when_a_save_of_it_fails(service, wait):
    old = play(service, 9, 2, players=2).saved
    wait(7 * 24)
    tonight = play(service, 2, 9, players=2).saved.night
    service.resume(old.id)
    with closing(sqlite3.connect(service.logbook.database.path)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        service.session.correct(1, 1, 12)
        assert (service.session.fault is not None, tab(service).night) == (True, old.night)
        assert service.history.tab(tonight).debts == tab(service).debts == [("Ada", "Bo", 2)]
    play(service, 2, 9, players=2)
    assert (tab(service).night, len(tab(service).games)) == (tonight, 2)


def test_the_worked_rename(service):
    service.start(setup_of(2, rounds=1, **PUB | {"ante": 5}))
    for score in 2, 9:
        service.session.play(Declare(score))
    service.start(setup_of(["Ada", "Bo", "Di"], rounds=1, **PUB | {"ante": 1}))
    for score in 2, 2, 9:
        service.session.play(Declare(score))
    service.payments.give(tab(service), "Ada", "Di", "2")
    service.session.change_table(Rename(0, "Eve"))
    assert debts() == [("Ada", "Bo", 3), ("Eve", "Bo", 1)]


def test_a_payment_follows_a_rename_that_is_not_saved_yet_and_one_taken_back(service):
    session = play(service, 9, 2, players=2)
    pay(service)
    with closing(sqlite3.connect(service.logbook.database.path)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        session.change_table(Rename(1, "Bob"))
        assert [each.debt for each in tab(service).payments] == [("Bob", "Ada", 2)]
    session.change_table(Rename(1, "Rob"))
    for name in "Rob", "Bob", "Bo":
        assert [each.debt for each in tab(restarted()).payments] == [(name, "Ada", 2)]
        session.undo()


def test_a_payment_stays_with_a_newcomer_whose_seat_goes_to_another(service):
    session = play(service, 9, players=2, rounds=2)
    session.change_table(Join(Player("Cy")))
    for score in 2, 2:
        session.play(Declare(score))
    pay(service, "Cy")
    for _ in range(3):
        session.undo()
    session.change_table(Join(Player("Di")))
    assert debts() == [("Ada", "Cy", 2)]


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
    "damage", ["coins = 'x'", "coins = -1", "payer = x'ff'", "voided = 'x'", "night = 'x'"]
)
def test_a_payment_that_cannot_be_read_is_told_of(service, damage):
    play(service, 9, 2, players=2)
    pay(service)
    execute(service.logbook, f"UPDATE payments SET {damage}")
    assert damage_told(tab(service)).startswith("1 payment cannot be read")


def test_a_payment_is_stored_with_its_game_or_not_at_all(service):
    session = play(service, 9, players=2)
    with full_disk():
        session.play(Declare(2))
        with pytest.raises(errors.NotStored):
            pay(service)
    assert tab(restarted()).payments == []
    pay(service)
    assert (tab(restarted()).games[0].finished, debts(), session.fault) == (True, [], None)


def test_a_disk_that_cannot_be_read_splits_no_night_and_hides_no_debt(service):
    # The third score is in the log, which cannot be read on a full disk.
    play(service, 9, 2, 0, players=2, rounds=2)
    with full_disk():
        for _ in range(2):
            play(service, 9, 2, players=2)
        assert "cannot be read now" in damage_told(tab(service))
    service.end()
    assert debts() == [("Bo", "Ada", 6)]


def test_a_payment_stays_when_its_game_is_taken_back(service):
    session = play(service, 9, 5, players=2)
    pay(service)
    for _ in range(2):
        session.undo()
    assert debts() == [("Ada", "Bo", 2)]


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
    assert (len(list(service.history.games_of(service.logbook.tonight()))), debts()) == (4, [])
    session.change_table(Rename(0, "Played on"))
    assert debts()


def test_two_windows_cannot_both_record_the_same_payments(service):
    play(service, 9, 2, 2)
    behind, other = tab(service), restarted()
    other.payments.give(tab(other), "Bo", "Ada", "1")
    for again in (
        partial(service.payments.pay, Offer(behind)),
        partial(service.payments.give, behind, "Bo", "Ada", "1"),
    ):
        with pytest.raises(errors.TabChanged):
            again()
    assert debts() == [("Bo", "Ada", 1), ("Cy", "Ada", 2)]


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
    assert "Ada (120), Bo (-60), Cy (-60)" in history_report.report(entries, False)
    assert '"total": 100' in history_report.report(entries, True)
