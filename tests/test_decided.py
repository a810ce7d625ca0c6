"""A game that nobody can turn says so."""

import random
import re

import pytest

from ship_tui.game import LastRound
from tests.games import begun, play_out, roll, score, typed
from tests.storage.helpers import latest
from tests.ui.person import launched, stored

PLAIN = "-p Ada -p Bo --order seated --real-dice --rounds 3"


@pytest.mark.parametrize(
    ("entries", "rules", "winner"),
    [
        ([12, 0, 12], {"rounds": 3}, None),
        ([12, 0, 12, 0], {"rounds": 3}, 0),
        ([12, 0, 0, 0], {"rounds": 3}, None),
        ([11, 0, 2, 0], {"rounds": 3}, 0),
        ([0, 9, 0, 9, 5], {"rounds": 3}, 1),
        ([12, 0, 12, 0], {"open_end": True}, None),
        ([12, 0, 12, 0, LastRound()], {"open_end": True}, 0),
        ([12, 0, 12, 0], {"target": 50}, None),
        ([12, 0, 12], {"target": 20, "finish_round": True}, 0),
        ([12, 0, 0, 12, 12, 0], {"rounds": 4, "scoring": "pot"}, None),
    ],
)
def test_the_leader_is_sure_only_if_twelves_cannot_catch_them(entries, rules, winner):
    assert typed(*entries, players=2, **rules).state.sure_winner == winner


@pytest.mark.parametrize("seed", range(20))
def test_a_sure_winner_always_wins(seed):
    rng = random.Random(seed)
    game = play_out(begun(rng.choice((2, 3)), rounds=8, leader_rolls=seed % 2), rng)
    assert {(state.sure_winner,) for state in game.states} <= {(None,), game.state.winners}


def test_the_lines_say_it_once_and_play_on(play):
    text = play(PLAIN, "12|0|12|0|5|3")
    assert text.count("Ada cannot be caught.") == 1
    assert latest().state.totals == (29, 3)


async def test_the_screen_says_it_once_and_drops_the_drama():
    score(stored(rounds=3), 12, 0, 12, 0)
    async with launched("--resume") as person:
        assert "Ada cannot be caught." in person.text
        person.load_dice("65411", "65422")
        for key in " ", "enter", " ":
            assert not re.search("Last round!|★|behind|In the lead|lose", person.text)
            await person.press(key)
            assert "caught" not in person.text
        assert not re.search("★|behind|lose", person.text)


@pytest.mark.parametrize("real_dice", [False, True])
@pytest.mark.parametrize("by_mouse", [False, True])
async def test_the_result_is_offered_and_can_be_taken_back(real_dice, by_mouse):
    roll(score(stored(rounds=3, real_dice=real_dice), 12, 0, 12), *["11223"] * 3)
    async with launched("--resume") as person:
        await (
            person.click("Result" if real_dice else "See the result")
            if by_mouse
            else person.press("e")
        )
        assert "Ada wins with 24 points" in person.words
        await person.press("u")
        assert (person.screen, person.state.round) == ("Turn", 3)


async def test_an_open_game_offers_no_result():
    score(stored(rounds=3), 12, 0)
    async with launched("--resume") as person:
        await person.press("e")
        assert (person.screen, "result" in person.text) == ("Turn", False)
