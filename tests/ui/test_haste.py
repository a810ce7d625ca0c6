"""Double taps, held keys, and keys during an animation."""

import pytest

from ship_tui.game import Phase
from ship_tui.ui import motion
from tests.games import roll, score
from tests.ui.person import launched, stored


async def hold(person, key):
    """As a keyboard does it: a press, a pause, and then a stream."""
    await person.press(key)
    person.clock += 0.47
    await person.press(*[key] * 200, gap=0.03)


@pytest.fixture
def slow_motion(monkeypatch):
    for act in motion.Act:
        monkeypatch.setitem(motion.SECONDS, act, 600)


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


async def test_a_double_click_counts_only_where_it_is_harmless():
    stored()
    async with launched("--resume") as person:
        person.load_dice("11111", "65411")
        button = (4, person.find("Roll (Space)")[1])
        await person.click(button, gap=0.1, times=3)
        assert (person.state.turn.player, person.state.turn.rolls) == (0, 2)
        person.clock += 1
        await person.click(button, gap=0.1, times=2)
        assert (person.state.turn.player, person.state.turn.rolls) == (1, 0)


@pytest.mark.parametrize("real_dice", [False, True])
@pytest.mark.parametrize("key", ["s", "?"])
async def test_a_held_key_opens_one_screen_and_a_double_enter_only_closes_it(key, real_dice):
    game = roll(stored(real_dice=real_dice), "65411")
    async with launched("--resume") as person:
        await hold(person, key)
        assert len(person.app.screen_stack) == 3
        await person.press("enter", "enter", gap=0.1)
        assert (person.screen, person.state) == ("Turn", game.state)


@pytest.mark.parametrize(("key", "rolls"), [("enter", 1), ("r", 1), (" ", 2)])
async def test_a_key_cuts_a_roll_short_and_only_space_acts(slow_motion, key, rolls):
    stored()
    async with launched("--resume", animation=True) as person:
        person.load_dice("65412" if rolls == 1 else "65112", "111")
        await person.press(" ")
        assert "Rolling…" in person.text
        assert "Rolled" not in person.text
        await person.press(key)
        assert (person.state.turn.player, person.state.turn.rolls) == (0, rolls)
        assert ("Rolled 6 5 4 1 2" in person.text) == (rolls == 1)


def test_a_roll_is_over_in_under_half_a_second():
    assert motion.SECONDS[motion.Act.ROLL] + motion.SECONDS[motion.Act.BOARD] < 0.5


async def test_every_act_moves_and_ends_on_the_still_picture(slow_motion):
    stored(rounds=1)
    async with launched("--resume", animation=True) as person:
        person.load_dice("61111", "1111", "5466", "11111", "11111", "61111")
        table, moved = person.app.table, set()
        for key in [" ", "6", " ", " ", "enter", " ", " ", " ", "enter"]:
            await person.press(key)
            while act := table.motion.act:
                frames = set()
                for _ in range(5):
                    table.motion._started -= motion.SECONDS[act] / 4.9
                    table.motion._frame()
                    await person.settle()
                    frames.add(person.text)
                if len(frames) > 2:
                    moved.add(act)
        assert moved == set(motion.Act)
        assert table.motion._timer is None
        assert "Ada wins" in person.text
