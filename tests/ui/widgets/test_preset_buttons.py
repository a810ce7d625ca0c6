"""The three presets fill in the setup form."""

import pytest

from ship_tui.game import Level, Player, Rules
from tests.games import NAMES, PUB_PRESET, score
from tests.ui.person import launched, stored


async def test_a_pub_night_for_five_is_five_names_and_three_more_keys():
    async with launched() as person:
        await person.press(*"\n".join(NAMES[:5]), "f3")
        assert "5 players play until closing time: real dice, 1 coin each a round" in person.words
        await person.press("enter", "enter")
        setup = person.game.setup
        assert (person.state.names, setup.rules, setup.real_dice) == (
            tuple(NAMES[:5]),
            PUB_PRESET,
            True,
        )


@pytest.mark.sweep
@pytest.mark.parametrize("size", [(80, 24), (50, 16), (40, 22)])
async def test_a_preset_keeps_the_names_and_can_be_changed(size):
    async with launched(size=size) as person:
        await person.press(*"Ada\nBo\nCy")
        spot = person.find("Alone")
        await person.click(spot)
        assert person.find("Alone") == spot
        assert "Ada and Mate play 10 rounds." in person.words
        for label in "At the pub", "House rules", "The app rolls", "Start":
            await person.click(label)
        setup = person.game.setup
        assert (person.state.names, setup.rules, setup.real_dice) == (
            ("Ada", "Bo", "Cy"),
            PUB_PRESET,
            False,
        )


async def test_at_home_is_the_standard_game_whatever_was_played_last():
    async with launched("-p", "Ada", "-p", "Bo", "--ante", "3", "--real-dice") as person:
        await person.press("s", "n", "f2")
        assert "Ada and Bo play 10 rounds." in person.text
        await person.press("enter")
        assert (person.game.setup.rules, person.game.setup.real_dice) == (Rules(), False)


async def test_alone_shows_the_lasting_score_before_and_after_the_game():
    for cargoes in (2, 9), (9, 2):
        score(stored(["Ada", Player("Tar", Level.MATE)], rounds=1), *cargoes)
    async with launched() as person:
        await person.press("f4", *"Ada")
        assert "Wins in all: Ada 1, Mate 1." in person.words
        await person.press("enter")
        assert person.game.setup.players == (Player("Ada"), Player("Mate", Level.MATE))
    score(stored([Player("Tar", Level.MATE), "Ada"], rounds=1, real_dice=True), 2)
    async with launched("--resume") as person:
        await person.press(*"9\n")
        assert "Wins in all: Ada 2, Tar 1. Ada has won 2 in a row!" in person.words


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("flags", "keys", "players"),
    [
        (
            ["--computer", "admiral"],
            [*"Ada", "f3", "f2", "f4"],
            [("Ada", None), ("Admiral", "admiral")],
        ),
        ([], [*"Ada\nHal", "tab", "enter", "f2"], [("Ada", None), ("Hal", "deckhand")]),
        ([], [*"Ada\nSalty", "tab", "enter", "f2"], [("Ada", None), ("Salty", "deckhand")]),
        ([], [*"Ada\nBo\nCy", "f4", "f4", "f2"], [("Ada", None), ("Bo", None), ("Cy", None)]),
    ],
)
async def test_no_preset_loses_a_typed_name_or_a_computers_level(flags, keys, players):
    async with launched(*flags) as person:
        await person.press(*keys)
        await person.click("Start")
        assert list(person.game.setup.players) == players
