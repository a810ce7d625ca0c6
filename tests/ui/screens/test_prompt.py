"""A dialog asks for a name."""

from tests.ui.person import launched, stored


async def test_a_bad_name_stays_to_be_corrected():
    stored()
    async with launched("--resume") as person:
        await person.press("t", "a", *"bo\n")
        assert "Already taken: Bo" in person.text
        await person.press("b", "enter")
        assert person.state.name(2) == "bob"
