"""A long list is read by keys and by mouse."""

import pytest
from textual import events

from ship_tui.game import Game
from ship_tui.ui.widgets import logbook_pages
from tests.games import begin, setup_of
from tests.ui.person import launched

GAMES = 300


@pytest.fixture(autouse=True)
def games(logbook):
    """The newest is listed first, and is No0's."""
    for place in reversed(range(GAMES)):
        game = begin(Game(setup_of([f"No{place}", "Bo"])))
        logbook.new_game(game.setup).save(game.moves, game.state)


@pytest.mark.slow
async def test_end_words_only_the_games_that_come_into_view(monkeypatch):
    worded = []
    status = logbook_pages.game_status
    monkeypatch.setattr(logbook_pages, "game_status", lambda e: worded.append(e.id) or status(e))
    async with launched() as person:
        await person.press("escape", "l")
        await person.press("end")
        await person.press("s")
        await person.press("escape")
        assert f"No{GAMES - 1}," in person.text
        assert 0 < len(set(worded)) <= 2 * len(person.lines)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("keys", "place"),
    [
        (["up"], 0),
        (["end", "down"], GAMES - 1),
        (["end", *["up"] * 30], GAMES - 31),
        (["end", "home", "down"], 1),
        (["down", "pagedown", "pagedown", "pageup", "pageup"], 1),
    ],
)
async def test_the_row_that_the_keys_reach_is_in_view_and_is_opened(keys, place):
    async with launched() as person:
        await person.press("escape", "l", *keys)
        assert f"No{place}," in person.text
        await person.press("enter")
        assert person.state.name(0) == f"No{place}"


@pytest.mark.slow
async def test_the_second_click_on_a_row_of_a_scrolled_list_opens_it():
    async with launched() as person:
        await person.press("escape", "l", "end")
        await person.click(f"No{GAMES - 5}")
        await person.click("Played", times=2)
        assert person.screen == "Logbook"
        await person.click(f"No{GAMES - 5}")
        assert person.state.name(0) == f"No{GAMES - 5}"


@pytest.mark.slow
async def test_a_list_that_the_wheel_scrolled_stays_where_it_was_after_a_dialog():
    async with launched() as person:
        await person.press("escape", "l")
        for _ in range(10):
            person.mouse(events.MouseScrollDown, (20, 10))
        await person.until(lambda: "No0," not in person.text)
        scrolled = person.text
        await person.press("d")
        await person.press("escape")
        assert person.text == scrolled
