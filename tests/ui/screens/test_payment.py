"""A dialog records a payment that was not suggested."""

import pytest

from tests.nights import debts, paid
from tests.ui.helpers import SIZES, at_the_pub
from tests.ui.person import launched


@pytest.mark.sweep
@pytest.mark.parametrize("size", SIZES)
async def test_a_payment_that_was_not_suggested_by_mouse(size):
    at_the_pub(3, 9, 0, 0, ante=3)
    async with launched("--resume", size=size) as person:
        await person.press("t", "b")
        await person.click("Other amount")
        x, y = person.find("To")
        await person.click((x, y + 3))
        for label in "−", "Paid":
            await person.click(label)
        assert paid() == [("Bo", "Cy", 2)]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("typed", "words"), [("0", "1 or more"), ("1.5", "a whole number"), ("2 kr", "is in coins")]
)
async def test_a_bad_amount_says_why_and_stays_to_be_corrected(typed, words):
    at_the_pub(2, 9, 0, ante=3)
    async with launched("--resume") as person:
        await person.press("t", "b", "a", *typed, "enter")
        assert (words in person.words, debts()) == (True, [("Bo", "Ada", 3)])
        await person.press("1", "enter")
        assert (person.screen, debts()) == ("Settle", [("Bo", "Ada", 2)])
