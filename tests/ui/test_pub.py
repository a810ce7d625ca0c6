"""The pub game, and keeping score with real dice."""

import pytest

from ship_tui.game import Rules
from ship_tui.storage import settings
from tests.games import NAMES, setup_of
from tests.ui.person import launched, stored

THREE = ["-p", "Ada", "-p", "Bo", "-p", "Cy"]
PUB = ["--order", "seated", "--real-dice", "--rounds", "1"]


@pytest.mark.parametrize("size", [(80, 24), (50, 16)])
@pytest.mark.parametrize("by_keys", [True, False])
async def test_the_worked_game_by_scores_alone(size, by_keys):
    async with launched(*THREE, *PUB, "--ante", "2", size=size) as person:

        async def enter(*scores):
            for score in scores:
                await (person.press(*f"{score}\n") if by_keys else person.click(str(score)))

        await enter(10, 10, 0)
        assert "A tie on 10! All pay again." in person.text
        assert "Lowest: Cy, with 0." in person.text
        await enter(0)
        assert "A tie on 10!" not in person.text
        await enter(7, 5)
        assert "Cy takes 12 coins with 7!" in person.words
        assert "Ada pays Cy 4 · Bo pays Cy 4" in person.words
        assert any("Cy" in line and "+8" in line for line in person.lines)
        await person.press("v")
        assert (person.screen, "Review" in person.text) == ("Scoreboard", False)


async def test_a_round_of_eight_takes_at_most_24_keys_and_loses_none():
    flags = [flag for name in NAMES[:8] for flag in ("-p", name)]
    async with launched(*flags, *PUB, "--scoring", "pot", animation=True) as person:
        await person.press(*"11\n11\n10\n10\n12\n11\n10\n10\n", gap=0.001)
        assert person.state.scores == tuple((n,) for n in (11, 11, 10, 10, 12, 11, 10, 10))


@pytest.mark.parametrize("typed", ["1", "13", "65", "112", "100"])
async def test_an_impossible_score_says_what_can_be_scored(typed):
    game = stored(real_dice=True)
    async with launched("--resume") as person:
        await person.press(*typed, "enter")
        assert "A turn scores 0, or 2 to 12" in person.text
        assert person.state == game.state
        await person.press("7")
        assert "Enter scores 7 for Ada" in person.text
        await person.press("enter", *"65466\n\n")
        assert person.state.totals == (7, 12)
        await person.press("u", "u", "u")
        assert person.state == game.state


async def test_the_buttons_switch_on_one_spot_and_a_double_click_scores_once():
    stored(real_dice=True)
    async with launched("--resume") as person:
        await person.click("Score")
        await person.click("9", gap=0.3, times=2)
        assert person.state.totals == (9, 0)
        assert "ashore" not in person.text
        await person.click("0")
        assert any("Bo" in line and "ashore" in line for line in person.lines[:17])


@pytest.mark.parametrize(
    ("clicks", "rules"),
    [
        ([], {"ante": 1}),
        (["House's coin", "Winner starts"], {"winner_starts": True}),
        (["Target"], {"target": 5}),
        (["Target", "Ante"], {"ante": 1}),
        (["Open end"], {"ante": 1, "open_end": True}),
    ],
)
async def test_the_stake_is_offered_with_the_pub_game_and_is_never_invalid(clicks, rules):
    async with launched() as person:
        await person.click("House rules")
        assert "Winner starts" not in person.text
        spot = person.find("Ante")
        await person.click(spot)
        assert "● Ante" in person.lines[spot[1]]
        for label in clicks:
            await person.click(label)
        assert person.lines[person.find("The pot")[1]].count("●") == 1
        await person.click("Start")
        assert person.game.setup.rules == Rules(scoring="pot", last_pot="played", **rules)


@pytest.mark.parametrize("flags", [[], ["--scoring", "pot"]])
async def test_the_flag_alone_and_an_older_setup_keep_the_houses_coin(logbook, flags):
    if not flags:
        settings.remember_setup(logbook.database, setup_of(scoring="pot"))
    async with launched(*flags) as person:
        await person.press("enter")
        assert person.game.setup.rules == Rules(scoring="pot", last_pot="played")


async def test_a_rounds_result_stays_as_it_was_when_someone_leaves():
    async with launched(*THREE, *PUB, "--ante", "2") as person:
        await person.press(*"10\n10\n3\n", "t", "down", "l")
        await person.say_yes()
        assert "Cy has left" in person.text
        assert "Lowest: Cy, with 3." in person.text


async def test_the_last_pot_is_shown_before_a_play_off():
    async with launched(*THREE[:4], *PUB[:-1], "2", "--ante", "1", "--ties", "playoff") as person:
        await person.press(*"7\n8\n2\n9\n")
        assert "Play-off" in person.text
        assert "Ada takes 2 coins with 9!" in person.text
