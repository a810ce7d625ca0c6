"""Only the left button of the mouse presses anything."""

import pytest
from textual import events

from tests.ui.person import launched, stored

LEFT, MIDDLE, RIGHT = 1, 2, 3


async def press_and_release(person, label, down, up):
    spot = person.find(label)
    person.mouse(events.MouseDown, spot, 1.0, button=down)
    person.mouse(events.MouseUp, spot, button=up)
    await person.settle()


@pytest.mark.parametrize(
    ("down", "up"), [(MIDDLE, MIDDLE), (RIGHT, RIGHT), pytest.param(RIGHT, LEFT, id="GNU screen")]
)
async def test_another_button_does_not_roll(down, up):
    stored()
    async with launched("--resume") as person:
        person.load_dice("11111", "22222")
        await person.click("Roll")
        await press_and_release(person, "Roll", down, up)
        assert person.state.turn.rolls == 1
        await press_and_release(person, "Roll", LEFT, LEFT)
        assert person.state.turn.rolls == 2


@pytest.mark.parametrize("label", ["Start", "At the pub", "Add player", "House rules", "Help"])
async def test_the_right_button_changes_nothing_in_setup(label):
    async with launched() as person:
        await person.point(label)
        before = person.text, person.app.focused
        await press_and_release(person, label, RIGHT, RIGHT)
        assert (person.text, person.app.focused) == before
