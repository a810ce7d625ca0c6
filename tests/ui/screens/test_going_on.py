"""Space takes the cup after a finished turn, and rolls."""

import pytest
from textual import events

from ship_tui.ui.models.context import Preferences
from tests.games import ADMIRAL, roll, score
from tests.ui.person import launched, stored

MISS = ["11223"] * 3


def after_a_miss(players=2, **options):
    return roll(stored(players, **options), *MISS)


@pytest.mark.parametrize("by_mouse", [False, True])
async def test_space_or_the_large_button_makes_the_next_players_first_roll(by_mouse):
    after_a_miss()
    async with launched("--resume") as person:
        assert "Bo, roll! (Space)" in person.text
        await (person.click("Bo, roll!") if by_mouse else person.press(" "))
        assert (person.state.turn.player, person.state.turn.rolls) == (1, 1)


async def test_enter_only_passes_the_cup():
    after_a_miss()
    async with launched("--resume") as person:
        await person.press("enter")
        assert (person.state.turn.player, person.state.turn.rolls) == (1, 0)


async def test_every_press_starts_the_wait_again():
    after_a_miss()
    async with launched("--resume") as person:
        await person.press("x", " ", "x", " ", gap=0.65)
        assert person.state.turn.over
        assert "too quickly" in person.text
        await person.press(" ", gap=0.8)
        assert person.state.turn.player == 1


async def test_the_wait_counts_from_when_the_dice_land():
    roll(stored(), *MISS[:2])
    async with launched("--resume", animation=True) as person:
        person.load_dice("11223", "11223")
        person.clock = began = events.Event().time - 1
        await person.press(" ")
        await person.until(lambda: "No points" in person.text)
        await person.press(" ", gap=0.8)
        assert (person.state.turn.over, person.clock - began) == (True, pytest.approx(1.8))


@pytest.mark.parametrize(
    ("players", "options", "passed"),
    [(["Ada", ADMIRAL], {}, True), (2, {"real_dice": True}, False)],
)
async def test_it_rolls_only_the_apps_dice_for_a_person(players, options, passed, monkeypatch):
    monkeypatch.setattr(Preferences, "computer_step", 1000)
    after_a_miss(players, **options)
    async with launched("--resume") as person:
        await person.press(" ")
        assert person.state.turn.rolls == (0 if passed else 3)


async def test_a_play_off_is_announced_before_anyone_rolls_in_it():
    roll(score(stored(rounds=1, ties="playoff"), 0), *MISS)
    async with launched("--resume") as person:
        await person.press(" ")
        assert "Play-off! Ada and Bo are level" in person.words


async def test_space_and_enter_play_a_whole_game():
    async with launched("--rounds", "2", "--seed", "3") as person:
        await person.press("enter")
        for _ in range(30):
            await person.press("enter" if person.state.turn.choosing else " ")
        assert person.state.winners
