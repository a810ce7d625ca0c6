"""A stray click never answers a question."""

import pytest

from tests.ui.person import launched, stored


@pytest.mark.sweep("size")
@pytest.mark.parametrize("gap", [0.35, 1])
@pytest.mark.parametrize("size", [(80, 24), (50, 16)])
async def test_a_second_click_on_delete_leaves_the_question_open(logbook, gap, size):
    stored()
    async with launched(size=size) as person:
        await person.press("l")
        await person.click("Delete", gap=gap, times=2)
        assert "Delete this game for good?" in person.text
        assert len(logbook.entries()) == 1


async def test_yes_never_appears_under_the_pointer(logbook):
    stored()
    async with launched() as person:
        await person.press("l", "d")
        yes = person.find("Yes, delete")
        await person.press("escape")
        await person.point(yes)
        await person.press("d")
        await person.click(yes)
        assert (person.screen, len(logbook.entries())) == ("Logbook", 1)
