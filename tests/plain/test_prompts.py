"""A prompt says what can be answered."""

from tests.plain.helpers import REAL
from tests.ui.person import launched


async def test_the_prompt_leads_with_what_the_table_does(play):
    async with launched(*REAL.split()) as person:
        assert "Type the 5 faces, or" in person.text
        await person.press(*"9\n")
        assert ("Type the score, and" in person.text, "↻ Faces" in person.text) == (True, True)
    play(REAL, "9")
    assert play.heard[-1].startswith("What did Bo score? Type the score")
