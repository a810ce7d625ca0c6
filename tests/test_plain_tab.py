"""Settling up, in lines of text."""

import time

import pytest

from ship_tui.i18n import date
from tests.nights import debts, restarted, tab
from tests.storage.test_faults import full_disk
from tests.test_plain import REAL, latest, play  # noqa: F401

# ruff: noqa: F811

THREE = f"{REAL} -p Cy --ante 3 --rounds 1"


def paid():
    return [each.debt for each in tab(restarted()).paid]


def test_the_night_is_read_out(play):
    text = play(THREE, "9|5|3|rematch|2|9|3|paid Cy Bo 1|settle")
    assert text.rpartition("Tonight's tab, 2 games.\n")[2].splitlines()[:10] == [
        "Ada and Bo won the night, 3 coins up each.",
        "Ada won 6 and lost 3. In all: won 3.",
        "Bo lost 3 and won 6. In all: won 3.",
        "Cy lost 3 and lost 3. In all: lost 6.",
        "Cy paid Bo 1.",
        "Ada is owed 3.",
        "Bo is owed 2.",
        "Cy owes 5.",
        "Cy pays Ada 3.",
        "Cy pays Bo 2.",
    ]


@pytest.mark.parametrize(
    ("line", "recorded"),
    [
        ("paid Ada", [("Bo", "Ada", 3), ("Cy", "Ada", 3), ("Mary Jo 2", "Ada", 3)]),
        ("paid bo", [("Bo", "Ada", 3)]),
        ("paid Mary Jo 2", [("Mary Jo 2", "Ada", 3)]),
        ("paid Bo Ada 2", [("Bo", "Ada", 2)]),
        ("Paid Bo, Cy, 1.", [("Bo", "Cy", 1)]),
        ("paid Bo to Ada 2 coins", [("Bo", "Ada", 2)]),
        ("paid Mary Jo 2 Ada 2", [("Mary Jo 2", "Ada", 2)]),
        ("paid Bo Mary Jo 2 1", [("Bo", "Mary Jo 2", 1)]),
        ("paid Bo Ada", [("Bo", "Ada", 3)]),
        ("paid all", [("Bo", "Ada", 3), ("Cy", "Ada", 3), ("Mary Jo 2", "Ada", 3)]),
        ("paid m a 3", [("Mary Jo 2", "Ada", 3)]),
    ],
)
def test_a_payment_is_read_as_people_type_it(play, line, recorded):
    text = play(THREE, f"add Mary Jo 2|9|5|3|0|{line}")
    assert paid() == recorded
    assert "{} paid {} {}.".format(*recorded[0]) in text


@pytest.mark.parametrize(
    ("line", "words"),
    [
        *((f"paid Bo Ada {n}", "a whole number of coins") for n in ("0", "-1", "1.5", "x")),
        ("paid Bo Cy", "a whole number of coins"),
        ("paid Bo Ada 4", "Bo owes only 3."),
        ("paid Ada Bo 1", "Ada owes nothing."),
        ("paid Bo Bo 1", "Nobody pays themselves."),
        ("paid Bo 2", "For any amount: paid Bo Ada 1."),
        ("paid Bo Zed 1", "Nobody of that name"),
        ("paid Zed", "Nobody of that name"),
        ("unpaid Zed", "Nobody of that name"),
        ("unpaid Bo", "Bo has no payment"),
        ("unpaid", "No payment from this window"),
    ],
)
def test_a_bad_payment_names_its_cause(play, line, words):
    assert words in play(THREE, f"9|5|3|{line}")
    assert paid() == []


def test_unpaid_says_what_it_takes_back(play):
    text = play(f"{THREE} -p Di", "9|5|3|0|paid Bo|paid Cy|paid Di|unpaid Bo|unpaid")
    assert text.index("Taken back: Bo paid Ada 3.") < text.index("Taken back: Di paid Ada 3.")
    assert paid() == [("Cy", "Ada", 3)]


@pytest.mark.parametrize(("line", "left"), [("unpaid", 1), ("unpaid Ada", 2), ("paid Cy Ada 1", 2)])
def test_another_windows_payment_is_neither_taken_back_nor_made_again(play, line, left):
    def answers():
        yield from ["9", "5", "3", "paid Bo"]
        other = restarted()
        other.till.give(tab(other), "Cy", "Ada", "1")
        yield line

    play(THREE, answers())
    assert (len(paid()), paid()[-1]) == (left, ("Cy", "Ada", 1))


def test_a_leavers_payment_moves_no_other_line(play):
    play("-p Ines -p Odd -p Tuva --order seated --real-dice --ante 3 --rounds 1", "9|5|3")
    flags = "-p Kai -p Liv -p Per -p Siv -p Ulf --order seated --real-dice --ante 2 --rounds 1"
    play(flags, "9|5|3|3|3")
    before = debts()
    text = play(flags, "leave Siv|paid")
    assert (
        "with 0 coins.\nThat is this game alone. The payments are for the night: Siv owes 2."
        in text
    )
    assert debts() == [debt for debt in before if debt.payer != "Siv"] != before


@pytest.mark.parametrize("flags", ["", THREE, "--lang nb"])
def test_an_unpaid_night_is_settled_the_next_day(play, wait, flags):
    play(THREE, "9|5|3")
    wait(24)
    text = play(flags, "settle|paid Bo Ada 1|paid")
    assert f"{date(time.time() - 24 * 3600)}, 1 " in text
    assert (len(paid()), debts()) == (3, [])


def test_a_payment_that_cannot_be_saved_says_so(play):
    def answers():
        yield from ["9", "5"]
        with full_disk():
            yield from ["3", "paid"]

    assert "That was not recorded: the disk is full" in play(THREE, answers())
    assert paid() == []


def test_a_rename_that_would_part_a_person_from_their_other_games_says_so(play):
    assert "as another person" not in play(THREE, "9|5|3|rename Bo|Bob")
    assert "other games keep Ada, as another person" in play(THREE, "rename Ada|")


def test_the_odd_coin_is_told_of(play):
    assert "The odd coin goes to Ada." in play(THREE, "9|leave Cy|end now")


def test_the_headline_is_true_of_the_money(play):
    text = play(f"{REAL} -p Cy --ante 2 --open-end", "0|0|12|leave Cy|9|5|end now")
    assert "Bo wins, breaking even, but Cy left 4 coins up." in text
