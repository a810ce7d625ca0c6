"""No screen's styles reach another's."""

from pathlib import Path

import pytest
from textual.css.stylesheet import Stylesheet

import ship_tui.ui
from tests.ui.person import launched
from tests.ui.scenes import SCENES, scene

SHEETS = sorted(Path(ship_tui.ui.__file__).parent.glob("screens/*.tcss"))
# From a turn of an ante game, these keys open every other screen that has styles of its own.
TOUR = "s c escape escape t r escape b a escape k escape escape escape o escape ? escape t e escape"


async def test_every_rule_of_a_screens_sheet_names_its_screen_first():
    async with launched() as person:
        styles = Stylesheet(variables=person.app.get_css_variables())
    styles.read_all(SHEETS)
    selectors = [each for rule in styles.rules for each in rule.selector_set]
    assert len(selectors) > 100
    assert [each.css for each in selectors if not each.selectors[0].name.endswith("Screen")] == []


@pytest.mark.sweep
@pytest.mark.parametrize("name", dict.fromkeys(["correct", *SCENES]))
async def test_a_screen_looks_the_same_at_first_as_with_every_other_screens_styles(name):
    async with scene(name, (80, 24)) as person:
        first = person.strips
        person.app.stylesheet.read_all(SHEETS)
        person.app.refresh_css(animate=False)
        await person.settle()
        assert person.strips == first


@pytest.mark.slow
async def test_each_screen_looks_the_same_after_all_the_others_have_been_opened():
    async with scene("second-game", (80, 24)) as person:
        tours = [], []
        for seen in tours:
            for key in *TOUR.split(), "escape":
                await person.press(key)
                seen.append((person.screen, person.strips))
    assert len({screen for screen, _strips in tours[0]}) == 11
    assert tours[0] == tours[1]
