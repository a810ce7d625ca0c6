"""Settings take effect at once, and are remembered."""

import pytest

from tests.ui.person import launched, stored


async def test_language_and_theme_switch_at_once_and_are_remembered():
    stored()
    async with launched("--resume") as person:
        dark = person.strips[-2]
        await person.press("o")
        await person.click("Light")
        await person.click("Norsk")
        await person.press("escape")
        assert "Ada sin tur" in person.text
        assert "Avslutt" in person.lines[-1]
        assert person.strips[-2] != dark
        switched = person.strips
    async with launched("--resume") as person:
        assert person.strips == switched
    async with launched("--resume", "--lang", "en") as person:
        assert "Ada's turn" in person.text


@pytest.mark.parametrize(("keys", "flag"), [([], " --lang nb"), (["left"], "")])
async def test_a_language_flag_is_for_this_run_until_another_is_chosen(keys, flag):
    async with launched("-p", "Ada", "-p", "Bo", "--lang", "nb", animation=True) as person:
        await person.press("o", *keys)
        assert person.lines[0].rstrip().endswith("--lang" if flag else "Changes are remembered")
    assert person.parting_words[-1].endswith(f"ship-tui --resume{flag}")
