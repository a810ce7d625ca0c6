"""Typed commands read out the debts of many nights, and combine their tabs."""

import pytest

from tests.nights import combine, debts, every_line, paid, restarted, tab, two_nights, won
from tests.plain.helpers import REAL, THREE, THREE_WITH_ANTE
from tests.storage.helpers import full_disk, latest


def test_debts_names_the_nights_and_combines_nothing(play, service):
    won(service, 1, "Gran", "Kid", 3)
    two_nights(service, "kr")
    heard = play("", "debts|copy")
    lines = (
        "The tab of 2027-01-01.|Kid pays Gran 3.|"
        "The tab of 2027-01-08 and 2027-01-15, if combined.|Gro pays Berit 10 kr."
    )
    assert heard.count(lines.replace("|", "\n")) == 2
    assert len(every_line()) == 3


def test_paid_after_debts_combines_what_it_pays_on_as_one_action(play, service):
    two_nights(service)
    won(service, 1, "Gran", "Kid", 3)
    won(service, 2, "Gran", "Kid", 3)

    def answers():
        yield from ["debts", "paid Gro Berit"]
        assert "The tabs of 2027-01-08 and 2027-01-15 are now one." in play.heard
        assert every_line() == [[("Kid", "Gran", 3)]] * 2
        yield "unpaid"
        assert ("Taken back: Gro paid Berit 10." in play.heard, len(every_line())) == (True, 4)
        yield from ["redo", "paid"]

    play("", answers())
    assert every_line() == []


@pytest.mark.parametrize(
    ("flags", "line"),
    [
        ("", "combine"),
        ("", "combine 2027-01-08, 2027-01-15"),
        ("", "Combine 2027-01-08 kr and 2027-1-15 KR"),
        ("--lang nb", "slå sammen 08.01.2027 og 15.01.2027"),
    ],
)
def test_combine_and_separate(play, service, flags, line):
    two_nights(service, "kr")
    assert "Gro" in play(flags, line)
    assert every_line() == [[("Gro", "Berit", 10)]]
    play(flags, "separate")
    assert len(every_line()) == 2


def test_a_tab_says_that_earlier_nights_are_not_ticked(play, service):
    two_nights(service)
    heard = play("", "settle")
    assert "Gro pays Berit 60." in heard
    assert "1 earlier night is not ticked as paid. Type debts" in heard


def test_unpaid_takes_back_the_latest_payment_on_whichever_tab(play, wait):
    play(THREE_WITH_ANTE, "9|5|3")
    wait(24)
    heard = play(THREE_WITH_ANTE, "9|5|3|debts|paid Bo Ada|settle|paid Cy Ada|debts|unpaid")
    assert ("Taken back: Cy paid Ada 6." in heard, paid()) == (True, [("Bo", "Ada", 6)])


def test_undo_straight_after_a_payment_takes_back_the_payment_and_not_a_score(play):
    assert "Taken back: Bo paid Ada 3." in play(THREE_WITH_ANTE, "9|5|3|paid Bo|undo")
    assert (paid(), bool(latest().state.winners)) == ([], True)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("settle 2027-01-08|paid Berit Gro 5 €", "That tab is in coins"),
        ("debts|paid Gro Berit 5 €", "nothing is converted"),
        ("debts|paid Gro Berit 5", "Type the currency after it"),
        ("debts|paid Gro Berit 0 kr", "more than 0"),
        ("debts|paid Gro Zed 5", "Nobody called Zed"),
        ("settle 2027-02-30", "That is not a date"),
        ("combine yesterday", "That is not a date"),
        ("settle 2027-01-09", "The night of 2027-01-09 has no tab."),
        ("settle 2027-01-08 €", "has no tab in €"),
        ("combine 2027-01-08 2027-01-15 kr", "different currencies"),
        ("combine 2027-01-08", "nothing to combine"),
        ("separate", "has not been combined"),
    ],
)
def test_what_cannot_be_done_names_its_cause_and_changes_nothing(play, service, line, cause):
    two_nights(service)
    won(service, 15, "Berit", "Gro", 7, "kr")
    before = service.history.books()
    assert cause in play("", line)
    assert service.history.books() == before


def test_a_currency_picks_the_tab(play, service):
    two_nights(service)
    won(service, 15, "Berit", "Gro", 7, "kr")
    play("", "debts|paid Gro Berit 5 kr|settle 2027-01-15 coins|paid")
    assert every_line() == [[("Berit", "Gro", 50)], [("Gro", "Berit", 2)]]


def test_a_combining_that_cannot_be_saved_is_not_made(play, service):
    two_nights(service)
    service.logbook.database.close()

    def answers():
        with full_disk():
            yield "combine"

    assert "That was not recorded" in play("", answers())
    assert len(every_line()) == 2


def test_a_move_is_put_back_after_a_change_of_currency(play):
    heard = play(f"{THREE} --ante 2", "9|5|undo|currency kr|redo")
    assert ("Put back Bo's 5." in heard, latest().state.rules.currency) == (True, "kr")


@pytest.mark.parametrize(("answer", "currency"), [("yes", "kr"), ("9", "")])
def test_a_combined_tab_is_relabelled_after_a_question(play, service, answer, currency):
    two_nights(service)
    combine(service)
    heard = play(REAL, f"settle|currency kr|{answer}")
    assert "Is the tab of 2027-01-08 and 2027-01-15 in kr?" in heard
    assert tab(restarted()).currency == currency


@pytest.mark.parametrize("answer", ["yes", "no", ""])
def test_a_rename_that_brings_a_debt_asks_first(play, answer):
    heard = play(f"{REAL} --ante 2 --rounds 1", f"9|0|rematch|9|0|paid|rename Bo|Eve|{answer}")
    assert "would then say this.\nEve pays Bo 2." in heard
    assert debts() == [("Eve", "Bo", 2)] * (answer == "yes")


@pytest.mark.parametrize(
    ("flags", "answers", "currency"),
    [
        (f"{REAL} --ante 2", "", "kr"),
        ("", "pub|Ada|Bo|", "kr"),
        ("", "ante 2|Ada|Bo|", "kr"),
        (f"{REAL} --ante 2 --currency coins", "", ""),
        (f"{REAL} --ante 2 --currency €", "", "€"),
    ],
)
def test_a_game_that_names_no_currency_takes_the_nights_latest(play, flags, answers, currency):
    play(f"{REAL} --ante 2 --currency kr --rounds 1", "9|0")
    play(flags, answers)
    assert latest().state.rules.currency == currency


def test_the_season_is_for_this_year_or_all_time(play, service, wait):
    play(THREE_WITH_ANTE, "9|5|3")
    wait(400 * 24)
    heard = play(THREE_WITH_ANTE, "9|5|3|season|season all")
    assert heard.index("Ada: 1 night, 6 coins up.") < heard.index("Ada: 2 nights, 12 coins up.")
