"""The logbook lists, opens and deletes games."""

import re

import pytest

from ship_tui.game import Declare
from tests.games import roll, score
from tests.nights import restarted, tab
from tests.storage.helpers import execute
from tests.ui.helpers import REAL_DICE, at_the_pub, by_scores
from tests.ui.person import launched, stored


async def test_deleting_a_game_that_was_paid_for_says_so():
    for _ in range(2):
        at_the_pub(2, 9).play(Declare(2))
    async with launched() as person:
        await person.press("f6", "d")
        assert (person.screen, "would then say" in person.words) == ("Confirm", False)
        await person.press("escape", "b", " ", "escape", "d")
        assert "Ada pays Bo 1." in person.words
        await person.press("tab", "enter", "d")
        assert "last game on its tab" in person.words.replace("│ │ ", "")
        await person.say_yes()
    assert tab(restarted()).recorded == []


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


async def test_a_damaged_game_is_listed_and_can_only_be_deleted(logbook):
    stored()
    execute(logbook, "UPDATE games SET moves = 'x', summary = ''")
    async with launched() as person:
        await person.press("f6", "enter")
        assert "Damaged" in person.text
        assert "cannot be opened" in person.text
        await person.press("d", "tab", "enter")
        assert "No games yet" in person.text


@pytest.mark.slow
async def test_a_long_logbook_is_read_to_its_end(logbook):
    stored(["First", "Bo"])
    for _ in range(230):
        stored()
    async with launched() as person:
        await person.press("l", *["pagedown"] * 16)
        assert "First" in person.text
        await person.press("escape", "l", "end", "enter")
        assert person.state.name(0) == "First"


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["Andy", "dylan", "Dje"])
async def test_a_name_typed_in_the_logbook_deletes_nothing(name, logbook):
    by_scores(9)
    async with launched() as person:
        await person.press("l", *name, "enter")
        assert len(logbook.entries()) == 1


@pytest.mark.parametrize("first", [["l"], []])
async def test_opening_a_deleted_game_says_so_and_it_is_offered_no_more(logbook, first):
    by_scores(9)
    async with launched() as person:
        await person.press(*first)
        logbook.delete(logbook.entries()[0].id)
        await person.press("c")
        assert "was deleted" in person.text
        assert "Continue" not in person.text


async def test_the_logbook_tells_the_time_and_offers_no_review_of_scores_alone():
    game = stored(rounds=1, **REAL_DICE)
    for each in 7, 9:
        game.play(Declare(each))
    async with launched() as person:
        await person.press("f6", "v")
        assert re.search(r"\d{4}-\d\d-\d\d \d\d:\d\d", person.text)
        assert "Review" not in person.text
        assert "There is no review, as only the scores were typed in." in person.text
        await person.press("enter")
        assert "eview" not in person.text
        await person.press("v")
        assert (person.screen, "There is no review" in person.text) == ("Scoreboard", True)


async def test_an_unfinished_game_says_when_its_review_comes():
    score(stored(rounds=1), 7, 9)
    score(stored(), 7)
    async with launched() as person:
        await person.press("l", "v")
        assert "The review comes when the game is over." in person.text
        await person.press("down")
        assert "The review comes" not in person.text
        await person.press("up", "enter", "s", "v")
        assert (person.screen, "The review comes" in person.text) == ("Scoreboard", True)


@pytest.mark.parametrize(
    ("prepare", "titles"),
    [
        (
            lambda: by_scores(12, 2, 2, rounds=1),
            "Games Wins Best game Twelves Sailed Points a turn",
        ),
        (lambda: by_scores(9), "Games Sailed Points a turn"),
        (lambda: at_the_pub(2, 9, 2, rounds=1, open_end=False), "Games Wins Sailed"),
    ],
)
async def test_the_players_have_only_the_columns_that_mean_something(prepare, titles):
    prepare()
    async with launched() as person:
        await person.press("f6", "right")
        assert " ".join(person.lines[3].split()) == titles
