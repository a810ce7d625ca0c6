"""A dialog corrects an earlier score."""

import pytest

from ship_tui.game import Declare, Later
from ship_tui.stats.players import careers
from tests.games import score
from tests.storage.helpers import full_disk
from tests.ui.helpers import SIZES, by_scores, other_window
from tests.ui.person import launched, stored

THREE_WITH_REAL_DICE = ["-p", "Ada", "-p", "Bo", "-p", "Cy", "--order", "seated", "--real-dice"]


@pytest.mark.sweep
@pytest.mark.parametrize("size", SIZES)
async def test_the_worked_correction_by_keys(size):
    async with launched(*THREE_WITH_REAL_DICE, "--ante", "2", "--rounds", "3", size=size) as person:
        await person.press(*"9\nw")
        assert "Bo plays last in this round." in person.words
        await person.press(*"11\n5\n7\nc")
        assert "What should Bo's 7 in round 2 be?" in person.words
        await person.press("left", "up", *"12\n")
        assert "Ada's 9 in round 1 is now 12." in person.words
        assert "Pot 1, of 6 coins, goes to Ada and not Cy." in person.words
        assert (person.state.totals, person.state.pot) == ((2, -4, -4), 6)
        assert other_window().game.state == person.state


async def test_later_a_correction_undo_and_redo_by_mouse():
    async with launched(*THREE_WITH_REAL_DICE) as person:
        await person.press(*"9\n")
        for label in "Later", "Undo", "Redo", "Correct", "12":
            await person.click(label)
        assert person.game.moves[1:] == [Declare(12), Later()]
        await person.click((10, 10))
        assert "What should Ada's 12 in round 1 be?" in person.words


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("13", "A turn scores 0, or 2 to 12."),
        ("-7", "A turn scores 0, or 2 to 12."),
        ("", "A turn scores 0, or 2 to 12."),
        (["down", "7"], "There is no score there to correct."),
        (["left", "0"], "have ended before Bo's turn in round 2. First take back 1 entry, with u."),
    ],
)
async def test_a_refused_correction_says_why_and_changes_nothing(keys, words):
    game = by_scores(11, 11, 5, 7, scoring="pot", ante=2, rounds=1)
    async with launched("--resume") as person:
        await person.press("c", *keys, "enter")
        assert (person.screen, words in person.words) == ("Correct", True), person.text
        assert person.game.moves == other_window().game.moves == game.moves


async def test_with_the_apps_dice_c_says_why_not():
    score(stored(), 7)
    async with launched("--resume") as person:
        assert "Correct" not in person.text
        await person.press("c")
        assert "never corrected" in person.words


async def test_a_click_on_the_scoreboard_corrects_a_finished_game_from_the_logbook(logbook):
    by_scores(9, 5, 11, rounds=1)
    async with launched() as person:
        await person.press("f6", "enter")
        y = person.find("● Bo")[1]
        await person.click((person.lines[y].rindex("5"), y))
        await person.press(*"12\n")
        assert "Bo wins" in person.text
        assert "Bo's 5 in round 1 is now 12." in person.text
        await person.press("escape")
        assert "★ Bo (12)" in person.text
    best = careers(logbook.entries())[0]
    assert (best.name, best.wins, best.twelves) == ("Bo", 1, 1)


async def test_a_correction_ends_the_game_and_opens_it_again():
    async with launched(*THREE_WITH_REAL_DICE, "--target", "10") as person:
        await person.press(*"9\nc10\n")
        assert "Ada wins" in person.text
        assert "Ada's 9 in round 1 is now 10." in person.text
        await person.press(*"c0\n")
        assert (person.screen, "is now 0" in person.text) == ("Turn", True)


async def test_a_correction_from_the_logbook_that_cannot_be_saved_is_held():
    by_scores(9, 5, 11, rounds=1)
    async with launched() as person:
        await person.press("f6", "enter")
        with full_disk():
            await person.press(*"c2\n")
            assert "not being saved" in person.words
    assert other_window().game.state.totals == (9, 5, 2)


async def test_a_refusal_is_whole_after_a_dialog_has_been_open():
    by_scores(9)
    async with launched("--resume") as person:
        await person.press("t", "r", "escape", "t", "c", *"13\n")
        assert "A turn scores 0, or 2 to 12." in person.text
