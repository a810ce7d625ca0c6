"""Typed commands read out and settle the debts of several nights, and tell of the season."""

import time

import pytest

from ship_tui.i18n import date
from ship_tui.ledger.debts import open_debts
from tests.nights import restarted
from tests.storage.helpers import full_disk

PAIR = "-p Gro -p Berit --order seated --real-dice --rounds 1"
GRO_WINS, BERIT_WINS = "9|5", "5|9"


@pytest.fixture
def night(play, wait):
    """Plays one game, lets a week pass, and returns the game's date."""

    def run(ante, scores, flags=PAIR):
        play(f"{flags} --ante {ante}", scores)
        day = date(time.time())
        wait(7 * 24)
        return day

    return run


@pytest.fixture
def fridays(night):
    """Berit owes Gro 50 from the first, and Gro owes Berit 60 from the second."""
    return night(50, GRO_WINS), night(60, BERIT_WINS)


def owed():
    return [(*each.debt, each.currency) for each in open_debts(restarted().history.open_tabs())]


@pytest.mark.parametrize("flags", ["", PAIR], ids=["among the names", "in a game"])
@pytest.mark.parametrize("line", ["paid Gro Berit", "Paid g to b.", "paid Berit", "paid"])
def test_one_payment_settles_two_nights(play, fridays, flags, line):
    first, second = fridays
    play(flags, f"debts|{line}|debts")
    assert f"Gro pays Berit 10. (60 from {second}, less 50 from {first})" in play.heard
    assert {"Gro paid Berit 10.", "Nobody owes anything."} < set(play.heard)
    assert owed() == []


def test_each_night_shows_the_set_off_and_not_as_paid(play, fridays):
    play("", "debts|paid Gro Berit")
    first, second = (play("", f"settle {day}") for day in fridays)
    assert ("50 set off from Berit to Gro." in first, " paid Gro" in first) == (True, False)
    assert "50 set off from Gro to Berit.\nGro paid Berit 10." in second


def test_a_part_sets_off_first_and_then_goes_to_the_oldest(play, night):
    night(50, GRO_WINS)
    night(60, BERIT_WINS)
    latest = night(30, BERIT_WINS)
    play("", "debts|paid Gro Berit 15")
    assert {"Gro paid Berit 15.", f"Gro pays Berit 25. (25 from {latest})"} < set(play.heard)
    assert owed() == [("Gro", "Berit", 25, "")]


def test_the_rest_of_a_line_needs_no_second_reading(play, fridays):
    assert "Gro paid Berit 6." in play("", "debts|paid Gro Berit 4|paid Gro Berit")
    assert owed() == []


@pytest.mark.parametrize("names", ["Gro Berit", "Berit Gro"])
def test_equal_debts_are_set_off(play, night, names):
    night(50, GRO_WINS)
    night(50, BERIT_WINS)
    text = play("", f"debts|paid {names}")
    assert "Gro and Berit owe each other the same." in text
    assert ("Gro and Berit have set off their debts." in text, owed()) == (True, [])


def test_nobody_pays_someone_whom_no_night_named(play, night):
    night(5, GRO_WINS)
    night(5, "9|5", PAIR.replace("Gro -p Berit", "Eva -p Gro"))
    assert "No night's tab tells Berit to pay Eva." in play("", "debts|paid Berit Eva")
    assert owed() == [("Berit", "Gro", 5, ""), ("Gro", "Eva", 5, "")]


def test_unpaid_takes_back_the_payment_with_its_set_off_and_redo_restores_both(play, fridays):
    def answers():
        yield from ["debts", "paid", "unpaid"]
        assert [tab.payments for tab in restarted().history.open_tabs()] == [[], []]
        yield from ["debts", "redo"]
        assert owed() == []
        yield "unpaid"

    play("", answers())
    assert owed() == [("Gro", "Berit", 10, "")]


@pytest.mark.parametrize("which", [0, 1])
def test_a_set_off_is_taken_back_whole_from_either_night(play, fridays, which):
    play("", "debts|paid")
    assert "with its set-off" in play("", f"settle {fridays[which]}|unpaid Gro")
    assert [tab.payments for tab in restarted().history.open_tabs()] == [[], []]


def test_unpaid_with_a_name_reads_out_the_night_and_then_works(play, night):
    night(50, GRO_WINS)
    play(f"{PAIR} --ante 60", f"{BERIT_WINS}|debts|paid|unpaid Gro|unpaid Gro")
    assert owed() == [("Gro", "Berit", 10, "")]


def test_paid_goes_across_nights_only_when_the_debts_were_read_out_last(play, fridays):
    assert "Gro paid Berit 60." in play("", "debts|settle|paid Gro Berit")
    assert owed() == [("Berit", "Gro", 50, "")]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("paid Berit Gro", "No night's tab tells Berit to pay Gro."),
        ("paid Gro Gro", "Nobody pays themselves."),
        ("paid Gro Eva", "No debt that was read out has that name"),
        ("paid Gro Berit 11", "Gro owes only 10."),
        *((f"paid Gro Berit {bad}", "whole number") for bad in ("0", "-5", "0,50", ".5", "ten")),
        ("paid Gro 5", "When a line is paid, type: paid Gro Berit."),
        ("unpaid", "No payment from this window"),
    ],
)
def test_a_refusal_changes_nothing(play, fridays, line, why):
    def answers():
        yield "debts"
        play.heard.clear()
        yield line

    assert why in play("", answers())
    assert [tab.payments for tab in restarted().history.open_tabs()] == [[], []]


