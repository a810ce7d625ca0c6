"""The dice answer the pointer."""

from tests.ui.helpers import die_over
from tests.ui.scenes import scene


async def test_a_die_is_framed_under_the_pointer():
    async with scene("turn", (80, 24)) as person:
        assert "┏" not in person.text
        await person.point(die_over(person, "keep"))
        assert "┏" in person.text
