"""Debts across nights, set-offs and the season."""

from decimal import Decimal

import pytest

from ship_tui.application.options import Options
from ship_tui.application.service import GameService
from ship_tui.game import HandOver, Join, Leave, Level, Player, Rename, SetAnte
from ship_tui.ledger import errors
from ship_tui.ledger.debts import open_debts
from ship_tui.stats.records import records
from tests.nights import enter, play, restarted, tab


@pytest.fixture
def service(logbook):
    return GameService(logbook, Options())


@pytest.fixture
def fridays(service, wait):
    """On each, Berit loses that much to Gro, or if it is negative, wins it."""

    def play_them(*losses, **rules):
        nights = []
        for loss in losses:
            wait(7 * 24)
            scores = (2, 9) if loss > 0 else (9, 2)
            session = play(service, *scores, players=["Berit", "Gro"], ante=abs(loss), **rules)
            nights.append(session.saved.night)
        return nights

    return play_them


def lines():
    return open_debts(restarted().history.open_tabs())


def berit(service, night):
    account = service.history.tab(night).account("Berit")
    return account.paid, account.set_off, account.balance


def test_the_worked_set_off(service, fridays):
    first, second = fridays(50, -60)
    assert [line.debt for line in lines()] == [("Gro", "Berit", 10)]
    service.payments.pay_across(lines())
    assert (lines(), berit(service, first), berit(service, second)) == (
        [],
        (0, 50, 0),
        (-10, -50, 0),
    )


@pytest.mark.parametrize("night", [0, 1])
def test_a_set_off_is_taken_back_and_restored_whole_from_either_night(service, fridays, night):
    nights = fridays(50, -60)
    before = lines()
    service.payments.pay_across(before)
    one = service.history.tab(nights[night]).payments[-1:]
    service.payments.take_back(one)
    assert lines() == before
    service.payments.restore(one)
    assert lines() == []


def test_a_part_sets_off_first_and_then_goes_to_the_oldest(service, fridays):
    nights = fridays(30, 40, -20, 50)
    service.payments.pay_across(lines(), "25")
    assert [berit(service, night) for night in nights] == [
        (10, 20, 0),
        (15, 0, -25),
        (0, -20, 0),
        (0, 0, -50),
    ]


def test_equal_debts_give_a_line_to_tick(service, fridays):
    fridays(50, -50)
    assert [line.debt.coins for line in lines()] == [0]
    assert all(each.is_set_off for each in service.payments.pay_across(lines()))
    assert lines() == []


def test_a_set_off_lapses_while_its_halves_name_different_people(service, fridays):
    fridays(50, -50)
    service.payments.pay_across(lines())
    enter(service.session, Rename(1, "Gry"))
    assert [line.debt for line in lines()] == [("Berit", "Gro", 50), ("Gry", "Berit", 50)]
    service.session.undo()
    service.rename("Gro", "Gro H.")
    assert lines() == []
    service.delete(service.session.saved.id)
    assert [line.debt for line in lines()] == [("Berit", "Gro H.", 50)]


def test_a_night_that_was_paid_while_its_set_off_had_lapsed_opens_again(service, fridays):
    fridays(50, -50)
    service.payments.pay_across(lines())
    enter(service.session, Rename(1, "Gry"))
    service.payments.pay_across(lines()[:1])
    service.session.undo()
    assert [line.debt for line in lines()] == [("Gro", "Berit", 50)]


def test_nights_that_are_settled_by_a_set_off_are_not_read_again(service, fridays):
    fridays(50, -60)
    service.payments.pay_across(lines())
    assert service.logbook.tabs.open_nights() == []


def test_labels_that_differ_by_more_than_case_are_never_added(service, fridays):
    fridays(50, currency="kr")
    fridays(10, currency="KR")
    (euros,) = fridays(-20, currency="€")
    assert [(*line.debt, line.currency) for line in lines()] == [
        ("Berit", "Gro", 60, "kr"),
        ("Gro", "Berit", 20, "€"),
    ]
    assert [(each.name, each.result) for each in service.history.season(None)] == [
        ("Gro", 60),
        ("Berit", -60),
        ("Berit", 20),
        ("Gro", -20),
    ]
    service.relabel(euros, "kr")
    assert [line.debt for line in lines()] == [("Berit", "Gro", 40)]
    assert service.session.game.state.rules.currency == "kr"
    service.payments.pay_across(lines())
    service.relabel(euros, "€")
    assert [line.debt.coins for line in lines()] == [20, 20]


def test_nobody_is_told_to_pay_someone_whom_no_night_named(service, wait):
    for names in ["Ada", "Bo"], ["Bo", "Cy"]:
        wait(7 * 24)
        play(service, 2, 9, players=names)
    assert [line.debt for line in lines()] == [("Ada", "Bo", 2), ("Bo", "Cy", 2)]


def test_two_windows_cannot_both_pay_a_line(service, fridays):
    fridays(50, -60)
    shown = lines()
    restarted().payments.pay_across(shown, "4")
    with pytest.raises(errors.TabChanged):
        service.payments.pay_across(shown)
    assert [line.debt.coins for line in lines()] == [6]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("amount", "error"),
    [("11", errors.MoreThanOwed), ("0", errors.BadAmount), ("0.5", errors.BadAmount)],
)
def test_an_amount_that_cannot_be_records_nothing(service, fridays, amount, error):
    fridays(50, -60)
    before = lines()
    with pytest.raises(error):
        service.payments.pay_across(before, amount)
    assert lines() == before


def test_hundredths_are_stored_exactly(service):
    play(service, 9, 2, 2, Leave(2), rounds=5, ante="0.35")
    service.payments.give(tab(service), "Bo", "Ada", "0,1")
    assert tab(restarted()).debts == [
        ("Bo", "Ada", Decimal("0.25")),
        ("Cy", "Ada", Decimal("0.35")),
    ]


def test_a_game_takes_its_nights_currency(service):
    play(service, 9, 2, 2, currency="kr")
    assert play(service).game.state.rules.currency == "kr"
    assert not service.notices.text
    assert play(service, currency="€").game.state.rules.currency == "kr"
    assert "is in kr" in service.notices.text


@pytest.mark.sweep
def test_a_rematch_keeps_the_latest_ante_and_the_form_what_was_typed(service):
    state = play(service, SetAnte(20), Leave(2), 9, 2).game.state
    service.rematch(state)
    assert (service.session.game.state.rules.ante, restarted().last_setup.rules.ante) == (20, 2)


def test_a_computers_turns_and_a_handed_over_win_count_for_no_person(service, logbook):
    entries = 3, 0, 0, HandOver(0, Level.MATE), Leave(2), 12, 0, HandOver(0, None), 4, 0
    play(service, *entries, rounds=3, ante=0, scoring="total")
    play(service, 5, Leave(1), Join(Player("Bo", Level.MATE)), rounds=3, ante=0, scoring="total")
    figures = {
        each.name: (each.games, each.wins, each.cargo) for each in records(logbook.entries())
    }
    assert figures == {"Ada": (2, 0, 12), "Bo": (1, 0, 0), "Cy": (1, 0, 0)}
