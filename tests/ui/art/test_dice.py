"""Dice are drawn with pips."""

import pytest

from tests.games import roll
from tests.ui.person import launched, stored


@pytest.mark.sweep
@pytest.mark.parametrize("size", [(60, 20), (50, 16), (40, 30)])
async def test_small_dice_have_pips(size):
    roll(stored(), "23332")
    async with launched("--resume", size=size) as person:
        assert "".join(person.lines[2:]).count("●") == 13
