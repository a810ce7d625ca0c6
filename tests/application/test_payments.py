"""Payments are recorded, taken back and restored."""

import sqlite3
from contextlib import closing
from functools import partial

import pytest

from ship_tui.game import Declare, Join, Leave, Player, Rename
from ship_tui.ledger import errors
from ship_tui.ledger.changes import Offer
from tests.games import setup_of
from tests.nights import PUB, debts, enter, give, leaving, paid, pay, play, restarted, tab
from tests.storage.helpers import execute, full_disk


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
    service.payments.take_back(before.payments)
    assert (len(debts()), paid(), len(tab(service).recorded)) == (2, [], 1)
    service.payments.redo()
    assert tab(service) == before


def test_a_payment_that_has_been_made_over_again_is_not_restored(service):
    play(service, 9, 2, 2)
    pay(service, "Bo")
    before = tab(service)
    service.payments.take_back(before.payments)
    give(restarted(), "Bo", "Ada", "1")
    with pytest.raises(errors.TabChanged):
        service.payments.redo()
    assert paid() == [("Bo", "Ada", 1)]


def test_leaving_paid_is_not_undone_while_its_payments_cannot_be_read(service):
    session = play(service, 9, 2, 2, rounds=9)
    leaving(service, 2).leave_paid()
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
    give(service, "Bo", "Ada", "2")
    enter(session, Rename(1, "Eve"))
    service.rename("Bo", "Bob")
    assert paid() == [("Bob", "Ada", 2)]


def test_a_payment_between_two_spellings_counts_for_nothing_once_they_are_merged(service):
    play(service, 9, 2, players=["Ada", "Bo"])
    play(service, 9, 2, players=["Bob", "Ada"])
    give(service, "Bo", "Bob", "2")
    assert paid() == [("Bo", "Bob", 2)]
    service.rename("Bob", "Bo")
    assert (debts(), paid()) == ([], [])


def test_leaving_paid_is_one_action_even_after_a_restart(service):
    play(service, 9, 2, 2, rounds=9)
    leaving(service, 2).leave_paid()
    (service := restarted()).resume()
    session = service.session
    session.undo()
    assert (paid(), session.news) == (
        [],
        "Took back Cy's leaving. Taken back: Cy paid Ada 2.",
    )
    session.redo()
    assert (paid(), session.game.state.left) == ([("Cy", "Ada", 2)], {2})
    session.undo()
    pay(restarted(), "Cy")
    with pytest.raises(errors.TabChanged):
        session.redo()
    assert (paid(), session.game.state.left) == ([("Cy", "Ada", 2)], set())
    session.redo()
    assert (paid(), session.game.state.left) == ([("Cy", "Ada", 2)], {2})


def test_leaving_paid_is_not_done_or_undone_by_halves(service):
    session = play(service, 9, 2, 2, rounds=9)
    with full_disk(), pytest.raises(errors.NotStored):
        leaving(service, 2).leave_paid()
    assert (paid(), session.game.state.left) == ([], set())
    leaving(service, 2).leave_paid()
    with full_disk(), pytest.raises(errors.NotStored):
        session.undo()
    assert (paid(), session.game.state.left) == ([("Cy", "Ada", 2)], {2})


def test_the_worked_rename(service):
    service.start(setup_of(2, rounds=1, **PUB | {"ante": 5}))
    for score in 2, 9:
        service.session.play(Declare(score))
    service.start(setup_of(["Ada", "Bo", "Di"], rounds=1, **PUB | {"ante": 1}))
    for score in 2, 2, 9:
        service.session.play(Declare(score))
    give(service, "Ada", "Di", "2")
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


def test_a_payment_is_stored_with_its_game_or_not_at_all(service):
    session = play(service, 9, players=2)
    with full_disk():
        session.play(Declare(2))
        with pytest.raises(errors.NotStored):
            pay(service)
    assert tab(restarted()).payments == []
    pay(service)
    assert (tab(restarted()).games[0].finished, debts(), session.fault) == (True, [], None)


def test_a_payment_stays_when_its_game_is_taken_back(service):
    session = play(service, 9, 5, players=2)
    pay(service)
    for _ in range(2):
        session.undo()
    assert debts() == [("Ada", "Bo", 2)]


