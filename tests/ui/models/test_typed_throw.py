"""The faces of real dice are typed, pasted or clicked."""

import random

import pytest

from ship_tui.game import Game, Hold, Keep, Phase, Reroll, Roll
from tests.games import random_move, roll, setup_of
from tests.ui.person import launched, stored


@pytest.mark.sweep
@pytest.mark.parametrize("typed", ["65433", "6 5 4 3 3", "6,5,4,3,3", "6-5-4-3-3"])
async def test_a_throw_is_the_same_however_it_is_typed_or_pasted(typed):
    stored(real_dice=True)
    async with launched("--resume") as person:
        await person.press(*typed, "enter")
        assert person.state.turn.dice == (6, 5, 4, 3, 3)
        await person.press("enter", gap=0.01)
        await person.paste(typed + "\n")
        await person.press("enter", "enter", gap=0.01)
        assert person.state.totals == (6, 6)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("throws", "typed", "message"),
    [
        ("", "65473", "A die shows 1 to 6"),
        ("", "654330", "A die shows 1 to 6"),
        ("", "654", "That is 3 dice. Type 5 faces"),
        ("", "654333", "That is 6 dice. Type 5 faces"),
        ("65411", "7", "A die shows 1 to 6"),
        ("65411", "3", "That is 1 die. Type 2 faces"),
    ],
)
async def test_a_wrong_entry_changes_nothing_and_can_be_typed_again(throws, typed, message):
    game = roll(stored(real_dice=True), *throws.split())
    async with launched("--resume") as person:
        await person.press(*typed, "enter", "enter")
        assert message in person.text
        assert person.state == game.state
        await person.press(*("26" if throws else "65426"), "enter")
        assert person.state.turn.cargo == (2, 6)


async def test_an_entry_can_be_finished_corrected_or_cleared():
    stored(real_dice=True)
    async with launched("--resume") as person:
        await person.press(*"11", "escape", *"657", "backspace", "4", "enter", *"12", "enter")
        assert person.state.turn.dice == (6, 5, 4, 1, 2)


async def test_the_face_buttons_play_by_mouse():
    stored(real_dice=True)
    async with launched("--resume") as person:
        for label in *"65421", "←", "2", "OK", "Stand on 4":
            await person.click(label)
        assert person.state.totals == (4, 0)
        await person.click("Undo")
        assert person.state.totals == (0, 0)


@pytest.mark.parametrize(("keys", "cargo"), [([], (5, 6)), (["left"], (6, 2))])
async def test_one_face_replaces_the_lower_die_unless_the_other_is_picked(keys, cargo):
    roll(stored(real_dice=True, cargo="either"), "65452")
    async with launched("--resume") as person:
        await person.press(*keys, "6", "enter")
        assert person.state.turn.cargo == cargo


@pytest.mark.parametrize(("language", "words"), [("en", "two new faces"), ("nb", "to nye tall")])
async def test_the_smallest_window_still_says_how_to_reroll(language, words):
    roll(stored(real_dice=True, cargo="either"), "65426")
    async with launched("--resume", "--lang", language, size=(50, 16)) as person:
        assert words in person.words


@pytest.mark.slow
async def test_a_whole_game_in_one_burst_and_all_the_way_back():
    rng, game, keys = random.Random(3), Game(setup_of(3, real_dice=True, rounds=3)), []
    while game.state.phase is not Phase.OVER:
        if not isinstance(move := random_move(game.state, rng), Hold | Keep):
            game.play(move)
            keys += [*map(str, move.faces if isinstance(move, Roll | Reroll) else ()), "enter"]
    flags = ["-p", "Ada", "-p", "Bo", "-p", "Cy", "--rounds", "3", "--real-dice"]
    async with launched(*flags, animation=True) as person:
        await person.press(*keys, gap=0.001)
        assert (person.screen, person.state) == ("Scoreboard", game.state)
        for state in reversed(game.states[-4:-1]):
            await person.press("u")
            assert (person.screen, person.state) == ("Turn", state)
        await person.press(*"u" * len(game.moves), gap=0.15)
        assert (person.screen, person.game.moves) == ("RollOff", [])
        assert "nothing to take back" in person.text


@pytest.mark.sweep
@pytest.mark.parametrize("typed", ["-7", "1 2", "05", "00", "1x2", "1\n2"])
async def test_what_is_no_plain_score_is_refused(typed):
    game = stored(real_dice=True)
    async with launched("--resume") as person:
        await (person.paste(typed) if "\n" in typed else person.press(*typed))
        await person.press("enter")
        assert "A score is one number" in person.text
        assert person.state == game.state
        await person.press("7", "enter")
        assert person.state.totals == (7, 0)
