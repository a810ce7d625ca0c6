"""Continuing, the logbook, settings, and what is said when storage fails."""

import pytest

from ship_tui.game import Stand
from tests.games import roll, score
from tests.storage.test_faults import execute, full_disk
from tests.ui.person import launched, stored


async def test_continue_returns_to_the_same_dice_in_one_step():
    async with launched("-p", "Ada", "-p", "Bo") as person:
        await person.press("a", "enter", " ")
        before = person.text
    async with launched() as person:
        await person.click("Continue")
        assert person.text == before


async def test_resume_with_nothing_to_resume_says_so():
    async with launched("--resume") as person:
        assert person.screen == "Setup"
        assert "no unfinished game" in person.text


async def test_the_logbook_opens_continues_and_deletes_after_asking(logbook):
    unfinished = roll(stored(["Cy", "Di"]), "61111")
    score(stored(rounds=1), 7, 9)
    async with launched() as person:
        await person.press("l", "enter")
        assert "Bo wins" in person.text
        await person.press("escape", "d", "enter")
        assert len(logbook.entries()) == 2
        await person.click("Delete")
        await person.click("Yes, delete")
        assert [entry.finished for entry in logbook.entries()] == [False]
        assert "Bo" not in person.text
        await person.press("enter")
        assert (person.screen, person.state) == ("Turn", unfinished.state)


async def test_keys_wait_for_the_screen_that_they_are_meant_for(logbook):
    stored()
    async with launched() as person:
        await person.press("l", "d", "tab", "enter", "escape", "o", "down", "right", gap=0.001)
        assert not logbook.entries()
        assert person.app.service.settings.theme == "light"


async def test_a_full_disk_is_announced_until_a_move_is_saved(logbook):
    stored()
    async with launched("--resume") as person:
        person.load_dice("11111", "22222")
        with full_disk():
            await person.press(" ")
        assert "not being saved: the disk is full" in person.text
        assert "Rolled 1 1 1 1 1" in person.text
        await person.press(" ")
        assert "not being saved" not in person.text
        assert logbook.open(logbook.entries()[0].id)[0].state == person.state


@pytest.mark.parametrize("keys", [[], ["s", "n"]], ids=["quit", "new game"])
async def test_leaving_tries_once_more_to_save(logbook, keys):
    stored()
    async with launched("--resume") as person:
        with full_disk():
            await person.press(" ")
        shown = person.state
        await person.press(*keys)
    assert logbook.open(logbook.entries()[0].id)[0].state == shown


@pytest.mark.parametrize("flags", [[], ["-p", "Ada", "-p", "Bo"]])
async def test_the_player_is_told_where_a_damaged_file_went(logbook, flags):
    logbook.database.path.parent.mkdir(parents=True)
    logbook.database.path.write_text("junk " * 99)
    async with launched(*flags) as person:
        (aside,) = logbook.database.path.parent.glob("*damaged*.db")
        assert str(aside) in "".join(person.text.split())
    assert str(aside) in person.parting_words[0]


async def test_newer_data_gets_a_message_and_the_game_still_plays(logbook):
    stored()
    execute(logbook, "PRAGMA user_version = 9")
    async with launched() as person:
        assert "newer version" in person.words
        await person.press("l", "escape", "enter", "a", "enter", " ")
        assert "not being saved: the data is from a newer version" in person.words


async def test_a_damaged_game_is_listed_and_can_only_be_deleted(logbook):
    stored()
    execute(logbook, "UPDATE games SET moves = 'x', summary = ''")
    async with launched() as person:
        await person.press("ctrl+l", "enter")
        assert "Damaged" in person.text
        assert "cannot be opened" in person.text
        await person.press("d", "tab", "enter")
        assert "No games yet" in person.text


async def test_the_app_that_is_behind_is_told_and_catches_up():
    elsewhere = roll(stored(), "65466")
    async with launched("--resume") as person:
        elsewhere.play(Stand())
        await person.press("r")
        assert "went on in another window" in person.text
        assert person.state == elsewhere.state


async def test_language_and_theme_switch_at_once_and_are_remembered():
    stored()
    async with launched("--resume") as person:
        dark = person.strips[-2]
        await person.press("o")
        await person.click("Light")
        await person.click("Norsk")
        await person.press("escape")
        assert "Ada sin tur" in person.text
        assert "Avslutt" in person.lines[-1]
        assert person.strips[-2] != dark
        switched = person.strips
    async with launched("--resume") as person:
        assert person.strips == switched
    async with launched("--resume", "--lang", "en") as person:
        assert "Ada's turn" in person.text