def test_two_windows_cannot_both_record_the_same_payments(service):
    play(service, 9, 2, 2)
    behind, other = tab(service), restarted()
    give(other, "Bo", "Ada", "1")
    for again in (
        partial(service.payments.pay, Offer(behind, behind.debts[1:])),
        partial(give, service, "Bo", "Ada", 1, behind),
    ):
        with pytest.raises(errors.TabChanged):
            again()
    assert debts() == [("Bo", "Ada", 1), ("Cy", "Ada", 2)]


def test_a_leavers_amount_is_fixed_but_not_its_payee(service):
    session = play(service, 9, 2, 2, rounds=9, winner_starts=True)
    assert leaving(service, 2).words == ["Cy owes 2.", "To settle now: Cy pays Ada 2."]
    enter(session, Leave(2), 2, 9, 9, 2, 9, 2)
    assert debts() == [("Ada", "Bo", 2), ("Cy", "Bo", 2)]
    give(service, "Cy", "Ada", 2)
    assert debts() == [("Ada", "Bo", 4)]


def test_leaving_paid_records_only_the_lines_with_people_at_the_table(service):
    play(service, 9, 0, players=["Di", "Cy"], ante=5)
    play(service, 9, 2, 2, rounds=9)
    going = leaving(service, 2)
    assert going.words == [
        "On the whole tab: Cy owes 7.",
        "To settle now: Cy pays Ada 2.",
        "Still open, with people who are not at the table: 5 coins.",
    ]
    going.leave_paid()
    assert paid() == [("Cy", "Ada", 2)]


def test_a_payment_that_was_taken_back_does_not_come_back_with_its_leave(service):
    session = play(service, 9, 2, 2, rounds=9)
    leaving(service, 2).leave_paid()
    service.payments.undo()
    session.undo()
    session.redo()
    assert (paid(), session.game.state.left) == ([], {2})


def test_a_line_that_the_game_has_changed_is_not_paid(service):
    session = play(service, 9, 2, 2, rounds=9)
    shown = tab(service)
    session.correct(1, 1, 12)
    with pytest.raises(errors.TabChanged):
        service.payments.pay(Offer(shown, shown.debts[:1]))


def test_a_payment_is_voided_once(service):
    play(service, 9, 2, 2)
    pay(service, "Bo")
    restarted().payments.untick(tab(service).payments[0])
    with pytest.raises(errors.TabChanged):
        service.payments.undo()
    with pytest.raises(errors.NothingToTakeBack):
        service.payments.undo()


def test_an_erased_payment_is_not_put_back_on_the_nights_next_game(service):
    first = play(service, 9, 2, 2)
    pay(service, "Bo")
    service.payments.undo()
    service.delete(first.saved.id)
    play(service, 9, 2, 2)
    with pytest.raises(errors.TabChanged):
        service.payments.redo()


@pytest.mark.parametrize("names", [["Bo", "Eve"], ["Eve", "Bo"], ["Eve", "Flo"]])
def test_deleting_a_game_leaves_a_payment_with_the_name_that_it_had(service, names):
    sessions = [play(service, 9, 2, players=2) for _ in names]
    pay(service)
    for session, name in zip(sessions, names, strict=True):
        session.change_table(Rename(1, name))
    before = paid()
    service.delete(sessions[1].saved.id)
    assert paid() == before


def test_a_payment_follows_a_swap_of_two_names(service):
    session = play(service, 9, 2, players=2)
    pay(service)
    enter(session, Rename(0, "Someone"), Rename(1, "Ada"), Rename(0, "Bo"))
    assert (paid(), debts()) == ([("Ada", "Bo", 2)], [])


def test_a_move_writes_its_game_and_nothing_else(service):
    session = play(service, 9, 2, 2, rounds=9)
    pay(service, "Cy")
    statements = []
    service.logbook.database.write(lambda db: db.set_trace_callback(statements.append))
    enter(session, Leave(2), Rename(1, "Bob"), 9, 2)
    writes = [each.split()[:2] for each in statements if each.startswith(("INS", "UPD", "DEL"))]
    assert writes == [["UPDATE", "games"]] * 4


def test_two_who_left_paid_are_both_undone_and_both_put_back(service):
    session = play(service, 9, 2, 2, 2, players=4, rounds=9)
    for player in 2, 3:
        leaving(service, player).leave_paid()
    before = paid()
    for step in session.undo, session.undo, session.redo, session.redo:
        step()
    assert (paid(), len(before)) == (before, 2)
