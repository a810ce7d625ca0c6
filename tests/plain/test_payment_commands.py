"""Typed commands read out the tab and record payments."""

import re
import time

import pytest

from ship_tui.i18n import date
from tests.nights import debts, give, paid, restarted
from tests.plain.helpers import REAL, THREE, THREE_WITH_ANTE
from tests.storage.helpers import full_disk


def test_payments_that_are_out_of_date_are_read_out_again_and_not_paid(play):
    flags = f"{THREE} --ante 2 --open-end"
    text = play(flags, "4|9|5|leave Bo|correct Ada 12 round 1|paid")
    assert not re.search(r"^\w+ paid \w+ \d", text, re.MULTILINE)
    assert "the tab has changed since it was shown" in text
    assert "Bo pays Ada 2." in text
    assert play(flags, "5|4|11|leave Cy|9|3|paid|paid").count("to take that back") == 1


def test_the_night_is_read_out(play):
    text = play(THREE_WITH_ANTE, "9|5|3|rematch|2|9|3|paid Cy Bo 1|settle")
    assert text.rpartition("Tonight's tab, 2 games, in coins.\n")[2].splitlines()[:10] == [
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
    assert "Put back: Bo paid Ada 3." in play(THREE_WITH_ANTE, "9|5|3|paid Bo|unpaid|redo")
    assert paid() == [("Bo", "Ada", 3)]


def test_a_correction_names_everyone_whose_money_changed(play):
    text = play(
        f"{REAL} -p Cy --ante 2 --open-end --winner-starts", "9|9|0|0|0|7|correct Ada 12 round 1"
    )
    assert "Ada gains 6 and Cy loses 6." in text


def test_unpaid_says_what_it_takes_back(play):
    text = play(f"{THREE_WITH_ANTE} -p Di", "9|5|3|0|paid Bo|paid Cy|paid Di|unpaid Bo|unpaid")
    assert text.index("Taken back: Bo paid Ada 3.") < text.index("Taken back: Di paid Ada 3.")
    assert paid() == [("Cy", "Ada", 3)]


@pytest.mark.parametrize(("line", "left"), [("unpaid", 1), ("unpaid Ada", 2), ("paid Cy Ada 1", 2)])
def test_another_windows_payment_is_neither_taken_back_nor_made_again(play, line, left):
    def answers():
        yield from ["9", "5", "3", "paid Bo"]
        other = restarted()
        give(other, "Cy", "Ada", "1")
        yield line

    play(THREE_WITH_ANTE, answers())
    assert (len(paid()), paid()[-1]) == (left, ("Cy", "Ada", 1))


def test_a_leavers_payment_moves_no_other_line(play):
    play("-p Ines -p Odd -p Tuva --order seated --real-dice --ante 3 --rounds 1", "9|5|3")
    flags = "-p Kai -p Liv -p Per -p Siv -p Ulf --order seated --real-dice --ante 2 --rounds 1"
    play(flags, "9|5|3|3|3")
    before = debts()
    text = play(flags, "leave Siv|paid")
    assert "with 0 coins.\nOn the whole tab: Siv owes 2." in text
    assert debts() == [debt for debt in before if debt.payer != "Siv"] != before


@pytest.mark.parametrize("flags", ["", THREE_WITH_ANTE, "--lang nb"])
def test_an_unpaid_night_is_settled_the_next_day(play, wait, flags):
    play(THREE_WITH_ANTE, "9|5|3")
    wait(24)
    text = play(flags, "settle|paid Bo Ada 1|paid")
    assert f"{date(time.time() - 24 * 3600)}, 1 " in text
    assert (len(paid()), debts()) == (3, [])


def test_a_payment_that_cannot_be_saved_says_so(play):
    def answers():
        yield from ["9", "5"]
        with full_disk():
            yield from ["3", "paid"]

    assert "That was not recorded: the disk is full" in play(THREE_WITH_ANTE, answers())
    assert paid() == []


def test_a_rename_that_would_part_a_person_from_their_other_games_says_so(play):
    assert "as another person" not in play(THREE_WITH_ANTE, "9|5|3|rename Bo|Bob")
    assert "other games keep Ada, as another person" in play(THREE_WITH_ANTE, "rename Ada|")


def test_the_odd_coin_is_told_of(play):
    assert "The odd coin goes to Ada." in play(THREE_WITH_ANTE, "9|leave Cy|end now")


def test_the_headline_is_true_of_the_money(play):
    text = play(f"{REAL} -p Cy --ante 2 --open-end", "0|0|12|leave Cy|9|5|end now")
    assert "Bo wins, breaking even, but Cy left 4 coins up." in text


@pytest.mark.parametrize("heard", ["settle", "debts"])
@pytest.mark.parametrize("name", ["All", "Alle"])
def test_a_player_who_is_called_all_pays_only_their_own(play, name, heard):
    lang = "nb" if name == "Alle" else "en"
    play(f"{REAL} -p {name} --ante 2 --rounds 1 --lang {lang}", f"9|0|0|{heard}|paid {name}.")
    assert paid() == [(name, "Ada", 2)]
