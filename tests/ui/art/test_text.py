"""Names are shown as typed, and stay distinct when they are shortened."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from ship_tui.ui.art.text import fit, width_of
from tests.games import roll, score
from tests.ui.helpers import TWINS
from tests.ui.person import launched, stored

ODD_NAMES = [
    "[/]",
    "[/",
    "Al [red]",
    "a\\",
    ":smile:",
    "[@click=app.quit]x",
    "{name}",
    "%s 李雷 🎲",
]


@pytest.mark.sweep
@pytest.mark.parametrize("name", ODD_NAMES)
@pytest.mark.slow
async def test_a_name_is_shown_as_typed_on_every_screen(name):
    roll(score(stored(["Bo", name], rounds=1), 2), "11111", "11111", "11111")
    async with launched("--resume", size=(120, 40)) as person:
        for keys in (
            [],
            ["s"],
            ["escape", "enter"],
            ["v"],
            ["escape", "r"],
            ["escape"],
            ["l"],
            ["right"],
        ):
            await person.press(*keys)
            assert name in person.text, person.screen
            assert {strip.cell_length for strip in person.strips} == {120}
        await person.click(name)
        assert person.app.is_running


async def test_wide_names_line_up_and_long_ones_end_in_an_ellipsis():
    score(stored(["李雷" * 12, "Zoe\u0308", "🎲👨\u200d👩\u200d👧"]), 11, 11, 11)
    async with launched("--resume") as person:
        assert {cell_len(line) for line in person.lines} == {80}
        rows = person.lines[2:5]
        assert len({cell_len(line[: line.index(" 11 ")]) for line in rows}) == 1
        assert "…" in rows[0]


@pytest.mark.parametrize("width", range(2, 12))
def test_a_shortened_name_keeps_its_start(width):
    names = ["Christopher Andersson", "Christopher Andreassen"]
    assert [fit(name, width, names)[0] for name in names] == ["C", "C"]


@given(st.sets(st.text("ab 猫", min_size=1, max_size=3), min_size=2), st.integers(9, 26))
def test_shortened_names_stay_distinct(endings, width):
    names = [f"Christopher {ending}" for ending in endings]
    short = [fit(name, width, names) for name in names]
    assert len(set(short)) == len(names)
    assert max(map(width_of, short)) <= width


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (50, 16), (40, 22)])
async def test_no_screen_cuts_two_names_to_the_same(size):
    score(stored([*TWINS, "Cy"], rounds=2), 7, 9, 0, 5)
    async with launched("--resume", size=size) as person:
        person.load_dice("65466", "65411")
        for keys, screen in (
            ([], "Turn"),
            (["s"], "Scoreboard"),
            (["t"], "Table"),
            (["escape", "escape", " ", "enter", " ", "enter"], "Scoreboard"),
            (["v"], "Review"),
            (["escape", "l", "right"], "Logbook"),
            (["end", "enter"], "Player"),
        ):
            await person.press(*keys)
            assert person.screen == screen
            assert not re.search(r"Chr[^AB…\n]*…(?![AB])", person.text), person.text
