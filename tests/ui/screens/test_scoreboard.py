"""The scoreboard shows the scores, and what can follow a finished game."""

import re

import pytest

from ship_tui.game import Declare, Leave, SetAnte
from ship_tui.storage.logbook import Logbook
from tests.games import roll, score
from tests.ui.helpers import (
    ONE_REAL_ROUND,
    REAL_DICE,
    TWO_PLAYERS,
    at_the_pub,
    by_scores,
    other_window,
)
from tests.ui.person import launched, stored


async def test_the_scoreboard_and_help_state_the_rules_and_who_took_each_pot():
    score(stored(scoring="pot", cargo="none", target=4), 7, 9)
    async with launched("--resume") as person:
        await person.press("s")
        assert "9★" in person.text
        assert "First to 4 coins · No re-roll · Pub game" in person.text
        await person.press("?")
        assert "the pot carries over" in person.words
        assert "the cargo is never rolled again" in person.words
        await person.press("end")
        assert "First to 4 coins" in person.text
        assert "re-roll?" not in person.text


async def test_a_finished_game_from_the_logbook_stays_finished():
    score(stored(rounds=1), 7, 9)
    async with launched() as person:
        await person.press("f6", "c", "u")
        assert (person.screen, person.app.model) == ("Scoreboard", None)
        assert "Bo wins" in person.text


async def test_a_game_deleted_from_its_own_scoreboard_stays_deleted(logbook):
    roll(score(stored(rounds=1), 9), "65411")
    async with launched("--resume") as person:
        await person.press("enter", "l", "d", "tab", "enter", "escape")
        assert (person.screen, logbook.entries()) == ("Setup", [])


@pytest.mark.slow
async def test_the_final_scoreboard_is_shown_before_the_whole_logbook_is_read(monkeypatch):
    for _ in range(250):
        score(stored(rounds=1), 7, 2)
    at_the_pub(2, 9, scoring="total", ante=0, open_end=False, rounds=1)
    read, entry = [], Logbook._entry
    async with launched("--resume") as person:

        def reading(*row):
            read.append("Ada wins" in person.text if len(read) % 50 == 0 else read[-1])
            return entry(*row)

        monkeypatch.setattr(Logbook, "_entry", reading)
        await person.press(*"0\n")
        assert "A new record for Ada! Best game of 1 round: 9 points." in person.words
        assert "Wins tonight: Ada 251, Bo 0" in person.words
    assert read.count(False) <= 200


async def test_a_rematch_keeps_each_players_mark_and_colour():
    def looks():
        texts = (segment for strip in person.strips[2:5] for segment in strip)
        return {s.text.strip(): s.style.color for s in texts if re.search("Bo|Cy", s.text)}

    game = score(stored(3, rounds=1, **REAL_DICE), 7, 7)
    game.play(Leave(0))
    async with launched("--resume") as person:
        before = looks()
        await person.press(*"9\nr")
        assert len(before) == 2
        assert sorted(map(str, looks().values())) == sorted(map(str, before.values()))
    async with launched("--resume") as person:
        assert "● Bo's turn" in person.text


async def test_a_game_that_was_cut_short_has_the_length_that_it_came_to():
    score(stored(**REAL_DICE), 7, 9, 5)
    async with launched("--resume") as person:
        await person.press(*"tz\t\n4\n")
        assert "2 rounds · As seated" in person.text


@pytest.mark.parametrize("by_mouse", [False, True])
async def test_a_rematch_keeps_the_latest_ante_and_the_form_what_was_typed(by_mouse):
    async with launched(*TWO_PLAYERS, *ONE_REAL_ROUND, "--ante", "10") as person:
        for move in SetAnte(20), Declare(9), Declare(5):
            person.game.play(move)
        await person.until(lambda: person.screen == "Scoreboard")
        await (person.click("Rematch") if by_mouse else person.press("r"))
        assert (person.state.winners, person.state.rules.ante) == ((), 20)
        await person.press("s", "n")
        assert person.app.screen.setup.rules.ante == 10


@pytest.mark.sweep
@pytest.mark.parametrize(("ante", "shown"), [("0.5", "0,50"), ("9999.99", "9999,99")])
async def test_totals_in_hundredths_are_whole_and_in_the_language(ante, shown):
    at_the_pub(2, 9, 5, ante=ante, rounds=1, open_end=False)
    async with launched("--lang", "nb") as person:
        await person.press("f6", "c")
        assert (f" +{shown} │" in person.text, f" -{shown} │" in person.text) == (True, True)


async def test_the_race_shows_totals_in_hundredths():
    at_the_pub(3, 9, 5, 0, 4, ante="1.5")
    async with launched("--resume", "--lang", "nb") as person:
        await person.press("s")
        assert ("Ada +3,00" in person.text, "Bo -1,50" in person.text) == (True, True)


@pytest.mark.parametrize(("rounds", "question"), [(1, "Reopen this"), (2, "Change this")])
async def test_an_undo_in_a_game_from_the_logbook_asks_first(rounds, question):
    before = by_scores(9, 7, 12, rounds=rounds).state
    async with launched() as person:
        await person.press("f6", "s", "u")
        assert question in person.text
        assert "Cy's 12" in person.text
        await person.press("escape", "escape")
        assert other_window().game.state == before
        await person.press("s", "u")
        await person.say_yes()
        assert other_window().game.state.scores == ((9,), (7,), ())


async def test_the_footnote_names_the_ante_that_was_taken():
    at_the_pub(3, 9, ante=2).play(SetAnte(5))
    async with launched("--resume") as person:
        await person.press("s")
        assert "Ante 2, 5 from the next round" in person.words
