"""Nights, their tabs, and the till."""

import shutil
import sqlite3
import time
from contextlib import closing
from functools import partial

import pytest

from ship_tui.evening.evening import Evening
from ship_tui.evening.session import Session
from ship_tui.evening.till import Offer
from ship_tui.game import Declare, EndNow, Join, Leave, Player, Rename
from ship_tui.i18n import date
from ship_tui.reckoning import errors
from ship_tui.reports import history
from ship_tui.storage.database import Database
from ship_tui.storage.logbook import Logbook
from ship_tui.words.tab import damage as damage_told
from ship_tui.words.tab import to_pay
from tests.games import setup_of
from tests.nights import PUB, debts, enter, paid, pay, play, restarted, tab
from tests.storage.test_faults import execute, full_disk
from tests.storage.test_formats import SAMPLES


@pytest.fixture
def evening(logbook):
    return Evening(logbook, {})


@pytest.mark.parametrize(("pays_between", "each"), [(False, 4), (True, 2)])
def test_two_games_are_paid_once(evening, pays_between, each):
    play(evening, 9, 2, 2)
    if pays_between:
        pay(evening)
    play(evening, 9, 2, 2, players=["ADA", "Bo", "Cy"])
    assert debts() == [("Bo", "ADA", each), ("Cy", "ADA", each)]


def test_whoever_goes_home_is_paid_off_and_is_in_no_later_payment(evening):
    session = play(evening, 2, 3, 9, rounds=2)
    session.change_table(Leave(2))
    assert pay(evening, "Cy") == [("Ada", "Cy", 2), ("Bo", "Cy", 2)]
    for score in 9, 2:
        session.play(Declare(score))
    assert debts() == [("Ada", "Bo", 2)]


def test_a_payment_that_is_taken_back_is_void_and_can_be_restored(evening):
    play(evening, 9, 2, 2)
    pay(evening, "Bo")
    before = tab(evening)
    evening.till.take_back(before, before.payments)
    assert (len(debts()), paid(), len(tab(evening).recorded)) == (2, [], 1)
    evening.till.restore(before, before.payments)
    assert tab(evening) == before


def test_a_payment_that_has_been_made_over_again_is_not_restored(evening):
    play(evening, 9, 2, 2)
    pay(evening, "Bo")
    before = tab(evening)
    evening.till.take_back(before, before.payments)
    evening.till.give(tab(evening), "Bo", "Ada", "1")
    with pytest.raises(errors.PaidSince):
        evening.till.restore(before, before.payments)
    assert paid() == [("Bo", "Ada", 1)]


def test_an_undone_rename_moves_no_payment(evening):
    play(evening, 12, 0, 0)
    session = play(evening, 12, 0, 0, players=["Ada", "Bo", "Di"])
    pay(evening, "Di")
    enter(session, Rename(2, "Cy"))
    assert (debts(), paid()) == ([("Bo", "Ada", 4), ("Cy", "Ada", 2)], [("Cy", "Ada", 2)])
    session.undo()
    assert (debts(), paid()) == ([("Bo", "Ada", 4), ("Cy", "Ada", 2)], [("Di", "Ada", 2)])


def test_a_rename_in_the_logbook_keeps_a_payment_with_its_payer(evening):
    play(evening, 9, 2, players=2)
    session = play(evening, 9, 2, players=2)
    evening.till.give(tab(evening), "Bo", "Ada", "2")
    enter(session, Rename(1, "Eve"))
    evening.rename("Bo", "Bob")
    assert paid() == [("Bob", "Ada", 2)]


def test_a_payment_between_two_spellings_counts_for_nothing_once_they_are_merged(evening):
    play(evening, 9, 2, players=["Ada", "Bo"])
    play(evening, 9, 2, players=["Bob", "Ada"])
    evening.till.give(tab(evening), "Bo", "Bob", "2")
    assert paid() == [("Bo", "Bob", 2)]
    evening.rename("Bob", "Bo")
    assert (debts(), paid()) == ([], [])


@pytest.mark.parametrize("goes_by", ["leaving", "the next game"])
def test_what_a_leaver_was_told_stands(evening, goes_by):
    session = play(evening, 9, 2, 2, rounds=9, winner_starts=True)
    if goes_by == "leaving":
        enter(session, Leave(2))
    else:
        session = play(evening, players=2, rounds=9, winner_starts=True)
    enter(session, 2, 9, 9, 2, 9, 2)
    assert debts() == [("Ada", "Bo", 4), ("Cy", "Ada", 2)]
    # Ada is 2 down, but may pay all of her line.
    evening.till.give(tab(evening), "Ada", "Bo", "4")
    assert debts() == [("Cy", "Ada", 2)]


