"""The winner's name is drawn in large letters."""

import re

import pytest

from ship_tui.game import Rename
from ship_tui.ui.art.large_name import BLOCKS, DOTS, QUARTERS, grain_for, large_name
from tests.games import roll, score
from tests.ui.person import launched, stored

NAMES = ["Åse", "François", "Łukasz", "Dvořák", "Şebnem", "Bożena", "Þór", "Ольга", "Ζωή"]
OTHER_SCRIPTS = ["李雷", "민준", "נועה", "ليلى", "สมชาย", "ᚠᚢᚦ", "🎲"]


@pytest.mark.parametrize("name", NAMES)
def test_a_european_name_is_large(name):
    lines = large_name(name, 76, 9)
    assert 4 <= len(lines) <= 9
    assert len(lines[0]) <= 76


@pytest.mark.parametrize("letters", ["CÇČĆ", "LŁ", "EÉÈÊËĚĘ", "ZŽŻŹ"])
def test_accents_tell_letters_apart(letters):
    assert len({tuple(large_name(letter, 5, 4)) for letter in letters}) == len(letters)


@pytest.mark.sweep
@pytest.mark.parametrize("name", OTHER_SCRIPTS)
async def test_another_script_is_text_on_a_banner(name):
    def on_a_banner():
        return re.search(rf"[▀▄█] {{5}}{name}\u200e? {{5}}[▀▄█]", person.text)

    score(stored(["Bo", name], rounds=1), 3)
    async with launched("--resume") as person:
        assert on_a_banner()
        person.load_dice("65455")
        await person.press(" ", "enter")
        assert on_a_banner()


@pytest.mark.parametrize("name", ["Pia🇳🇴", "Pia ❤️", "👩🏽‍🚀 Pia"])
def test_emoji_are_left_out(name):
    assert large_name(name, 76, 9) == large_name("Pia", 76, 9)


def test_each_grain_holds_the_same_letter():
    assert large_name("L", 3, 3, BLOCKS) == ["▄  ", "█  ", "█▄▄"]
    assert large_name("L", 2, 3, QUARTERS) == ["▖ ", "▌ ", "▙▖"]
    assert large_name("L", 2, 2, DOTS) == ["⡀ ", "⣇⡀"]


@pytest.mark.parametrize(
    ("width", "height", "grain"), [(11, 3, BLOCKS), (10, 3, QUARTERS), (11, 2, DOTS)]
)
def test_the_grain_is_finer_only_when_it_must_be(width, height, grain):
    assert grain_for("Ada", width, height) is grain


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["Łukasz", "Александра"])
async def test_the_winner_of_four_is_large_in_every_window(name):
    game = stored(4, rounds=1)
    game.play(Rename(3, name))
    roll(score(game, 3, 3, 3), "65455")
    async with launched("--resume") as person:
        await person.press("enter")
        for size in (80, 24), (60, 20), (50, 16), (40, 30), (120, 40):
            await person.resize(*size)
            drawings = [
                large_name(name, size[0], height, grain)
                for grain in (BLOCKS, QUARTERS, DOTS)
                for height in range(3, 17)
            ]
            # Stars may shine between the letters.
            sky = person.text.replace("·", " ").replace("+", " ")
            assert any(
                len(lines) >= 3 and all(line.strip() in sky for line in lines) for lines in drawings
            ), person.text
