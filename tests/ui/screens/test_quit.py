"""Quitting asks first while a game is not being saved."""

from contextlib import contextmanager

import pytest

from ship_tui.storage.errors import NoHome
from ship_tui.storage.saved_game import SavedGame
from tests.ui.person import launched, stored

QUESTION = "Quit without saving?"
QUIT_COMMANDS = pytest.mark.parametrize("command", ["q", "ctrl+c", "ctrl+q", "Quit"])


@contextmanager
def saving_fails():
    def fail(*_):
        raise NoHome

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(SavedGame, "save", fail)
        yield


async def quit_by(person, command):
    await (person.click if command == "Quit" else person.press)(command)


def has_quit(person):
    return person.app.return_code == 0


@pytest.mark.sweep
@QUIT_COMMANDS
async def test_it_saves_and_does_not_ask_if_the_cause_has_gone(logbook, command):
    stored()
    async with launched("--resume") as person:
        with saving_fails():
            await person.press(" ")
        shown = person.state
        await quit_by(person, command)
        assert has_quit(person)
        assert logbook.open(logbook.entries()[0].id)[0].state == shown


@pytest.mark.sweep
@QUIT_COMMANDS
async def test_it_asks_once_and_quits_only_on_a_yes(command):
    stored()
    with saving_fails():
        async with launched("--resume") as person:
            await person.press(" ")
            for _ in range(2):
                await quit_by(person, command)
                assert QUESTION in person.text
            assert "1 game could not be saved: there is no home folder" in person.words
            await person.press("enter")
            await person.outwait(0.3)
            assert (person.screen, has_quit(person)) == ("Turn", False)
            await quit_by(person, command)
            await person.press("tab", "enter")
            assert has_quit(person)
    assert "1 game could not be saved" in person.parting_words[0]


async def test_it_asks_about_an_earlier_game_and_quitting_again_tries_again(logbook):
    stored()
    async with launched("--resume") as person:
        with saving_fails():
            await person.press(" ")
            shown = person.state
            await person.press("s", "n")
            assert person.screen == "Setup"
            await person.press("ctrl+c")
            assert QUESTION in person.text
        await person.press("q")
        assert has_quit(person)
        assert logbook.open(logbook.entries()[0].id)[0].state == shown