def test_a_leavers_lines_are_worked_out_again_only_for_a_change_of_their_own(evening):
    session = play(evening, 9, 2, 2, Leave(2), rounds=9)
    session.correct(1, 1, 12)
    assert debts() == [("Ada", "Bo", 4), ("Cy", "Ada", 2)]
    evening.till.give(tab(evening), "Cy", "Bo", "1")
    assert debts() == [("Ada", "Bo", 2), ("Cy", "Bo", 1)]
    evening.till.take_back(tab(evening), tab(evening).payments)
    session.correct(1, 1, 2)
    session.correct(1, 2, 12)
    assert debts() == [("Ada", "Cy", 2), ("Bo", "Cy", 2)]


def test_someone_whose_leaving_was_undone_is_told_afresh_when_they_go(evening):
    session = play(evening, 9, 2, 2, Leave(2), rounds=9)
    session.undo()
    session.correct(1, 1, 12)
    enter(session, Leave(2))
    assert debts() == [("Ada", "Bo", 2), ("Cy", "Bo", 2)]


def leave_paid(evening, player):
    session, leave = evening.session, Leave(player)
    offer = evening.till.pay_off(session, session.game.state.after(leave), player)
    evening.till.leave_paid(session, leave, offer)


def test_leaving_paid_is_one_action_even_after_a_restart(evening):
    play(evening, 9, 2, 2, rounds=9)
    leave_paid(evening, 2)
    (evening := restarted()).resume()
    session = evening.session
    session.undo()
    assert (paid(), session.news) == ([], "Took back Cy's leaving. Taken back: Cy paid Ada 2.")
    session.redo()
    assert (paid(), session.game.state.left) == ([("Cy", "Ada", 2)], {2})
    session.undo()
    pay(evening, "Cy")
    with pytest.raises(errors.PaidSince):
        session.redo()
    assert (paid(), session.game.state.left) == ([("Cy", "Ada", 2)], set())


def test_leaving_paid_is_not_done_or_undone_by_halves(evening):
    session = play(evening, 9, 2, 2, rounds=9)
    with full_disk(), pytest.raises(errors.NotStored):
        leave_paid(evening, 2)
    assert (paid(), session.game.state.left) == ([], set())
    leave_paid(evening, 2)
    with full_disk(), pytest.raises(errors.NotStored):
        session.undo()
    assert (paid(), session.game.state.left) == ([("Cy", "Ada", 2)], {2})


def test_nobody_owes_anything_only_when_every_night_is_settled(evening, wait):
    old = play(evening, 9, 2, 2).page.night
    wait(24)
    play(evening, 9, 2, 2)
    pay(evening)
    assert to_pay(tab(evening)) == ["This night is settled; others are not"]
    evening.till.pay(Offer(evening.ledger.tab(old)))
    assert to_pay(tab(evening)) == ["Nobody owes anything"]


def test_the_tab_follows_a_correction_a_rename_and_a_deleted_game(evening):
    session = play(evening, 9, 2, players=2)
    pay(evening)
    session.change_table(Rename(1, "Bob"))
    assert debts() == []
    session.correct(1, 1, 12)
    assert debts() == [("Ada", "Bob", 4)]
    evening.rename("Ada", "Ann")
    assert debts() == [("Ann", "Bob", 4)]
    other = play(evening, 9, 2, players=["Cy", "Di"])
    evening.logbook.delete(session.page.id)
    balances = {each.name: each.balance for each in tab(evening).ranking}
    assert balances == {"Ann": -2, "Bob": 2, "Cy": 2, "Di": -2}
    evening.logbook.delete(other.page.id)
    for table in "payments", "seats", "departures", "open_nights":
        assert evening.logbook.database.read(f"SELECT * FROM {table}") == []


def test_a_night_keeps_its_tab_whatever_is_done_later(evening, wait):
    old = play(evening, 9, 2, 2, rounds=2)
    pay(evening, "Bo")
    wait(12)
    assert debts() == [("Cy", "Ada", 2)]
    assert evening.ledger.title(tab(evening)).startswith("The tab of 2")
    play(evening, 2, 9, players=2)
    again = Session.open(evening.logbook, old.page.id)
    again.correct(1, 2, 12)
    assert evening.logbook.entries()[1].played < time.time() - 11 * 3600
    for score in 0, 9, 0:
        again.play(Declare(score))
    assert debts() == [("Ada", "Bo", 2)]
    assert evening.ledger.tab(old.page.night).debts == [("Ada", "Cy", 6), ("Bo", "Cy", 2)]


