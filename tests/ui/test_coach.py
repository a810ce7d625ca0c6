"""Chances, hints, computer players and the review."""

import re

import pytest

from ship_tui.game import Level, Phase, Player
from ship_tui.ui.models.preferences import Preferences
from tests.games import roll, score
from tests.ui.person import launched, stored

MATE = Player("Mate", Level.MATE)


@pytest.fixture
def pace(monkeypatch):
    return lambda seconds: monkeypatch.setattr(Preferences, "computer_step", seconds)


def shares(person):
    return [int(share) for line in person.lines[2:9] for share in re.findall(r"(\d+)%", line[56:])]


async def test_chances_move_with_a_roll_and_a_setting_hides_them():
    stored(3)
    async with launched("--resume") as person:
        person.load_dice("65466")
        before = shares(person)
        assert "54% chance to sail" in person.text
        assert "rough chance" in person.text
        await person.press(" ")
        assert sum(before) == sum(shares(person)) == 100
        assert shares(person)[0] > before[0]
        await person.press("o")
        await person.click("Hide")
        await person.press("escape")
        assert "%" not in person.text
        await person.press("h")
        assert "Stand on 12:" in person.text


async def test_advice_comes_only_when_asked_with_its_reason():
    roll(score(stored(rounds=1), 10), "61111", "5445")
    async with launched("--resume") as person:
        assert "Re-roll:" not in person.words
        await person.press("h")
        assert "Re-roll: 9 is not enough." in person.text
        assert "Win chance: Stand (0.0%) Re-roll (12.5%)" in person.words


async def test_a_hint_comes_after_a_move_is_taken_back_at_once():
    roll(stored(real_dice=True), "65412")
    async with launched("--resume") as person:
        await person.press("enter", "u", gap=0.001)
        await person.press("h")
        assert "Re-roll:" in person.text


async def test_even_points_are_not_given_as_the_reason():
    roll(stored(rounds=50), "61111", "5434")
    async with launched("--resume") as person:
        await person.press("h")
        assert "Stand on 7: rolling again is no better on average." in person.text


async def test_computers_play_a_whole_game_by_themselves(pace):
    pace(0.001)
    flags = [
        "--computer",
        "deckhand",
        "--computer",
        "admiral",
        "--rounds",
        "2",
        "--cargo",
        "either",
    ]
    async with launched(*flags) as person:
        await person.until(lambda: person.state.roll_off.settled)
        await person.press("enter")
        await person.until(lambda: person.state.phase is Phase.OVER)
        assert "Rematch" in person.text


@pytest.mark.parametrize("key", [" ", "enter"])
async def test_a_computer_says_its_choice_and_a_held_key_skips_only_its_turn(pace, key):
    pace(600)
    roll(stored([MATE, "Bo"]), "65411")
    async with launched("--resume") as person:
        assert "Mate re-rolls the cargo" in person.text
        person.load_dice("66")
        await person.press(*[key] * 50, gap=0.03)
        assert person.state.totals == (12, 0)
        assert (person.state.turn.player, person.state.turn.rolls) == (1, 0)
        assert "Mate stood on 12" in person.text


async def test_a_computer_waits_while_another_screen_is_open(pace):
    pace(600)
    stored([MATE, "Bo"])
    async with launched("--resume") as person:
        await person.press("s")
        pace(0.001)
        await person.press("x")
        await person.outwait(0.01)
        assert not person.state.turn.rolls
        await person.press("escape")
        await person.until(lambda: person.state.turn.player == 1)


async def test_the_review_opens_from_the_scoreboard_and_the_logbook():
    roll(score(stored(rounds=1), 10), "61111", "5445")
    async with launched("--resume") as person:
        await person.press("enter", "v")
        review = person.text
        assert "Bo stood on 9. Re-rolling was better (12.5% against 0.0%)" in person.words
        assert "Ada rolled 6 5 4 5 5" in review
        await person.press("escape", "n", "ctrl+l", "v")
        assert person.text == review
