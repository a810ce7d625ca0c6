"""Settling up, in lines of text."""

import time

import pytest

from ship_tui.i18n import date
from tests.nights import debts, paid, restarted, tab
from tests.storage.test_faults import full_disk
from tests.test_plain import REAL, latest, play  # noqa: F401

# ruff: noqa: F811

THREE = f"{REAL} -p Cy --ante 3 --rounds 1"


def test_the_night_is_read_out(play):
    text = play(THREE, "9|5|3|rematch|2|9|3|paid Cy Bo 1|settle")
    assert text.rpartition("Tonight's tab, 2 games.\n")[2].splitlines()[:10] == [
        "Cy pays Ada 3.",
        "Cy pays Bo 2.",
        "Cy paid Bo 1.",
        "Ada is owed 3.",
        "Bo is owed 2.",
        "Cy owes 5.",
        "Ada and Bo won the night, 3 coins up each.",
        "Ada won 6 and lost 3. In all: won 3.",
        "Bo lost 3 and won 6. In all: won 3.",
        "Cy lost 3 and lost 3. In all: lost 6.",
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
    form = "{0} paid {2} to {1}." if recorded[0][1] == "Mary Jo 2" else "{} paid {} {}."
    assert form.format(*recorded[0]) in text


@pytest.mark.parametrize(
    ("line", "recorded"),
    [
        ("paid Tom J. Ada 1", ("Tom J.", "Ada", 1)),
        ("paid Tom J. to a 1", ("Tom J.", "Ada", 1)),
        ("paid Tom J Ada 1", ("Tom J.", "Ada", 1)),
        ("paid Tom J.", ("Tom J.", "Ada", 3)),
        ("paid Tom Ada 1", ("Tom", "Ada", 1)),
        ("paid Tom Tom J. 1", ("Tom", "Tom J.", 1)),
        ("paid Tom,Ada,1", ("Tom", "Ada", 1)),
        ("paid Tom.", ("Tom", "Ada", 3)),
    ],
)
def test_an_exact_name_wins_over_every_looser_reading(play, line, recorded):
    play(THREE, f"rename Bo|Tom|rename Cy|Tom J.|9|5|3|{line}")
    assert paid() == [recorded]


@pytest.mark.parametrize(
    ("line", "could_mean"),
    [("paid An Cy 1", "Ann, Ann Bo or Anton"), ("paid Ann Bo Cy 1", "Ann → Bo Cy or Ann Bo → Cy")],
)
def test_an_ambiguous_name_records_nothing(play, line, could_mean):
    joining = "rename Bo|Ann|add Ann Bo|add Bo Cy|add Anton"
    assert f"That could mean {could_mean}." in play(THREE, f"{joining}|9|0|0|0|0|0|{line}")
    assert paid() == []


@pytest.mark.parametrize("line", ["paid", "paid Ada", "paid Ada Bo"])
def test_a_line_that_was_not_read_out_is_read_out_and_not_recorded(play, line):
    def answers():
        yield from f"9|5|end now|rematch|5|9|9|5|{line}".split("|")
        assert (paid(), "Ada pays Bo 2." in play.heard) == ([], True)
        yield line

    play(f"{REAL} --ante 2 --open-end", answers())
    assert paid() == [("Ada", "Bo", 2)]


def test_an_undone_rename_leaves_the_payment_with_whoever_made_it(play):
    script = "12|0|0|leave Cy|end now|rematch|add Di|12|0|0|settle|paid Di|rename Di|Cy|undo|settle"
    text = play(f"{REAL} -p Cy --ante 2 --open-end", script)
    assert "so Di and Cy become one person" in text
    assert {"Di paid Ada 2.", "Cy owes 2."} < set(text.rpartition("Tonight's")[2].splitlines())


def test_a_leavers_payments_are_undone_with_their_leaving(play):
    text = play(f"{REAL} -p Cy --ante 2 --open-end", "12|0|0|leave Cy|paid|undo")
    assert ("Taken back: Cy paid Ada 2." in text, paid()) == (True, [])


def test_redo_restores_what_unpaid_took_back(play):
    assert "Put back: Bo paid Ada 3." in play(THREE, "9|5|3|paid Bo|unpaid|redo")
    assert paid() == [("Bo", "Ada", 3)]


def test_a_correction_names_everyone_whose_money_changed(play):
    text = play(
        f"{REAL} -p Cy --ante 2 --open-end --winner-starts", "9|9|0|0|0|7|correct Ada 12 round 1"
    )
    assert "Ada gains 6 and Cy loses 6." in text


@pytest.mark.parametrize(
    ("line", "words"),
    [
        *((f"paid Bo Ada {n}", "a whole number of coins") for n in ("0", "-1", "1.5", "1,5", "x")),
        ("paid Bo Cy", "a whole number of coins"),
        ("paid Bo Ada 4", "Bo owes only 3."),
        ("paid Ada Bo 1", "Ada owes nothing."),
        ("paid Bo Bo 1", "Nobody pays themselves."),
        ("paid Bo 2", "For any amount: paid Bo Ada 1."),
        ("paid Bo Zed 1", "Nobody called Zed is"),
        ("paid Zed", "Nobody called Zed is"),
        ("unpaid Zed", "Nobody called Zed is"),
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
        other.payments.give(tab(other), "Cy", "Ada", "1")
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