@pytest.mark.parametrize(("hours", "games"), [(-13, 2), (8, 2), (11, 1), (-15, 1)])
def test_a_night_runs_from_six_to_six(evening, wait, hours, games):
    play(evening, 9, 2, players=2)
    wait(hours)
    play(evening, 9, 2, players=2)
    assert len(tab(evening).games) == games


def test_a_night_is_named_for_the_date_on_which_it_starts(evening, wait):
    today = date(time.time())
    wait(6)
    play(evening, 9, 2, players=2)
    wait(24)
    assert evening.ledger.title(tab(evening)) == f"The tab of {today}, 1 game"


def test_ending_last_weeks_game_leaves_each_night_its_own_tab(evening, wait):
    old, today = play(evening, 9, 2, players=2, rounds=9).page, date(time.time())
    wait(7 * 24)
    evening.resume()
    assert f"on the tab of {today}" in evening.notices.text
    enter(evening.session, EndNow())
    assert history.report(evening.logbook.entries(), False).startswith(today)
    play(evening, 2, 9, players=2)
    assert debts() == [("Ada", "Bo", 2)]
    assert evening.ledger.tab(old.night).debts == [("Bo", "Ada", 2)]


def test_a_game_in_the_morning_does_not_join_two_nights(evening, wait):
    play(evening, 9, 2, players=2)
    wait(11)
    evening.start(setup_of())
    wait(10)
    play(evening, 9, 2, players=2)
    assert len(tab(evening).games) == 1


def test_the_latest_tab_is_that_of_the_game_begun_last_whatever_the_clock_said(evening, wait):
    wait(365 * 24)
    play(evening, 9, 2, players=2)
    wait(-365 * 24)
    play(evening, 2, 9, players=2)
    for hours in 0, 48:
        wait(hours)
        assert debts() == [("Ada", "Bo", 2)]


def test_new_games_join_a_stored_night_that_began_within_this_one(evening):
    play(evening, 9, 2, players=2)
    execute(evening.logbook, "UPDATE games SET night = started - 3600")
    play(evening, 9, 2, players=2)
    assert debts() == [("Bo", "Ada", 4)]


