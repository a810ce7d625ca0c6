"""A double tap or a held key acts only once where a second time would do harm."""

import pytest
from textual import events

from ship_tui.game import Phase
from tests.games import roll, score
from tests.ui.person import launched, stored


async def hold(person, key):
    """As a keyboard does it: a press, a pause, and then a stream."""
    await person.press(key)
    person.clock += 0.47
    await person.press(*[key] * 200, gap=0.03)


async def test_a_double_tap_rerolls_once_and_a_second_press_counts():
    roll(stored(), "65411")
    async with launched("--resume") as person:
        await person.press("r", "r", gap=0.29)
        assert person.state.turn.rolls == 2
        await person.press("r", gap=0.4)
        assert person.state.turn.rolls == 3


async def test_held_space_rolls_but_never_rerolls_or_passes():
    stored()
    async with launched("--resume") as person:
        person.load_dice("11111", "65411")
        await hold(person, " ")
        assert (person.state.turn.player, person.state.turn.rolls) == (0, 2)


async def test_held_enter_ends_one_turn_and_starts_no_rematch():
    roll(score(stored(rounds=1), 7), "65466")
    async with launched("--resume") as person:
        await hold(person, "enter")
        await hold(person, " ")
        assert person.state.phase is Phase.OVER


@pytest.mark.parametrize("throws", [["65411"], ["11111", "65411"]])
async def test_held_enter_on_a_focused_button_spends_one_choice_at_most(throws):
    stored()
    async with launched("--resume") as person:
        person.load_dice(*throws, "22")
        await person.press("tab", *["enter"] * (len(throws) - 1))
        await hold(person, "enter")
        assert person.state.turn.cargo == (1, 1)
        if len(throws) == 1:
            await person.press("tab", "tab")
            await hold(person, "enter")
            assert (person.state.turn.cargo, person.state.turn.over) == ((2, 2), False)


@pytest.mark.sweep
@pytest.mark.parametrize("gap", [0.1, 0.4, 0.5])
@pytest.mark.parametrize("second_throw", ["65411", "11111"])
async def test_clicks_on_one_spot_count_once_however_many_follow(gap, second_throw):
    stored()
    async with launched("--resume") as person:
        person.load_dice("11111", second_throw)
        button = (4, person.find("Roll (Space)")[1])
        await person.click(button)
        person.clock += 1
        await person.click(button, gap=gap, times=4)
        assert (person.state.turn.player, person.state.turn.rolls) == (0, 2)


async def test_each_click_on_a_face_counts():
    stored(real_dice=True)
    async with launched("--resume") as person:
        await person.click("3", gap=0.1, times=5)
        await person.click("OK", gap=0.1, times=2)
        assert (person.state.turn.rolls, person.state.turn.dice) == (1, (3,) * 5)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (50, 16)])
@pytest.mark.parametrize("button", ["Add computer", "Add player"])
async def test_fourteen_clicks_on_one_spot_add_fourteen(size, button):
    async with launched(size=size) as person:
        await person.click(button, gap=0.1, times=14)
        await person.click("Start")
        assert len(person.game.setup.players) == 16


async def test_a_double_click_on_remove_removes_one_row():
    async with launched() as person:
        await person.click("Add computer", times=3)
        await person.click("Remove", gap=0.3, times=2)
        await person.click("Start")
        assert len(person.game.setup.players) == 4


@pytest.mark.sweep
@pytest.mark.parametrize("real_dice", [False, True])
@pytest.mark.parametrize("key", ["s", "?"])
async def test_a_held_key_opens_one_screen_and_a_double_enter_only_closes_it(key, real_dice):
    game = roll(stored(real_dice=real_dice), "65411")
    async with launched("--resume") as person:
        await hold(person, key)
        assert len(person.app.screen_stack) == 3
        await person.press("enter", "enter", gap=0.1)
        assert (person.screen, person.state) == ("Turn", game.state)


@pytest.mark.parametrize("focus_comes_first", [True, False])
async def test_the_click_that_brings_the_window_forward_does_nothing_else(focus_comes_first):
    roll(stored(), "65411")
    async with launched("--resume") as person:
        await person.press("h")
        person.send(events.AppBlur(), 1.0)
        if focus_comes_first:
            person.send(events.AppFocus(), 5.0)
        await person.click("Re-roll (r)", gap=0.02)
        assert person.state.turn.rolls == 1
        person.send(events.AppFocus(), 0.01)
        await person.click("Re-roll (r)")
        assert person.state.turn.rolls == 2


async def test_a_click_counts_after_coming_back_by_the_keyboard():
    roll(stored(), "65411")
    async with launched("--resume") as person:
        person.send(events.AppBlur(), 1.0)
        person.send(events.AppFocus(), 5.0)
        await person.click("Re-roll (r)", gap=0.4)
        assert person.state.turn.rolls == 2
