"""A computer player moves by itself, and waits when it should."""

import threading

import pytest

from ship_tui.analysis import forecast
from ship_tui.game import Level, Phase, Player, Stand
from ship_tui.ui.models.context import Preferences
from tests.games import ADMIRAL, roll
from tests.ui.person import launched, stored

MATE = Player("Mate", Level.MATE)


@pytest.fixture
def pace(monkeypatch):
    return lambda seconds: monkeypatch.setattr(Preferences, "computer_step", seconds)


async def test_a_computer_takes_a_seat_and_waits_after_an_undo(monkeypatch):
    monkeypatch.setattr(Preferences, "computer_step", 600)
    stored()
    async with launched("--resume") as person:
        await person.press("t", "c", "enter")
        assert person.state.setup.players[0] == Player("Ada", Level.MATE)
        person.load_dice("65466")
        await person.press(*"trAl\n")
        monkeypatch.setattr(Preferences, "computer_step", 0.001)
        await person.press("u")
        await person.outwait(0.01)
        assert "let the computer play on" in person.text
        assert not person.state.turn.rolls
        await person.press("x")
        await person.until(lambda: person.state.turn.player == 1)


async def test_a_computer_waits_while_a_change_can_be_taken_back(monkeypatch):
    monkeypatch.setattr(Preferences, "computer_step", 0.001)
    stored(["Ada", Player("Mate", Level.MATE), "Cy"])
    async with launched("--resume") as person:
        await person.press("t", "l")
        await person.say_yes()
        await person.outwait(0.01)
        assert "let the computer play on" in person.text
        await person.press("u")
        assert "Ada's turn" in person.text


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
        assert person.screen == "Scoreboard"
        assert not person.state.turn.rolls
        await person.press("escape")
        await person.until(lambda: person.state.turn.player == 1)


async def test_someone_rolls_for_a_computer_but_does_not_choose_for_it():
    stored([Player("Mate", Level.MATE), "Bo"], real_dice=True, cargo="either")
    async with launched("--resume") as person:
        await person.press(*"65461", "enter")
        assert "Mate holds the 6" in person.text
        assert "Roll 1 die for it" in person.text
        assert "Stand on" not in person.text
        await person.press("enter", *"11", "enter", "escape")
        assert person.state.turn.cargo == (6, 1)
        await person.press("6", "enter", "2", "enter")
        assert "! Mate stands on 12" in person.text
        await person.press("escape", "enter")
        assert person.state.totals == (12, 0)


@pytest.mark.parametrize(("real_dice", "keys"), [(False, " "), (True, "\n")])
async def test_an_admiral_never_thinks_on_the_event_loop(monkeypatch, real_dice, keys):
    game = roll(stored([ADMIRAL, "Bo"], real_dice=real_dice), "65466")
    threads, solve = set(), forecast._forecast

    def watched(position):
        threads.add(threading.current_thread())
        return solve(position)

    monkeypatch.setattr(forecast, "_forecast", watched)
    async with launched("--resume") as person:
        await person.press(keys)
        assert person.game.moves == [*game.moves, Stand()]
    assert threads
    assert threading.main_thread() not in threads
