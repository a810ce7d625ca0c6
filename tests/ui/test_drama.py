"""What moves, for how long, and what it may give away."""

import random

import pytest

from ship_tui.analysis.stakes import is_tense
from ship_tui.game import Game, Level, Phase, Player
from ship_tui.text.misses import quip
from ship_tui.text.story import story
from ship_tui.ui.models import idle_animation
from ship_tui.ui.models.motion import SECONDS, Act
from ship_tui.ui.models.preferences import Preferences
from tests.games import begun, play_out, roll, score, setup_of
from tests.ui.film import stopped_clock
from tests.ui.person import launched, stored


@pytest.fixture
def projector(monkeypatch):
    monkeypatch.setattr(idle_animation, "TICK", 3600)
    with stopped_clock() as projector:
        yield projector


def test_pace_is_not_for_sale():
    assert SECONDS[Act.ROLL] <= 0.6
    assert SECONDS[Act.TENSE_ROLL] <= 1.2
    assert SECONDS[Act.BOARD] + SECONDS[Act.LOAD] + SECONDS[Act.FULL_HOLD] <= 1.5


@pytest.mark.parametrize(
    ("rules", "cargoes", "throws", "tense"),
    [
        ({}, [], [], False),
        ({}, [], ["65111"], False),
        ({}, [], ["61111", "1111"], False),
        ({}, [], ["65111", "111"], True),
        ({"rounds": 1}, [], [], False),
        ({"rounds": 1}, [9], [], True),
        ({"rounds": 2}, [12, 0, 12], [], False),
        ({"target": 20}, [7, 0], [], False),
        ({"target": 20}, [8, 0], [], True),
    ],
)
def test_the_stakes_decide_what_is_tense(rules, cargoes, throws, tense):
    assert is_tense(roll(score(begun(**rules), *cargoes), *throws).state) is tense


async def test_nothing_but_the_last_die_tells_how_a_tense_throw_ends(projector):
    films = []
    for throw in "466", "166":
        roll(score(stored(target=12, finish_round=True), 0), "65111", "111")
        async with launched("--resume", animation=True) as person:
            person.load_dice(throw)
            await person.press(" ")
            frames = projector.frames(person, 0.0999)
            films.append([person.strips async for act in frames if act is Act.TENSE_ROLL])
    assert len(films[0]) == 12
    assert films[0] == films[1]


async def test_every_act_moves_and_ends_on_the_picture_that_is_shown_without_animation(projector):
    throws = "61111", "5111", "466", "11111", "11111", "61111"
    keys, moved, stills = [" ", "6", " ", " ", "enter", " ", " ", " ", "enter"], set(), []
    for animation in True, False:
        stored(rounds=1)
        async with launched("--resume", animation=animation) as person:
            person.load_dice(*throws)
            stills.append([])
            for key in keys:
                await person.press(key)
                seen = {}
                async for act in projector.frames(person, 0.09):
                    seen.setdefault(act, set()).add(person.text)
                moved |= {act for act, frames in seen.items() if len(frames) > 2}
                stills[-1].append(person.lines[:12])
            drawn = person.display.writes
            projector.now += 1
            await person.outwait(0.05)
            assert person.display.writes == drawn
            person.app.service.logbook.delete(person.app.model.session.saved.id)
    assert moved == set(Act) - {Act.ROUND_END}
    assert stills[0] == stills[1]


async def test_a_full_hold_boards_by_itself_and_is_an_event():
    game = roll(stored(), "61111", "5466")
    async with launched("--resume") as person:
        assert "keep" not in "".join(person.lines[:17])
        assert "★  A full hold!  ★" in person.text
        assert "Re-roll" not in person.text
        assert person.game.moves == game.moves


async def test_a_reroll_shows_what_it_won_and_the_lead_shows_at_once():
    roll(score(stored(), 8), "65413")
    async with launched("--resume") as person:
        assert "Ada" in person.lines[2]
        person.load_dice("56")
        await person.press("r")
        assert "▲ +7" in person.text
        assert "Bo" in person.lines[2]
        assert "Into the lead!" in person.text


async def test_stand_is_explained_until_someone_has_stood():
    roll(stored(), "65413")
    async with launched("--resume") as person:
        assert "To stand is to keep your 4" in person.text
        person.load_dice("65413")
        await person.press("enter", " ")
        assert "To stand is" not in person.text


async def test_skipping_a_computers_last_turn_still_shows_the_deciding_throw(monkeypatch):
    monkeypatch.setattr(Preferences, "computer_step", 600)
    score(stored(["Ada", Player("Mate", Level.MATE)], rounds=1), 9)
    async with launched("--resume") as person:
        person.load_dice("65456")
        await person.press(" ")
        assert (person.screen, person.state.turn.score) == ("Turn", 11)
        await person.press(" ")
        assert "Mate wins" in person.text


async def stands_still(person):
    drawn = person.display.writes
    await person.outwait(4 * idle_animation.TICK)
    return person.display.writes == drawn


async def test_the_harbour_moves_after_a_key_and_then_falls_still(monkeypatch):
    monkeypatch.setattr(idle_animation, "TICK", 0.05)
    stored()
    async with launched("--resume", animation=True) as person:
        first = person.strips
        await person.until(lambda: person.strips != first)
        monkeypatch.setattr(idle_animation, "STILL_AFTER", 0)
        await person.press("x")
        assert await stands_still(person)
    monkeypatch.setattr(idle_animation, "STILL_AFTER", 600)
    async with launched("--resume") as person:
        await person.press("x")
        assert await stands_still(person)


async def test_the_evening_draws_on():
    skies = set()
    for rounds_played in 0, 4, 9:
        score(stored(), *[0, 0] * rounds_played)
        async with launched("--resume") as person:
            skies.add(next(iter(person.strips[4])).style.bgcolor)
    assert len(skies) == 3


@pytest.mark.parametrize("size", [(60, 20), (50, 16), (40, 30)])
async def test_small_dice_have_pips(size):
    roll(stored(), "23332")
    async with launched("--resume", size=size) as person:
        assert "".join(person.lines[2:]).count("●") == 13


def test_ten_rounds_for_four_seldom_repeat_a_line():
    repeats = []
    for seed in range(40):
        states = play_out(Game(setup_of(4)), random.Random(seed)).states
        missed = [s for s in states if s.phase is Phase.TURN and s.turn.over and not s.turn.sails]
        repeats.append(len(missed) - len(set(map(quip, missed))))
    assert sum(map(bool, repeats)) <= 4


@pytest.mark.parametrize(
    ("cargoes", "line"),
    [
        ((0, 11, 9, 0, 9, 0), "A comeback from 11 points behind!"),
        ((12, 2, 12, 2, 0, 2), "With 2 full holds of 12."),
        ((5, 6, 5, 6, 9, 2), "Snatched in the very last round!"),
        ((5, 2, 5, 2, 5, 2), "In the lead after every round."),
        ((5, 5, 5, 0, 0, 2), "Turns that sailed: 2 of 3."),
        ((5, 5, 5, 5, 5, 5), "Nothing could part them."),
    ],
)
def test_the_line_about_the_game_is_true(cargoes, line):
    assert story(score(begun(rounds=3), *cargoes).state) == line
