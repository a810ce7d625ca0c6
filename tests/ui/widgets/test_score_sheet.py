"""The score sheet scrolls by its scrollbars."""

import re

from tests.games import score
from tests.ui.person import launched, stored
from tests.ui.scenes import scene


async def test_a_scrollbar_drags():
    async with scene("help", (80, 24)) as person:
        assert "Quit. The game" not in person.text
        await person.drag((79, 3), (79, 22))
        assert "Quit. The game" in person.text


async def test_dragging_the_rounds_never_cuts_a_score_in_half():
    score(stored(rounds=40), *[12] * 78)
    async with launched("--resume") as person:
        await person.press("s")
        y, seen = person.find("Bo")[1], set()
        for x in range(69, 60, -1):
            await person.press("end")
            await person.drag((70, y + 1), (x, y + 1))
            seen.add(person.lines[y - 2])
            assert re.fullmatch("( 12★)+ *", person.lines[y].split("│")[1])
        assert len(seen) > 2
