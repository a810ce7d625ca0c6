"""The harbour moves only for a while after a key."""

from ship_tui.ui.models import motion
from tests.ui.person import launched, stored


async def stands_still(person):
    drawn = person.display.writes
    await person.outwait(4 * motion.TICK)
    return person.display.writes == drawn


async def test_the_harbour_moves_after_a_key_and_then_falls_still(monkeypatch):
    monkeypatch.setattr(motion, "TICK", 0.05)
    stored()
    async with launched("--resume", animation=True) as person:
        first = person.strips
        await person.until(lambda: person.strips != first)
        monkeypatch.setattr(motion, "STILL_AFTER", 0)
        await person.press("x")
        assert await stands_still(person)
    monkeypatch.setattr(motion, "STILL_AFTER", 600)
    async with launched("--resume") as person:
        await person.press("x")
        assert await stands_still(person)
