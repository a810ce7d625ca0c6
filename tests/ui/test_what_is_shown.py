"""Screens say what matters, and nothing that misleads."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ship_tui.game import Declare, Leave, Level, Player
from ship_tui.ui.art.text import fit, width_of, wrap
from tests.games import NAMES, roll, score
from tests.ui.person import launched, stored

TWINS = ["Christopher Robin Alpha", "Christopher Robin Beta"]
REAL = {"order": "seated", "real_dice": True}


@pytest.mark.parametrize(("cargoes", "words"), [((12, 0, 12), "lost"), ((0, 12, 0), "won")])
async def test_a_hint_in_a_settled_game_says_so_and_what_scores_most(cargoes, words):
    roll(score(stored(rounds=2), *cargoes), "65411")
    async with launched("--resume") as person:
        await person.press("h")
        assert f"The game is {words} whatever you roll. Re-roll: on average" in person.words
        assert "0.0%" not in person.text


@given(st.sets(st.text("ab 猫", min_size=1, max_size=3), min_size=2), st.integers(9, 26))
def test_shortened_names_stay_distinct(endings, width):
    names = [f"Christopher {ending}" for ending in endings]
    short = [fit(name, width, names) for name in names]
    assert len(set(short)) == len(names)
    assert max(map(width_of, short)) <= width


@pytest.mark.parametrize("size", [(80, 24), (50, 16), (40, 22)])
async def test_no_screen_cuts_two_names_to_the_same(size):
    score(stored([*TWINS, "Cy"], rounds=2), 7, 9, 0, 5)
    async with launched("--resume", size=size) as person:
        person.load_dice("65466", "65411")
        tour = [[], ["s"], ["t"], ["escape", "escape", " ", "enter", " ", "enter"], ["v"]]
        for keys in *tour, ["escape", "l", "right"], ["end", "enter"]:
            await person.press(*keys)
            assert not re.search(r"Chr[^AB…\n]*…(?![AB])", person.text), person.text


def test_a_payment_breaks_at_a_space():
    payment = f"{TWINS[0]} pays {TWINS[1]} 4".replace(" ", "\u00a0")
    assert wrap(payment, 37) == [f"{TWINS[0]} pays", f"{TWINS[1]} 4"]


async def test_setup_offers_only_the_tables_that_are_stored_now():
    for names in NAMES[:2], NAMES[2:4]:
        stored(names)
    async with launched() as person:
        assert "Again" in person.text
        await person.press("l", *["d", "tab", "enter"] * 2, "escape")
        assert not re.search("Again|Cy|Continue", person.text)


async def test_the_button_says_that_standing_loses():
    stored(rounds=1, **REAL).play(Declare(9))
    async with launched("--resume") as person:
        await person.press(*"65434\n")
        assert "Stand on 7 and lose (Enter)" in person.text
        await person.press(*"55\n")
        assert "Stand on 10 (Enter)" in person.text


async def test_the_players_come_before_the_art():
    for _ in range(2):
        game = stored(8, rounds=1, scoring="pot", ante=1, **REAL)
        score(game, *range(2, 9))
    async with launched("--resume") as person:
        await person.press(*"9\n")
        assert len(re.findall(r"\d(st|nd)  ", person.text)) == 8
        assert person.words.count(" pays ") == 7


async def test_a_rematch_keeps_each_players_mark_and_colour():
    def looks():
        texts = (segment for strip in person.strips[2:5] for segment in strip)
        return {s.text.strip(): s.style.color for s in texts if re.search("Bo|Cy", s.text)}

    game = score(stored(3, rounds=1, **REAL), 7, 7)
    game.play(Leave(0))
    async with launched("--resume") as person:
        before = looks()
        await person.press(*"9\nr")
        assert len(before) == 2
        assert sorted(map(str, looks().values())) == sorted(map(str, before.values()))
    async with launched("--resume") as person:
        assert "● Bo's turn" in person.text


async def test_a_game_that_was_cut_short_has_the_length_that_it_came_to():
    score(stored(**REAL), 7, 9, 5)
    async with launched("--resume") as person:
        await person.press(*"tz\t\n4\n")
        assert "2 rounds · As seated" in person.text


async def test_what_can_only_refuse_is_greyed_with_its_reason_or_not_offered():
    async with launched("-p", "Ada", "-p", "Bo", "--real-dice") as person:
        assert "Esc" not in person.text
        await person.press(*"66\n11\n\n11223\n")
        assert "Hint" not in person.text
        await person.press("t")
        assert re.search("Finish this turn first", person.words)
        await person.press("escape", *"65411\n")
        assert "Hint" in person.text


async def test_the_logbook_tells_the_time_and_offers_no_review_of_scores_alone():
    game = stored(rounds=1, **REAL)
    for each in 7, 9:
        game.play(Declare(each))
    async with launched() as person:
        await person.press("ctrl+l", "v")
        assert re.search(r"\d{4}-\d\d-\d\d \d\d:\d\d", person.text)
        assert "Review" not in person.text


async def test_the_review_judges_only_peoples_choices():
    score(stored([Player("Tar", Level.DECKHAND), "Ada"], rounds=1), 2, 12)
    async with launched() as person:
        await person.press("ctrl+l", "v")
        assert "every choice was the best one" in person.words


@pytest.mark.parametrize("by_key", [True, False])
async def test_it_is_plain_how_to_take_a_suggested_name(by_key):
    stored(["Bobby", "Cy"])
    stored(["Bo", "Ada"])
    async with launched() as person:
        await person.press("l", "right", "enter", "r", *"Bob")
        assert "Right arrow takes Bobby" in person.text
        await (person.press("right") if by_key else person.click("takes Bobby"))
        await person.press("enter")
        assert "Are Bo and Bobby one person?" in person.text
        await person.press(*["escape"] * 3)
        await person.click("Add player")
        await person.press(*"Bob")
        await person.click("→ Bobby")
        assert person.app.focused.value == "Bobby"


async def test_the_tables_buttons_stand_apart_in_a_slim_window():
    score(stored(3), 7)
    async with launched("--resume", size=(43, 38)) as person:
        await person.press("t")
        rows = sorted(
            {person.find(label)[1] for label in ("Rename", "Hand over", "Add player", "End now")}
        )
        assert [row - rows[0] for row in rows] == [0, 2, 4, 6]
