"""The setup form remembers the last players and rules."""

import pytest

from ship_tui.application.options import Options
from ship_tui.application.service import GameService
from ship_tui.game import Level, Player, Rules, Setup
from ship_tui.storage import settings
from tests.games import setup_of
from tests.ui.helpers import seated_names
from tests.ui.person import launched


async def test_blank_names_follow_a_change_of_language():
    async with launched() as person:
        await person.press("ctrl+o")
        await person.click("Norsk")
        await person.press("escape")
        assert "Spiller 2" in person.text
        await person.press("enter")
        assert seated_names(person) == ["Spiller 1", "Spiller 2"]


async def test_the_last_players_and_rules_are_remembered_under_any_flags():
    async with launched("-p", "Ada", "-p", "Bo", "--target", "30", "--cargo", "none"):
        pass
    async with launched("--ties", "playoff") as person:
        await person.press("enter")
        assert seated_names(person) == ["Ada", "Bo"]
        assert person.game.setup.rules == Rules(target=30, cargo="none", ties="playoff")
    async with launched("--rounds", "3", "--computer", "deckhand") as person:
        await person.press("enter")
        assert seated_names(person) == ["Ada", "Deckhand"]
        assert person.game.setup.rules.rounds == 3


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("flags", "ante"),
    [
        ("--winner-starts", 3),
        ("--winner-starts --ante 2", 2),
        ("--winner-starts --scoring pot", 0),
        ("--open-end", 3),
    ],
)
async def test_a_remembered_ante_stays_unless_a_flag_says_otherwise(flags, ante):
    async with launched("-p", "Ada", "-p", "Bo", "--ante", "3"):
        pass
    async with launched(*flags.split()) as person:
        await person.press("enter")
        rules = person.game.setup.rules
        assert (rules.ante, rules.winner_starts) == (ante, "--winner-starts" in flags)


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["Marina", "Mate", "Admiral 2", ""])
async def test_a_name_comes_back_as_it_was_after_every_kind_of_player(name):
    async with launched() as person:
        await person.press("tab", "tab", *name)
        await person.click("Person", times=4)
        await person.click("Start")
        assert person.game.setup.players[1] == Player(name or "Player 2")


@pytest.mark.parametrize(("name", "kept"), [("Marina", "Marina"), ("Admiral", "Player 2")])
async def test_a_remembered_computer_loses_only_the_name_that_the_form_gives(logbook, name, kept):
    GameService(logbook, Options()).start(Setup((Player("Ada"), Player(name, Level.ADMIRAL))))
    async with launched() as person:
        await person.click("Admiral: plays")
        await person.click("Start")
        assert person.game.setup.players[1] == Player(kept)


@pytest.mark.parametrize("flags", [[], ["--scoring", "pot"]])
async def test_the_flag_alone_and_an_older_setup_keep_the_houses_coin(logbook, flags):
    if not flags:
        settings.remember_setup(logbook.database, setup_of(scoring="pot"))
    async with launched(*flags) as person:
        await person.press("enter")
        assert person.game.setup.rules == Rules(scoring="pot", last_pot="played")
