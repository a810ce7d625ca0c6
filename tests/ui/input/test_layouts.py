"""Commands and digits work on a keyboard of any alphabet."""

import pytest

from ship_tui.game import Phase
from tests.ui.person import launched


@pytest.mark.sweep
@pytest.mark.parametrize("key", ["ф", "Ф", "α", "ש", "ش", "ａ"])
async def test_a_command_is_in_its_place_on_any_keyboard(key):
    async with launched("-p", "Ada", "-p", "Bo", "--seed", "4") as person:
        await person.press(key, "\n")
        assert person.state.phase is Phase.TURN


async def test_a_name_keeps_its_own_letters():
    async with launched() as person:
        await person.press(*"йцукÅ３", "\n", "\n")
        assert person.state.name(0) == "йцукÅ３"


async def test_real_dice_take_any_digits():
    async with launched("-p", "Ada", "-p", "Bo", "--real-dice") as person:
        await person.press("３", "٤", "\n")
        assert person.game.moves[-1].faces == (3, 4)
