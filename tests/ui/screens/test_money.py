"""The logbook's Money page."""

import random
from decimal import Decimal

import pytest

from ship_tui.game import Declare
from ship_tui.text import device
from tests.nights import combine, every_line, on, paid, pay, play, restarted, two_nights, won
from tests.ui.helpers import SIZES, at_the_pub
from tests.ui.person import launched, stored

WEEK = 7 * 24


def night(winner, ante, currency="kr"):
    game = at_the_pub(["Berit", "Gro"], ante=ante, currency=currency, open_end=False, rounds=1)
    for name in "Berit", "Gro":
        game.play(Declare(9 if name == winner else 0))


@pytest.fixture
def opposite_debts(service):
    two_nights(service, "kr")


async def test_there_is_no_money_page_before_an_ante_game():
    stored()
    async with launched() as person:
        await person.press("l", "m")
        assert person.screen == "Logbook"
        assert "Dice" in person.text
        assert "Money" not in person.text


async def test_the_arrows_turn_to_the_page_and_on_from_it(opposite_debts):
    async with launched() as person:
        await person.press("f6")
        for key, screen in ("left", "Money"), ("left", "Logbook"), ("right", "Money"):
            await person.press(key)
            assert person.screen == screen
        await person.press("escape")
        assert person.screen == "Setup"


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


@pytest.mark.sweep
@pytest.mark.parametrize("touch", [False, True])
@pytest.mark.parametrize("size", SIZES)
async def test_two_nights_are_combined_and_paid_by_mouse(opposite_debts, size, touch, monkeypatch):
    monkeypatch.setattr(device, "_touch", touch)
    async with launched(size=(42, 36) if touch else size) as person:
        await person.click("Logbook")
        await person.click("Money")
        assert "Gro pays Berit 10 kr" in person.words
        assert "Balances: Berit gets 10, Gro owes 10" in person.words
        await person.click("Combine")
        assert "The tab of 2027-01-08 and 2027-01-15, in kr" in person.words
        await person.click("Gro pays Berit 10")
        assert (every_line(), paid()) == ([], [("Gro", "Berit", 10)])
        await person.click("Take back")
        assert "Taken back: Gro paid Berit 10 kr." in person.words
        await person.click("Separate")
        assert len(every_line()) == 2


async def test_six_regulars_settle_four_fridays_in_at_most_five_payments(service):
    rng, six = random.Random(1), ["Anne", "Berit", "Gro", "Kari", "Ola", "Per"]
    for day in 8, 15, 22, 29:
        with on(day):
            scores = rng.choices((0, 5, 7, 9, 11), k=24)
            play(service, *scores, players=six, rounds=9, ante=10, currency="kr")
    assert sum(map(len, every_line())) > 10
    async with launched() as person:
        await person.press("f6", "b")
        await person.click("3 earlier nights are not ticked as paid")
        await person.press("c")
        assert (person.screen, "not ticked" in person.text) == ("Settle", False)
        assert "01-08 01-15 01-22 01-29 In all" in person.words
        await person.press("p")
        await person.say_yes()
    assert (every_line(), 0 < len(paid()) <= 5) == ([], True)


async def test_paid_already_ticks_the_earlier_tabs_own_lines_and_combines_nothing(opposite_debts):
    async with launched() as person:
        await person.press("f6", "b", "m", "p")
        assert ("Berit pays Gro 50 kr" in person.words, "Gro pays" in person.words) == (True, False)
        await person.say_yes()
        assert every_line() == [[("Gro", "Berit", 60)]]
        await person.press("u")
        assert "Taken back: Berit paid Gro 50 kr." in person.words


async def test_other_tabs_than_those_offered_can_be_chosen(service):
    for day, *game in (1, "Ada", "Bo", 50), (2, "Bo", "Cy", 50), (3, "Di", "Ed", 5, "kr"):
        won(service, day, *game)
    async with launched() as person:
        await person.press("f6", "m")
        assert ("Settle up" in person.text, "Ed pays Di 5 kr" in person.words) == (True, True)
        await person.press("n")
        assert "Cy pays Bo 50" in person.words
        await person.click("2027-01-01")
        assert "Cy pays Ada 50" in person.words
        await person.click("Combine")
    assert every_line() == [[("Cy", "Ada", 50)], [("Ed", "Di", 5)]]


async def test_tabs_that_were_paid_on_in_another_window_are_not_combined(opposite_debts):
    async with launched() as person:
        await person.press("f6", "m")
        pay(restarted())
        await person.press("c")
        assert (person.screen, "has changed" in person.words) == ("Money", True)


async def test_every_payment_that_an_undo_voids_is_named_however_many(service):
    for day in range(1, 29):
        won(service, day, "Ada", "Bo", day, "kr")
    async with launched() as person:
        with on(30):
            await person.press("f6", "m", "p")
            await person.say_yes()
            await person.press("u")
        seen = person.words
        await person.press("end")
        assert all(f"Bo paid Ada {n} kr" in seen + person.words for n in range(1, 29))


async def test_deleting_and_renaming_show_the_lines_that_they_would_bring(service):
    two_nights(service)
    combine(service)
    pay(service)
    async with launched() as person:
        await person.press("f6", "down", "d")
        assert "Gro pays Berit 50." in person.words
        await person.press("escape", "escape")
        person.app.service.resume(service.session.saved.id)
        await person.press("t", "end", "r", *"Siv\n")
        assert (person.screen, "Siv pays Gro 60" in person.words) == ("Confirm", True)
