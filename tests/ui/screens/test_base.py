"""Every screen shows its own refusals, and a notice while the window is too small."""

import pytest

from tests.games import roll
from tests.ui.helpers import TWO_PLAYERS, by_scores
from tests.ui.person import launched, stored


async def test_a_small_window_gets_a_notice_and_loses_nothing():
    roll(stored(), "65412")
    async with launched("--resume") as person:
        before = person.text
        await person.resize(49, 16)
        assert "too small" in person.text
        await person.press("enter", "r")
        await person.resize(80, 24)
        assert person.text == before


@pytest.mark.sweep
@pytest.mark.parametrize("width", range(1, 8))
async def test_a_roll_off_in_a_sliver_of_a_window_gets_the_notice(width):
    async with launched(*TWO_PLAYERS, size=(width, 60)) as person:
        assert "toosmall" in "".join(person.text.split())


@pytest.mark.sweep
@pytest.mark.parametrize("key", "qQй")
async def test_a_window_that_is_too_small_quits_on_any_q(key):
    async with launched("-p", "Ada", "-p", "Bo", size=(30, 10)) as person:
        await person.press(key)
        assert person.app.return_code == 0


async def test_a_window_that_is_too_small_is_told_the_nearest_size():
    async with launched() as person:
        for size, least in ((38, 30), "40x22"), ((60, 14), "50x16"), ((45, 21), "40x22"):
            await person.resize(*size)
            assert least in person.words


@pytest.mark.parametrize("words", ["nothing to put back", "4,000"])
async def test_a_refusal_stays_with_its_screen(words):
    by_scores(9, 7, 5, rounds=1)
    async with launched() as person:
        await person.press("f6", "s")
        await (person.paste("x" * 5000) if words == "4,000" else person.press("y"))
        assert words in person.words
        for key, screen in ("?", "Help"), ("escape", "Scoreboard"), ("escape", "Logbook"):
            await person.press(key)
            assert (person.screen, words in person.words) == (screen, False)
