"""On a touch screen, the buttons suit a finger, and no words name a key."""

import re

import pytest

from ship_tui.game import IllegalMove, errors
from ship_tui.text.device import use_touch
from ship_tui.text.refusals import refusal
from ship_tui.ui.widgets.buttons import in_lines
from tests.games import begun
from tests.ui.helpers import at_the_pub
from tests.ui.person import launched, stored
from tests.ui.scenes import SCENES, scene

KEYS = re.compile(
    r"\b(Enter|Space|[Mm]ellomrom|Esc|Tab|Ctrl|Shift|Backspace|PgDn|F\d|Press|[uhr])\b|\([a-z]\)"
)
# A phone upright, the same under a browser's bars, and on its side.
PHONES = (43, 33), (42, 28), (76, 18)


@pytest.fixture(autouse=True)
def touch_screen():
    use_touch(True)
    yield
    use_touch(False)


@pytest.mark.sweep
@pytest.mark.parametrize("language", ["en", "nb"])
@pytest.mark.parametrize("name", [name for name in SCENES if name != "pub-setup"])
async def test_every_button_is_whole_and_large_and_no_key_is_named(name, language):
    async with scene(name, PHONES[0], language) as person:
        for size in PHONES:
            await person.resize(*size)
            assert not KEYS.search(person.text), person.text
            screen = person.app.screen
            for button in screen.query("ButtonRow > MarkedButton"):
                if button.display:
                    x, y, width, height = button.region
                    assert (width >= 6, height) == (True, 3)
                    assert screen.get_widget_at(x + width - 1, y + height - 1)[0] is button
                    assert button.label.plain.strip() in person.lines[y + 1], person.text


@pytest.mark.parametrize("real_dice", [False, True])
def test_no_refusal_names_a_key(real_dice):
    state = begun(real_dice=real_dice).state
    with_details = errors.WrongDiceCount, errors.BadTable, errors.BadAnte, errors.InTheWay
    kinds = [kind for kind in vars(errors).values() if isinstance(kind, type)]
    plain = [k() for k in kinds if IllegalMove in k.__bases__ and not issubclass(k, with_details)]
    said = [refusal(error, state) for error in (*plain, errors.WrongDiceCount(5, 3))]
    assert len(said) > 30
    assert list(filter(KEYS.search, said)) == []


async def test_the_settings_are_on_the_table():
    stored()
    async with launched("--resume", size=PHONES[0]) as person:
        for label in "Table", "Settings":
            await person.click(label)
        assert person.screen == "Settings"


@pytest.mark.parametrize(
    ("least", "lines"),
    [
        ([9, 14], [[20, 20]]),
        ([6, 30], [[10, 30]]),
        ([15, 15, 15], [[20, 20], [40]]),
        ([50], [[40]]),
    ],
)
def test_buttons_fill_their_lines(least, lines):
    assert in_lines(least, 40) == lines


@pytest.mark.parametrize("language", ["en", "nb"])
async def test_the_logbooks_five_tabs_are_apart_and_large(language):
    async with scene("money", PHONES[0], language) as person:
        tabs = person.app.screen.query("Tab")
        assert person.lines[2].split() == [tab.label_text for tab in tabs]
        assert all(tab.region.width >= 5 and tab.region.height == 3 for tab in tabs)


async def test_a_crowded_key_bar_keeps_its_moves_and_drops_the_help():
    at_the_pub(3, 9, 5)
    async with launched("--resume", "--lang", "nb", size=PHONES[0]) as person:
        await person.click("Angre")
        assert person.lines[-2].split()[:3] == ["Senere", "Gjør", "om"]
        assert "Hjelp" not in person.text