def test_what_another_window_has_paid_is_not_paid_again(play, fridays):
    def answers():
        yield "debts"
        other = restarted()
        other.payments.pay_across(open_debts(other.history.open_tabs()), "3")
        yield "paid Gro Berit"

    assert "since it was shown.\nGro pays Berit 7." in play("", answers())
    assert owed() == [("Gro", "Berit", 7, "")]


def test_a_payment_that_cannot_be_saved_leaves_the_debt(play, fridays):
    def answers():
        yield "debts"
        with full_disk():
            yield "paid"

    assert "That was not recorded: the disk is full" in play("", answers())
    assert owed() == [("Gro", "Berit", 10, "")]


def test_currencies_are_never_added_and_an_amount_names_its_own(play, night):
    for ante in "10kr", "20KR", "€0.50":
        night(ante, GRO_WINS)
    text = play("", "debts|paid Berit Gro 5|paid Berit Gro €0.20|paid Berit Gro 5 kr|season all")
    assert text.count("Type the currency after the amount.") == 1
    assert {"Berit paid Gro €0.20.", "Berit paid Gro 5 kr."} < set(play.heard)
    assert {"Gro: 2 nights, 30 KR up.", "Gro: 1 night, €0.50 up."} < set(play.heard)
    assert [f"{n} {label}" for _, _, n, label in owed()] == ["25 kr", "0.30 €"]


def test_coins_can_be_named_beside_a_currency(play, night):
    night(10, GRO_WINS)
    night("10kr", GRO_WINS)
    play("", "debts|paid Berit Gro 4 coins")
    assert owed() == [("Berit", "Gro", 6, ""), ("Berit", "Gro", 10, "kr")]


def test_the_season_is_this_year_or_all_time_whatever_has_been_paid(play, wait):
    play(f"{PAIR} --ante 50", f"{GRO_WINS}|paid")
    wait(366 * 24)
    assert "No game is on a tab yet." in play("", "season")
    text = play(f"{PAIR} --ante 60", f"{BERIT_WINS}|season|season all")
    year = time.localtime(time.time()).tm_year
    assert f"of {year}.\nBerit: 1 night, 60 coins up.\nGro: 1 night, 60 coins down." in text
    assert "All time.\nBerit: 2 nights, 10 coins up.\nGro: 2 nights, 10 coins down." in text


@pytest.mark.parametrize(("line", "copied"), [("debts", "pays Berit 10"), ("season all", "Gro: 2")])
def test_the_debts_and_the_season_are_copied(play, fridays, line, copied):
    assert play("", f"{line}|copy").count(copied) == 2


def test_with_no_games_nothing_is_owed(play):
    assert play("", "debts|paid|paid Gro Berit").count("Nobody owes anything.") == 3


@pytest.mark.parametrize("flags", ["", f"{PAIR} --ante 1"])
def test_an_earlier_night_is_settled_by_its_date(play, fridays, flags):
    play(flags, f"settle {fridays[0]}|paid")
    assert {f"The tab of {fridays[0]}, 1 game.", "Berit paid Gro 50."} < set(play.heard)
    assert owed() == [("Gro", "Berit", 60, "")]


@pytest.mark.parametrize(
    ("day", "why"),
    [
        *((day, "No night with a tab") for day in ("2001-01-08", "0001-01-01", "9999-12-31")),
        *((day, "not a date") for day in ("8", "2027-02-30", "27-01-08", "2027-01-08-1", "²")),
    ],
)
def test_a_date_that_will_not_do(play, fridays, day, why):
    assert why in play("", f"settle {day}")


def test_an_earlier_night_is_relabelled_only_while_it_is_the_one_read_out(play, night):
    day = night(50, GRO_WINS)
    script = f"{BERIT_WINS}|settle {day}|currency kr|debts|currency €"
    assert f"The tab of {day} is now in kr, and not in coins." in play(f"{PAIR} --ante 60", script)
    assert owed() == [("Berit", "Gro", 50, "kr"), ("Gro", "Berit", 60, "€")]


@pytest.mark.parametrize("listing", ["debts", "settle {day}"])
def test_an_amount_in_another_currency_is_refused(play, night, listing):
    script = listing.format(day=night("50kr", GRO_WINS)) + "|paid Berit Gro 10 €"
    assert "That debt is in kr" in play("", script)
    assert owed() == [("Berit", "Gro", 50, "kr")]


def test_in_norwegian(play, night):
    first = night("0.50kr", GRO_WINS)
    night("2.25kr", BERIT_WINS)
    own = ".".join(reversed(first.split("-")))
    text = play("--lang nb", f"oppgjør {own}|oppgjør {first}|gjeld|betalt Gro Berit 0,25|sesong")
    assert text.count("Berit gir Gro 0,50.") == 2
    assert "Gro gir Berit 1,75 kr." in text
    assert "Gro ga Berit 0,25 kr." in text
    assert "Sesongen" in text
    assert [str(n) for _, _, n, _ in owed()] == ["1.50"]
