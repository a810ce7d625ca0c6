"""The three ways in."""

from dataclasses import replace

import pytest

from ship_tui.game import Level, Player, Rules
from ship_tui.text.game_description import what_begins
from tests.games import NAMES, score
from tests.ui.person import launched, stored

PUB = Rules(scoring="pot", ante=1, order="seated", winner_starts=True, open_end=True)


async def test_a_pub_night_for_five_is_five_names_and_three_more_keys():
    async with launched() as person:
        await person.press(*"\n".join(NAMES[:5]), "f3")
        assert "5 players play until closing time: real dice, 1 coin each a round" in person.words
        await person.press("enter", "enter")
        setup = person.game.setup
        assert (person.state.names, setup.rules, setup.real_dice) == (tuple(NAMES[:5]), PUB, True)


@pytest.mark.parametrize("size", [(80, 24), (50, 16), (40, 22)])
async def test_a_way_keeps_the_names_and_can_be_changed(size):
    async with launched(size=size) as person:
        await person.press(*"Ada\nBo\nCy")
        spot = person.find("Alone")
        await person.click(spot)
        assert person.find("Alone") == spot
        assert "Ada and Salty (mate) play 10 rounds." in person.words
        for label in "At the pub", "The app rolls", "Start":
            await person.click(label)
        setup = person.game.setup
        assert (person.state.names, setup.rules, setup.real_dice) == (
            ("Ada", "Bo", "Cy"),
            PUB,
            False,
        )


async def test_at_home_is_the_standard_game_whatever_was_played_last():
    async with launched("-p", "Ada", "-p", "Bo", "--ante", "3", "--real-dice") as person:
        await person.press("s", "n", "f2")
        assert "Ada and Bo play 10 rounds." in person.text
        await person.press("enter")
        assert (person.game.setup.rules, person.game.setup.real_dice) == (Rules(), False)


async def test_no_digit_outside_a_field_changes_the_form():
    async with launched() as person:
        await person.press(*"Ada\nBo\nCy", "f3", "escape")
        filled_in = person.app.screen.setup
        for digit in "0123456789":
            await person.press(digit)
            assert person.app.screen.setup == filled_in


@pytest.mark.parametrize(
    ("clicks", "rules"),
    [
        (["At the pub", "House rules", "Ante"], replace(PUB, ante=10)),
        (["House rules", "Ante"], Rules(scoring="pot", ante=10)),
        (["Target"], Rules(target=10)),
    ],
)
async def test_a_number_typed_after_a_click_on_its_word_goes_into_its_field(clicks, rules):
    async with launched() as person:
        await person.press(*"Ada\nBo")
        for label in clicks:
            await person.click(label)
        await person.press(*"10\n")
        assert (person.state.names, person.game.setup.rules) == (("Ada", "Bo"), rules)


async def test_alone_shows_the_lasting_score_before_and_after_the_game():
    for cargoes in (2, 9), (9, 2):
        score(stored(["Ada", Player("Tar", Level.MATE)], rounds=1), *cargoes)
    async with launched() as person:
        await person.press("f4", *"Ada")
        assert "Ada 1, Mate 1" in person.text
        await person.press("enter")
        assert person.game.setup.players == (Player("Ada"), Player("Salty", Level.MATE))
    score(stored([Player("Tar", Level.MATE), "Ada"], rounds=1, real_dice=True), 2)
    async with launched("--resume") as person:
        await person.press(*"9\n")
        assert "Ada 2, Mate 1; 2 in a row" in person.text


@pytest.mark.parametrize(
    ("flags", "keys", "players"),
    [
        (
            ["--computer", "admiral"],
            [*"Ada", "f3", "f2", "f4"],
            [("Ada", None), ("Admiral", "admiral")],
        ),
        ([], [*"Ada\nHal", "tab", "tab", "enter", "f2"], [("Ada", None), ("Hal", "deckhand")]),
        ([], [*"Ada\nSalty", "tab", "tab", "enter", "f2"], [("Ada", None), ("Salty", "deckhand")]),
        ([], [*"Ada\nBo\nCy", "f4", "f4", "f2"], [("Ada", None), ("Bo", None), ("Cy", None)]),
    ],
)
async def test_no_way_loses_a_typed_name_or_a_computers_level(flags, keys, players):
    async with launched(*flags) as person:
        await person.press(*keys)
        await person.click("Start")
        assert list(person.game.setup.players) == players


async def test_the_focus_of_a_control_that_goes_moves_to_where_enter_starts():
    async with launched() as person:
        await person.press(*"Ada\nBo\nCy")
        await person.click("Remove")
        assert person.app.focused.value == "Bo"
        await person.click((15, person.find("Play for")[1]))
        await person.press("f3", "enter")
        assert (person.state.names, person.game.setup.rules) == (("Ada", "Bo"), PUB)


@pytest.mark.parametrize("size", [(80, 24), (50, 16), (40, 22)])
async def test_the_arrows_reach_every_row_of_a_form_that_scrolls(size):
    async with launched(size=size) as person:
        await person.press(*"Ada\nBo", "escape", "up", "enter", "up", "up", "up", "right")
        assert person.app.screen.setup.rules.cargo == "either"
        # In a slim window, the number of rounds has a row of its own.
        await person.press(*["up"] * (7 + (size[0] < 50)))
        assert (person.app.focused.value, "Ada" in person.lines[person.app.focused.region.y]) == (
            "Ada",
            True,
        )


async def test_enter_in_the_last_name_of_a_full_table_starts_the_game():
    async with launched() as person:
        await person.paste("\n".join(NAMES))
        await person.press("enter")
        assert len(person.state.names) == 32


@pytest.mark.parametrize("size", [(80, 24), (50, 16), (40, 22)])
async def test_the_sentence_is_whole_however_many_rules_there_are(size):
    flags = "--ante 100 --winner-starts --cargo either --ties playoff --order clockwise --real-dice"
    async with launched(*flags.split(), "--open-end", "--lang", "nb", size=size) as person:
        assert any(text in person.words for text in what_begins(person.app.screen.setup))
