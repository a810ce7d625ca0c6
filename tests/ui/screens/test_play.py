"""The screens of a game in play follow what another window does to it."""

import pytest

from ship_tui.game import Declare, Rename
from tests.ui.helpers import by_scores, other_window
from tests.ui.person import launched


@pytest.mark.sweep
@pytest.mark.parametrize("typed_before", [0, 1, 2])
async def test_scores_count_after_a_correction_in_another_window(typed_before):
    by_scores(9, 5, 0)
    async with launched("--resume") as person:
        await person.press(*"12"[:typed_before])
        other_window().correct(1, 0, 2)
        await person.press(*"12\n4\n5\n"[typed_before:])
        assert person.state.scores == ((2, 12), (5, 4), (0, 5))


@pytest.mark.parametrize("by_mouse", [False, True])
async def test_once_the_cup_has_moved_elsewhere_no_entry_counts_until_that_is_answered(by_mouse):
    by_scores(9)
    async with launched("--resume") as person:
        other_window().play(Declare(6))
        await person.press(*"12\n4\n5\nu")
        assert "went on in another window. Nothing counts until you press Esc" in person.words
        assert (person.screen, person.state.totals) == ("Turn", (9, 6, 0))
        await (person.click("Nothing counts") if by_mouse else person.press("escape"))
        await person.press(*"8\n")
        assert person.state.totals == (9, 6, 8)


async def test_an_entry_that_loses_a_race_with_another_window_is_not_passed_over(monkeypatch):
    by_scores(9)
    async with launched("--resume") as person:
        other_window().correct(1, 0, 2)
        monkeypatch.setattr(person.app.service, "catch_up", lambda: False)
        await person.press(*"12\n4\n")
        assert "Nothing counts until" in person.words
        assert person.state.totals == (2, 0, 0)


async def test_a_screen_opens_on_the_game_as_it_is_now():
    by_scores(9)
    async with launched("--resume") as person:
        other_window().change_table(Rename(0, "Ann"))
        await person.press("s")
        assert (person.screen, "Ann" in person.text) == ("Scoreboard", True)


async def test_a_game_deleted_in_another_window_stays_gone(logbook):
    by_scores(9)
    async with launched("--resume") as person:
        logbook.delete(logbook.entries()[0].id)
        await person.press(*"7\n")
        assert "deleted in another window." in person.words
        assert person.screen == "Setup"
    assert not logbook.entries()
