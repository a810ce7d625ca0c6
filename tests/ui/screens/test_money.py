"""The logbook's Money page."""

from decimal import Decimal

import pytest

from ship_tui.game import Declare
from ship_tui.storage.database import Database
from ship_tui.storage.logbook import Logbook
from tests.ui.helpers import SIZES, at_the_pub
from tests.ui.person import launched, stored

WEEK = 7 * 24


def night(winner, ante, currency="kr"):
    game = at_the_pub(["Berit", "Gro"], ante=ante, currency=currency, open_end=False, rounds=1)
    for name in "Berit", "Gro":
        game.play(Declare(9 if name == winner else 0))


@pytest.fixture
def opposite_debts(wait):
    night("Gro", 50)
    wait(WEEK)
    night("Berit", 60)
    wait(WEEK)


def tabs():
    logbook = Logbook(Database())
    return list(logbook.tabs.read_each(sorted(logbook.nights_with_a_tab())))


def still_owed():
    return [tuple(debt) for tab in tabs() for debt in tab.debts]


BOTH = [("Berit", "Gro", 50), ("Gro", "Berit", 60)]


async def test_there_is_no_money_page_before_an_ante_game():
    stored()
    async with launched() as person:
        await person.press("l", "m")
        assert person.screen == "Logbook"
        assert "Dice" in person.text
        assert "Money" not in person.text


@pytest.mark.sweep
@pytest.mark.parametrize("size", SIZES)
async def test_one_tick_squares_opposite_debts_and_one_key_takes_it_back(opposite_debts, size):
    async with launched(size=size) as person:
        await person.press("f6", "m")
        assert "[ ] Gro pays Berit 10" in person.text
        assert "less 50 from" in person.words
        await person.press("space")
        assert "[✓] Gro paid Berit 10" in person.text
        assert still_owed() == []
        await person.press("u")
        assert "[ ] Gro pays Berit 10" in person.text
        assert still_owed() == BOTH
        await person.press("y")
        assert still_owed() == []


async def test_the_page_is_worked_by_mouse(opposite_debts):
    async with launched() as person:
        for label in "Logbook", "Money", "Other amount", "−", "−", "OK":
            await person.click(label)
        assert "[✓] Gro paid Berit 8" in person.text
        assert still_owed() == [("Gro", "Berit", 2)]
        await person.click("Gro pays Berit 2")
        assert still_owed() == []
        for _ in range(2):
            await person.click("Take back")
        assert still_owed() == BOTH
        await person.click("Players")
        assert person.screen == "Logbook"
        await person.click("Back")
        assert person.screen == "Setup"


async def test_the_arrows_turn_to_the_page_and_on_from_it(opposite_debts):
    async with launched() as person:
        await person.press("f6")
        for key, screen in ("left", "Money"), ("left", "Logbook"), ("right", "Money"):
            await person.press(key)
            assert person.screen == screen
        await person.press("escape")
        assert person.screen == "Setup"


@pytest.mark.parametrize(
    ("typed", "cause"), [("11", "owes only 10"), ("0.5", "whole number"), ("$5", "is in kr")]
)
@pytest.mark.sweep
async def test_an_amount_that_cannot_be_records_nothing(opposite_debts, typed, cause):
    async with launched() as person:
        await person.press("f6", "m", "a", *typed, "enter")
        assert cause in person.words
        assert still_owed() == BOTH


async def test_a_line_that_was_paid_in_another_window_is_not_paid_twice(opposite_debts):
    async with launched() as person:
        await person.press("f6", "m")
        person.app.service.payments.pay_across(person.app.screen._checklist.lines)
        recorded = [tab.recorded for tab in tabs()]
        await person.press("space")
        assert "the tab has changed" in person.words
        assert "nothing to pay" in person.text
        assert [tab.recorded for tab in tabs()] == recorded


async def test_a_nights_sheet_shows_a_set_off_and_takes_it_back_whole(opposite_debts):
    async with launched() as person:
        await person.press("f6", "m", "space", "right", "down", "b")
        assert "[✓] 50 set off from Berit to Gro" in person.text
        assert "Set off" in person.text
        assert "gave" not in person.text
        await person.press("space")
        assert still_owed() == BOTH


async def test_the_season_is_for_this_year_or_all_time_and_is_copied(wait):
    night("Gro", Decimal("0.50"), "€")
    wait(400 * 24)
    night("Berit", 2, "€")
    async with launched() as person:
        await person.press("f6", "m")
        assert "Berit 1 night +2 €" in person.words
        await person.press("t")
        assert "Berit 2 nights +1.50 €" in person.words
        await person.press("k")
        assert "Gro pays Berit €1.50" in person.app.clipboard
        assert "Berit: 2 nights, €1.50 up" in person.app.clipboard
