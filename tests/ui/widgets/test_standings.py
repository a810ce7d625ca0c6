"""The standings list the players and their chances."""

import re

import pytest

from ship_tui.game import Declare, EndNow, SitOut
from tests.games import roll, score
from tests.ui.helpers import REAL_DICE, SIZES, at_the_pub
from tests.ui.person import launched, stored


def shares(person):
    return [int(share) for line in person.lines[2:9] for share in re.findall(r"(\d+)%", line[56:])]


@pytest.mark.slow
async def test_twenty_players_in_round_forty_stay_in_view():
    cargoes = [2 + seat // 2 for seat in reversed(range(20))]
    score(stored(20, rounds=50), *cargoes * 39, *cargoes[:17])
    async with launched("--resume") as person:
        assert "Sailor 18's turn" in person.lines[0]
        assert "Round 40 of 50" in person.lines[0]
        assert any("Ada" in line and "440" in line for line in person.lines)
        assert any("▶ ♣ Sailor 18" in line and "117" in line for line in person.lines)
        await person.press("s")
        assert any("Sailor 18" in line and "117" in line for line in person.lines)
        assert "39  40" in person.text
        await person.press(*["left"] * 30)
        assert " 1   2" in person.text


async def test_whoever_is_out_of_a_play_off_is_listed_last():
    score(stored(3, rounds=1, ties="playoff"), 7, 7, 7, 2, 9, 9)
    async with launched("--resume") as person:
        assert "Ada" in person.lines[4]


async def test_chances_move_with_a_roll_and_a_setting_hides_them():
    stored(3)
    async with launched("--resume") as person:
        person.load_dice("65466")
        before = shares(person)
        assert "54% chance to sail" in person.text
        assert "chance to win" in person.text
        await person.press(" ")
        assert sum(before) == sum(shares(person)) == 100
        assert shares(person)[0] > before[0]
        await person.press("o")
        await person.click("Hide")
        await person.press("escape")
        assert "%" not in person.text
        await person.press("h")
        assert "Stand on 12:" in person.text


async def test_the_players_come_before_the_art():
    for _ in range(2):
        game = stored(8, rounds=1, scoring="pot", ante=1, **REAL_DICE)
        score(game, *range(2, 9))
    async with launched("--resume") as person:
        await person.press(*"9\n")
        assert len(re.findall(r"\d(st|nd)  ", person.text)) == 8
        assert person.words.count(" pays ") == 7


async def test_someone_sits_out_for_one_round():
    at_the_pub(3).play(SitOut(2))
    async with launched("--resume") as person:
        assert re.search(r"Cy +sits out", person.text)
        for cargo in 9, 5, 4:
            person.game.play(Declare(cargo))
        await person.settle()
        assert not re.search(r"Cy +sits out", person.text)


async def test_the_game_and_the_night_stand_apart_in_hundredths():
    at_the_pub(2, 9, 5, ante="10.5").play(EndNow())
    at_the_pub(2, ante="0.5")
    async with launched("--resume", "--lang", "nb") as person:
        assert re.search(r"Bo +0 -10,50", person.text)


@pytest.mark.sweep
@pytest.mark.parametrize("size", [*SIZES, (120, 40)])
@pytest.mark.parametrize("real_dice", [False, True])
async def test_hundredths_are_in_the_language_at_every_size(size, real_dice):
    score(stored(3, scoring="pot", ante="0.5", order="seated", real_dice=real_dice), 9, 0, 0)
    async with launched("--resume", "--lang", "nb", size=size) as person:
        assert ("-0,50" in person.text, ".50" in person.text) == (True, False)


async def test_a_cargo_in_hand_is_counted_in_one_plain_total():
    roll(score(stored(), 9, 11), "65423")
    async with launched("--resume") as person:
        assert re.search(r"Ada +14 +\d+%", person.lines[2])
        await person.resize(70, 20)
        assert re.search(r"14 \(\d+% to win\)", person.lines[1])
        await person.resize(40, 22)
        assert "%" not in person.lines[1]


async def test_a_pub_games_figures_are_a_pencils_under_their_currency():
    at_the_pub(5, 9, 5, 0, 0, 7, 3, ante=20, currency="kr")
    async with launched("--resume") as person:
        assert (" kr" in person.lines[4], "COINS" in person.text) == (True, False)
        for keys in [], ["s"], ["escape", "t"]:
            await person.press(*keys)
            assert set(re.findall(r"Ada +([-+]?\d+)", person.text)) == {"+80"}
            assert set(re.findall(r"Bo +([-+]?\d+)", person.text)) == {"-20"}
        assert person.state.totals[:2] == (60, -40)
