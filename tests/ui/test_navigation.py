"""Whichever way a screen is reached, it is the one that was asked for."""

import pytest
from textual.screen import Screen
from textual.widgets import Input

from tests.games import roll, score
from tests.ui.person import launched, stored


async def test_a_game_ends_well_while_a_notice_shows():
    roll(score(stored(rounds=1, order="seated", real_dice=True), 7), "11122")
    async with launched() as person:
        await person.click("Add player")
        await person.click("Continue")
        assert "The form was for a new game" in person.words
        await person.press(*"11122\n11122\n\n")
        assert "Ada wins" in person.text


async def test_another_game_is_continued_after_a_rename_from_the_final_scoreboard():
    stored(["Cy", "Di"])
    roll(score(stored(rounds=1), 9), "65411")
    async with launched("--resume") as person:
        await person.press("enter", "l", "right", "enter", "r", *"Ann\n", "tab", "enter")
        await person.press("left", "down", "enter")
        assert "Cy's turn" in person.text


async def test_another_game_is_played_again_after_deleting_the_one_just_ended(logbook):
    score(stored(["Cy", "Di"], rounds=1), 7, 9)
    roll(score(stored(rounds=1), 9), "65411")
    async with launched("--resume") as person:
        await person.press("enter", "l", "d", "tab", "enter", "enter", "r")
        assert "Cy to roll" in person.text
        assert len(logbook.entries()) == 2


@pytest.mark.parametrize("key", "qQй")
async def test_a_window_that_is_too_small_quits_on_any_q(key):
    async with launched("-p", "Ada", "-p", "Bo", size=(30, 10)) as person:
        await person.press(key)
        assert person.app.return_code == 0


async def test_keys_reach_a_plain_screen():
    class Plain(Screen):
        def compose(self):
            yield Input()

    async with launched() as person:
        person.app.push_screen(Plain())
        await person.press(*"Ahoy")
        assert "Ahoy" in person.text
