"""Sitting out, changing the ante and relabelling a night, from the Table."""

from decimal import Decimal

import pytest

from tests.ui.helpers import at_the_pub, other_window
from tests.ui.person import launched

THREE = ["Ada", "Bo", "Cy"]


async def test_the_worked_case_is_played_by_keys():
    at_the_pub(THREE, 9, 5, 0, ante=10)
    async with launched("--resume") as person:
        await person.press("t", "n", *"20", "enter")
        for score in "773":
            await person.press(score, "enter")
        await person.press("t", "up", "up", "s")
        assert "Ada sits out this round" in person.words
        for score in "48":
            await person.press(score, "enter")
        await person.press("t", "b")
        assert "Cy pays Bo 50" in person.text


async def test_the_mouse_raises_the_ante_and_sits_out_and_undo_takes_both_back():
    at_the_pub(THREE, ante=10)
    async with launched("--resume") as person:
        for label in "Table", "Ante", "+", "OK", "Table":
            await person.click(label)
        assert "Hand over" not in person.text
        assert "Person" not in person.text
        await person.click("Sit out")
        assert (person.state.pot, person.state.sitting_out) == (40, {0})
        await person.press("u", "u")
        assert (person.state.pot, person.state.sitting_out) == (30, set())


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("typed", "cause"), [("0", "An ante is from"), ("0.005", "decimals"), ("$5", "one currency")]
)
async def test_a_bad_ante_changes_nothing(typed, cause):
    at_the_pub(THREE, ante=10, currency="kr")
    async with launched("--resume") as person:
        await person.press("t", "n", *typed, "enter")
        assert cause in person.words
        assert person.state.rules.ante == 10


async def test_the_last_two_cannot_sit_out():
    at_the_pub(THREE[:2])
    async with launched("--resume") as person:
        await person.press("t", "s")
        assert "At least two must play a round" in person.words
        assert not person.state.sitting_out


async def test_a_part_in_hundredths_is_paid_in_norwegian():
    at_the_pub(THREE[:2], 9, 0, ante=Decimal("1.50"))
    async with launched("--resume", "--lang", "nb") as person:
        await person.press("t", "b", "a", *"0,25", "enter")
        assert "[✓] Bo ga Ada 0,25" in person.text
        assert "[ ] Bo gir Ada 1,25" in person.text


async def test_a_night_is_relabelled_only_after_a_question():
    at_the_pub(THREE, 9, 5, 0, ante=10)
    async with launched("--resume") as person:
        await person.press("t", "b", "c", *"kr", "enter")
        assert "nothing is converted" in person.words
        await person.press("escape")
        assert other_window().game.state.rules.currency == ""
        await person.press("c", *"kr", "enter")
        await person.say_yes()
        assert "1 game, in kr" in person.text
        assert "Bo pays Ada 10" in person.text
        assert person.state.rules.currency == other_window().game.state.rules.currency == "kr"
