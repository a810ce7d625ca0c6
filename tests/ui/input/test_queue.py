"""The input queue delivers keys and clicks in order, and drops those that are not meant."""

import pytest
from textual import events
from textual.screen import Screen
from textual.widgets import Input

from ship_tui.ui.input.queue import InputQueue
from tests.ui.person import launched, stored

LEFT, MIDDLE, RIGHT = 1, 2, 3


async def press_and_release(person, label, down, up):
    spot = person.find(label)
    person.mouse(events.MouseDown, spot, 1.0, button=down)
    person.mouse(events.MouseUp, spot, button=up)
    await person.settle()


@pytest.mark.parametrize(("key", "most"), [("right", 9), ("1", 90)])
async def test_repeats_that_cannot_be_kept_up_with_are_dropped_unless_they_type(key, most):
    async with launched() as person:
        queue = InputQueue(person.app, None)
        for repeat in range(90):
            event = events.Key(key, None)
            event.time = 1 + repeat * 0.03
            queue.put(event)
        assert len(queue.waiting) == most


async def test_keys_wait_for_the_screen_that_they_are_meant_for(logbook):
    stored()
    async with launched() as person:
        await person.press("l", "d", "tab", "enter", "escape", "o", "down", "right", gap=0.001)
        assert not logbook.entries()
        assert person.app.service.settings.theme == "light"


@pytest.mark.sweep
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


@pytest.mark.sweep
@pytest.mark.parametrize("label", ["Start", "At the pub", "Add player", "House rules", "Help"])
async def test_the_right_button_changes_nothing_in_setup(label):
    async with launched() as person:
        await person.point(label)
        before = person.text, person.app.focused
        await press_and_release(person, label, RIGHT, RIGHT)
        assert (person.text, person.app.focused) == before


async def test_keys_reach_a_plain_screen():
    class Plain(Screen):
        def compose(self):
            yield Input()

    async with launched() as person:
        person.app.push_screen(Plain())
        await person.press(*"Ahoy")
        assert "Ahoy" in person.text
