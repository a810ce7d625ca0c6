"""An animation is short, can be skipped, and gives nothing away."""

import pytest

from ship_tui.analysis.stakes import is_tense
from ship_tui.game import Level, Player
from ship_tui.ui.models import motion
from ship_tui.ui.models.context import Preferences
from ship_tui.ui.models.motion import SECONDS, Act
from tests.games import begun, roll, score
from tests.ui.film import stopped_clock
from tests.ui.person import launched, stored


@pytest.fixture
def slow_motion(monkeypatch):
    for act in motion.Act:
        monkeypatch.setitem(motion.SECONDS, act, 600)


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(motion, "TICK", 3600)
    with stopped_clock() as clock:
        yield clock


async def test_a_click_during_a_roll_only_shows_the_dice(slow_motion):
    roll(stored(), "65411")
    async with launched("--resume", animation=True) as person:
        person.load_dice("23")
        await person.press("r")
        await person.click("Re-roll")
        assert "Stand on 5" in person.text


@pytest.mark.sweep
@pytest.mark.parametrize(("key", "rolls"), [("enter", 1), ("r", 1), (" ", 2)])
async def test_a_key_cuts_a_roll_short_and_only_space_acts(slow_motion, key, rolls):
    stored()
    async with launched("--resume", animation=True) as person:
        person.load_dice("65412" if rolls == 1 else "65112", "111")
        await person.press(" ")
        assert "Rolling…" in person.text
        assert "Rolled" not in person.text
        await person.press(key)
        assert (person.state.turn.player, person.state.turn.rolls) == (0, rolls)
        assert ("Rolled 6 5 4 1 2" in person.text) == (rolls == 1)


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


async def test_nothing_but_the_last_die_tells_how_a_tense_throw_ends(clock):
    films = []
    for throw in "466", "166":
        roll(score(stored(target=12, finish_round=True), 0), "65111", "111")
        async with launched("--resume", animation=True) as person:
            person.load_dice(throw)
            await person.press(" ")
            frames = clock.frames(person, 0.0999)
            films.append([person.strips async for act in frames if act is Act.TENSE_ROLL])
    assert len(films[0]) == 12
    assert films[0] == films[1]


@pytest.mark.slow
async def test_every_act_moves_and_ends_on_the_picture_that_is_shown_without_animation(clock):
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
                async for act in clock.frames(person, 0.09):
                    seen.setdefault(act, set()).add(person.text)
                moved |= {act for act, frames in seen.items() if len(frames) > 2}
                stills[-1].append(person.lines[:12])
            drawn = person.display.writes
            clock.now += 1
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


async def test_skipping_a_computers_last_turn_still_shows_the_deciding_throw(monkeypatch):
    monkeypatch.setattr(Preferences, "computer_step", 600)
    score(stored(["Ada", Player("Mate", Level.MATE)], rounds=1), 9)
    async with launched("--resume") as person:
        person.load_dice("65456")
        await person.press(" ")
        assert (person.screen, person.state.turn.score) == ("Turn", 11)
        await person.press(" ")
        assert "Mate wins" in person.text
