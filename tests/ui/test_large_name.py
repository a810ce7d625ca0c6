"""The winner's name, in large letters."""

import pytest

from ship_tui.game import Rename
from ship_tui.ui.art.bitmap_font import in_unifont
from ship_tui.ui.art.large_name import BLOCKS, DOTS, QUARTERS, grain_for, large_name
from tests.games import roll, score
from tests.ui.person import launched, stored

NAMES = ["Åse", "Łukasz", "Ольга", "Ζωή", "李雷", "민준", "נועה", "ليلى", "प्रिया", "ஜோதி", "สมชาย"]


def ink(rows):
    return {(x, y) for y, row in enumerate(rows) for x, pixel in enumerate(row) if pixel == "#"}


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_large_in_any_alphabet(name):
    lines = large_name(name, 76, 9)
    assert 4 <= len(lines) <= 9
    assert len(lines[0]) <= 76


def test_arabic_letters_join_and_run_leftwards():
    assert in_unifont("بب") == in_unifont("\ufe91\ufe90")
    assert in_unifont("אב")[3][:8] == in_unifont("ב")[3]


def test_a_mark_lies_over_its_letter_and_a_side_vowel_beside_it():
    assert len(in_unifont("นั")[0]) == len(in_unifont("น")[0])
    assert len(ink(in_unifont("นั"))) > len(ink(in_unifont("น")))
    # This vowel is written on both sides, and hides none of its letter.
    assert len(ink(in_unifont("ஜோ"))) == sum(len(ink(in_unifont(sign))) for sign in "ஜ\u0bc7\u0bbe")


@pytest.mark.parametrize("name", ["Pia🇳🇴", "Pia ❤️", "👩🏽‍🚀 Pia"])
def test_emoji_are_left_out(name):
    assert large_name(name, 76, 9) == large_name("Pia", 76, 9)


@pytest.mark.parametrize("name", ["🎲", "ᚠᚢᚦ", "Bo נועה"])
def test_a_name_that_cannot_be_drawn_is_not(name):
    assert large_name(name, 76, 9) == []


def test_each_grain_holds_the_same_letter():
    assert large_name("L", 3, 3, BLOCKS) == ["▄  ", "█  ", "█▄▄"]
    assert large_name("L", 2, 3, QUARTERS) == ["▖ ", "▌ ", "▙▖"]
    assert large_name("L", 2, 2, DOTS) == ["⡀ ", "⣇⡀"]


@pytest.mark.parametrize(
    ("width", "height", "grain"), [(48, 8, BLOCKS), (47, 8, QUARTERS), (48, 7, DOTS)]
)
def test_the_grain_is_finer_only_when_it_must_be(width, height, grain):
    assert grain_for("王小明", width, height) is grain


@pytest.mark.parametrize("name", ["王小明", "Александра"])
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