def test_last_weeks_game_stays_in_its_night_when_a_save_of_it_fails(evening, wait):
    old = play(evening, 9, 2, players=2).page
    wait(7 * 24)
    tonight = play(evening, 2, 9, players=2).page.night
    evening.resume(old.id)
    with closing(sqlite3.connect(evening.logbook.database.path)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        evening.session.correct(1, 1, 12)
        assert (evening.session.fault is not None, tab(evening).night) == (True, old.night)
        assert evening.ledger.tab(tonight).debts == tab(evening).debts == [("Ada", "Bo", 2)]
    play(evening, 2, 9, players=2)
    assert (tab(evening).night, len(tab(evening).games)) == (tonight, 2)


def test_the_worked_rename(evening):
    evening.start(setup_of(2, rounds=1, **PUB | {"ante": 5}))
    for score in 2, 9:
        evening.session.play(Declare(score))
    evening.start(setup_of(["Ada", "Bo", "Di"], rounds=1, **PUB | {"ante": 1}))
    for score in 2, 2, 9:
        evening.session.play(Declare(score))
    evening.till.give(tab(evening), "Ada", "Di", "2")
    evening.session.change_table(Rename(0, "Eve"))
    assert debts() == [("Ada", "Bo", 3), ("Eve", "Bo", 1)]


def test_a_payment_follows_a_rename_that_is_not_saved_yet_and_one_taken_back(evening):
    session = play(evening, 9, 2, players=2)
    pay(evening)
    with closing(sqlite3.connect(evening.logbook.database.path)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        session.change_table(Rename(1, "Bob"))
        assert [each.debt for each in tab(evening).payments] == [("Bob", "Ada", 2)]
    session.change_table(Rename(1, "Rob"))
    for name in "Rob", "Bob", "Bo":
        assert [each.debt for each in tab(restarted()).payments] == [(name, "Ada", 2)]
        session.undo()


def test_a_payment_stays_with_a_newcomer_whose_seat_goes_to_another(evening):
    session = play(evening, 9, players=2, rounds=2)
    session.change_table(Join(Player("Cy")))
    for score in 2, 2:
        session.play(Declare(score))
    pay(evening, "Cy")
    for _ in range(3):
        session.undo()
    session.change_table(Join(Player("Di")))
    assert debts() == [("Ada", "Cy", 2)]


def test_a_game_in_a_play_off_counts_with_its_totals(evening):
    evening.start(setup_of(4, rounds=2, **PUB | {"ante": 3, "ties": "playoff"}))
    for move in *map(Declare, (9, 5, 0, 0, 5)), Leave(3), Declare(9), Declare(0):
        evening.session.game.play(move)
    assert evening.session.game.state.playoffs
    assert [each.balance for each in tab(evening).accounts.values()] == [6, -6, 6, -6]


def test_the_copy_of_a_game_is_on_no_tab_and_says_so(evening):
    session = play(evening, 9, 2, players=2, rounds=3)
    with full_disk():
        session.play(Declare(5))
    Session.open(Logbook(Database()), session.page.id).play(Declare(6))
    session.play(Declare(7))
    assert (len(evening.logbook.entries()), "on no tab" in evening.notices.text) == (2, True)
    Session.open(evening.logbook, session.page.id).play(Declare(8))
    assert debts() == [("Bo", "Ada", 2)]


@pytest.mark.parametrize(
    "damage", ["coins = 'x'", "coins = -1", "payer = x'ff'", "voided = 'x'", "night = 'x'"]
)
def test_a_payment_that_cannot_be_read_is_told_of(evening, damage):
    play(evening, 9, 2, players=2)
    pay(evening)
    execute(evening.logbook, f"UPDATE payments SET {damage}")
    assert damage_told(tab(evening)).startswith("1 payment cannot be read")


def test_a_payment_is_stored_with_its_game_or_not_at_all(evening):
    session = play(evening, 9, players=2)
    with full_disk():
        session.play(Declare(2))
        with pytest.raises(errors.NotStored):
            pay(evening)
    assert tab(restarted()).payments == []
    pay(evening)
    assert (tab(restarted()).games[0].finished, debts(), session.fault) == (True, [], None)


def test_a_disk_that_cannot_be_read_splits_no_night_and_hides_no_debt(evening):
    # The third score is in the log, which cannot be read on a full disk.
    play(evening, 9, 2, 0, players=2, rounds=2)
    with full_disk():
        for _ in range(2):
            play(evening, 9, 2, players=2)
        assert "cannot be read now" in damage_told(tab(evening))
    evening.end()
    assert debts() == [("Bo", "Ada", 6)]


def test_a_payment_stays_when_its_game_is_taken_back(evening):
    session = play(evening, 9, 5, players=2)
    pay(evening)
    for _ in range(2):
        session.undo()
    assert debts() == [("Ada", "Bo", 2)]


def test_games_of_an_earlier_release_are_on_no_tab(evening):
    path = evening.logbook.database.path
    path.parent.mkdir()
    shutil.copy(SAMPLES / "format-2.db", path)
    execute(evening.logbook, f"UPDATE games SET played = {time.time()}")
    session = Session.open(evening.logbook, evening.logbook.entries()[-1].id)
    assert session.game.setup.rules.ante
    session.correct(1, 0, 12)
    session.undo()
    session.redo()
    assert (len(list(evening.ledger.games_of(evening.logbook.tonight()))), debts()) == (4, [])
    session.change_table(Rename(0, "Played on"))
    assert debts()


def test_two_windows_cannot_both_record_the_same_payments(evening):
    play(evening, 9, 2, 2)
    behind, other = tab(evening), restarted()
    other.till.give(tab(other), "Bo", "Ada", "1")
    for again in (
        partial(evening.till.pay, Offer(behind)),
        partial(evening.till.give, behind, "Bo", "Ada", "1"),
    ):
        with pytest.raises(errors.TabChanged):
            again()
    assert debts() == [("Bo", "Ada", 1), ("Cy", "Ada", 2)]


def test_a_game_that_could_not_be_saved_is_on_the_tab(evening):
    play(evening, 9, 2, players=2)
    with closing(sqlite3.connect(evening.logbook.database.path)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        assert play(evening, 9, 2, players=2).fault
        assert tab(evening).debts == [("Bo", "Ada", 4)]


def test_the_tab_is_rescued_from_a_damaged_file(evening):
    play(evening, 9, 2, 2)
    pay(evening, "Bo")
    evening.logbook.database.close()
    path = evening.logbook.database.path
    path.write_bytes(b"x" + path.read_bytes()[1:])
    assert debts() == [("Cy", "Ada", 2)]


def test_a_list_of_games_gives_the_tabs_figure_and_the_json_the_total(evening):
    play(evening, *[9, 0, 0] * 3, rounds=9, ante=20, winner_starts=True)
    entries = evening.logbook.entries()
    assert "Ada (120), Bo (-60), Cy (-60)" in history.report(entries, False)
    assert '"total": 100' in history.report(entries, True)
