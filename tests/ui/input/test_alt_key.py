"""Alt with a letter types nothing."""

from textual import events

from tests.ui.person import launched


async def test_alt_with_a_letter_from_textuals_own_reader_types_nothing():
    async with launched() as person:
        await person.press(*"Ada")
        person.send(events.Key("alt+q", "q"), 1.0)
        await person.press("m")
        assert person.app.focused.value == "Adam"
